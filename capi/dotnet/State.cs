namespace TableRules;

/// <summary>
/// An immutable position, which threads may share. Two are equal when their options and snapshots are.
/// </summary>
public sealed class State : Position, IEquatable<State>
{
    internal State(IntPtr pointer, Game? game) : base(new StateHandle(pointer), game) { }

    /// <summary>A hash for tables in memory. It may change between releases.</summary>
    public ulong Hash => Must(tbr_state_hash(Handle, out ulong hash, ref Error), hash);

    /// <summary>Whether two states are equal.</summary>
    public static bool operator ==(State? left, State? right) => Equals(left, right);

    /// <summary>Whether two states differ.</summary>
    public static bool operator !=(State? left, State? right) => !Equals(left, right);

    /// <summary>Loads a snapshot. Whatever loads is safe to play to its end.</summary>
    public static State FromJson(string json)
    {
        byte[] bytes = Encode(json, nameof(json));
        return new(Must(tbr_state_from_json(bytes, bytes.Length, out IntPtr state, ref Error), state), null);
    }

    /// <summary>The state after an action. A server names the seat that sent it.</summary>
    /// <exception cref="TableRulesException">A rule forbids the action.</exception>
    public State Apply(int action, int seat = Seat.Whoever) =>
        new(Must(tbr_state_apply(Handle, seat, action, out IntPtr next, ref Error), next), KnownGame);

    /// <summary>The state after an action that is written in the game's notation.</summary>
    /// <exception cref="TableRulesException">The text is no action, or a rule forbids it.</exception>
    public State Apply(string action, int seat = Seat.Whoever) => Apply(Game.ParseAction(action), seat);

    /// <summary>Plays games from here. Game i depends on the seed, the bots, the rotation and i alone.</summary>
    /// <param name="games">How many to play.</param>
    /// <param name="seed">The seed of the whole run.</param>
    /// <param name="bots">Such as "mcts,random", by seat; or one for all; or empty for all random.</param>
    /// <param name="first">The number of the first game.</param>
    /// <param name="rotate">Whether, in game i, each bot sits i seats further clockwise.</param>
    /// <param name="threads">How many share the work, which never changes the result.</param>
    public Totals Simulate(
        ulong games, ulong seed, string bots = "", ulong first = 0, bool rotate = false, int threads = 1)
    {
        byte[] names = Encode(bots, nameof(bots));
        tbr_run run = Totals.Run(seed, rotate) with { first = first, count = games, threads = threads };
        return new(Must(tbr_simulate(Handle, names, names.Length, ref run, out IntPtr totals, ref Error), totals));
    }

    /// <summary>
    /// Plays numbered games on this thread, with <paramref name="own"/> giving the action of each seat
    /// that <paramref name="bots"/> names "own". Name it "own=NAME", and its totals will not add to
    /// those of a bot with another name.
    /// </summary>
    public Totals SimulateWith(
        Func<View, Rng, int> own, ulong games, ulong seed, string bots, ulong first = 0, bool rotate = false) =>
        new OwnBots(this, seed, Need(bots, nameof(bots)), rotate, Need(own, nameof(own))).Play(first, games);

    /// <summary>
    /// The games of <see cref="Simulate"/>, several times more slowly. Their report also has lead
    /// changes, and how often those who took an action or met an event went on to win.
    /// </summary>
    public Totals SimulateInDetail(
        ulong games, ulong seed, string bots = "", ulong first = 0, bool rotate = false, int threads = 1)
    {
        byte[] names = Encode(bots, nameof(bots));
        tbr_run run = Totals.Run(seed, rotate) with { first = first, count = games, threads = threads };
        return new(Must(tbr_simulate_in_detail(Handle, names, names.Length, ref run, out IntPtr totals, ref Error), totals));
    }

    /// <summary>The record of game <paramref name="number"/> of the same run as <see cref="Simulate"/>'s.</summary>
    public Record SimulateRecord(ulong number, ulong seed, string bots = "", bool rotate = false)
    {
        byte[] names = Encode(bots, nameof(bots));
        tbr_run run = Totals.Run(seed, rotate) with { first = number };
        Must(tbr_simulate_record(Handle, names, names.Length, ref run, out IntPtr record, ref Error));
        return new(record, KnownGame);
    }

    /// <inheritdoc/>
    public bool Equals(State? other) =>
        other is not null && Must(tbr_state_equal(Handle, other.Handle, out int equal, ref Error), equal) != 0;

    /// <inheritdoc/>
    public override bool Equals(object? obj) => Equals(obj as State);

    /// <inheritdoc/>
    public override int GetHashCode() => Hash.GetHashCode();
}
