namespace TableRules;

/// <summary>
/// The caller's arrays for a <see cref="Batch"/>, each with a row for every slot. One that is left
/// empty is not written. After an ending, the first three tell of the new episode.
/// </summary>
public ref struct BatchArrays
{
    /// <summary>Rows of <see cref="Facts.ObservationSize"/>, as the seat to move sees the game.</summary>
    public Span<short> Observations;

    /// <summary>Rows of <see cref="Facts.PlayerIds"/>: 1 where the action is legal.</summary>
    public Span<byte> Masks;

    /// <summary>The seat to move, or <see cref="Seat.Over"/> if the game ended before the caller's first turn.</summary>
    public Span<int> ToMove;

    /// <summary>Rows of <see cref="Facts.Players"/>: the returns where the game ended, and else 0.</summary>
    public Span<float> Rewards;

    /// <summary>Whether the game ended.</summary>
    public Span<bool> Terminated;

    /// <summary>Whether it did not, but the turn limit was reached.</summary>
    public Span<bool> Truncated;

    /// <summary>In the rows of those two alone: the end as the seat that acted sees it, or the decision cut off.</summary>
    public Span<short> LastObservations;
}

/// <summary>
/// Many games stepped in one call, for learners. Episode k of slot j is game number
/// k * <see cref="Games"/> + j of the seed. A batch belongs to one thread at a time.
/// </summary>
public sealed unsafe class Batch : IDisposable
{
    private readonly BatchHandle handle;
    private readonly Game? game;
    private ulong? seed;

    /// <summary>Begins an episode in every slot.</summary>
    /// <param name="start">Where each episode begins.</param>
    /// <param name="games">The number of slots.</param>
    /// <param name="seed">The seed of the whole run. By default it is a fresh one, which <see cref="Seed"/> tells.</param>
    /// <param name="seats">Such as "agent,random,mcts", where "agent" is the caller; or empty for the caller in all.</param>
    /// <param name="rotate">Whether, in game i, everyone sits i seats further clockwise.</param>
    /// <param name="turnLimit">The most actions of the caller's in an episode, or 0 for no limit.</param>
    /// <param name="frame">How the observations number the seats.</param>
    /// <param name="threads">How many share the work, which never changes a result.</param>
    public Batch(
        State start, int games, ulong? seed = null, string seats = "", bool rotate = false, int turnLimit = 0,
        Frame frame = Frame.BySeat, int threads = 1)
    {
        byte[] names = Encode(seats, nameof(seats));
        tbr_batch_plan plan = new()
        {
            size = (uint)sizeof(tbr_batch_plan),
            games = games,
            seed = seed ?? FreshSeed(),
            threads = threads,
            rotate = rotate ? 1 : 0,
            turn_limit = turnLimit,
            frame = (int)frame,
        };
        Must(tbr_batch_new(
            Need(start, nameof(start)).Handle, names, names.Length, ref plan, out IntPtr batch, ref Error));
        (handle, game, this.seed) = (new BatchHandle(batch), start.KnownGame, plan.seed);
    }

    private Batch(IntPtr pointer, Game? game) => (handle, this.game) = (new BatchHandle(pointer), game);

    /// <summary>The number of slots.</summary>
    public int Games => Must(tbr_batch_games(handle, out int games, ref Error), games);

    /// <summary>The seed of its games. A batch with this seed and the same arguments plays them again.</summary>
    public ulong Seed => seed ??= (ulong)Json.Parse(new StringReader(Save()).ReadLine()!).At("seed");

    /// <summary>Loads what <see cref="Save"/> wrote.</summary>
    public static Batch Restore(string saved, int threads = 1)
    {
        byte[] bytes = Encode(saved, nameof(saved));
        return new(Must(tbr_batch_restore(bytes, bytes.Length, threads, out IntPtr batch, ref Error), batch), null);
    }

    /// <summary>Writes the waiting decisions, with zero rewards and flags.</summary>
    public void Observe(in BatchArrays arrays) => Fill(arrays, step: false, actions: default);

    /// <summary>
    /// Applies one action in each slot, plays chance and the bots up to the caller's next decision,
    /// and restarts what has ended. It makes no garbage.
    /// </summary>
    /// <exception cref="TableRulesException">An action is illegal. The message names its slot.</exception>
    public void Step(ReadOnlySpan<int> actions, in BatchArrays arrays) => Fill(arrays, step: true, actions);

    /// <summary>The position in a slot, from 0.</summary>
    public State State(int slot) => new(Must(tbr_batch_state(handle, slot, out IntPtr state, ref Error), state), game);

    /// <summary>The number of the game that a slot is playing.</summary>
    public ulong GameNumber(int slot) => Must(tbr_batch_game_number(handle, slot, out ulong number, ref Error), number);

    /// <summary>A copy that goes on in the same way.</summary>
    public Batch Clone() => new(Must(tbr_batch_clone(handle, out IntPtr clone, ref Error), clone), game);

    /// <summary>Lines of JSON that hold everything but the number of threads.</summary>
    public string Save() =>
        ReadText((text, capacity, length) => tbr_batch_save(handle, text, capacity, length, ref Error));

    /// <inheritdoc cref="Position.Dispose"/>
    public void Dispose() => handle.Dispose();

    private static ulong FreshSeed()
    {
        Span<byte> bytes = stackalloc byte[sizeof(ulong)];
        System.Security.Cryptography.RandomNumberGenerator.Fill(bytes);
        return BitConverter.ToUInt64(bytes);
    }

    private void Fill(in BatchArrays arrays, bool step, ReadOnlySpan<int> actions)
    {
        fixed (short* observations = arrays.Observations, last = arrays.LastObservations)
        fixed (byte* masks = arrays.Masks)
        fixed (int* toMove = arrays.ToMove)
        fixed (float* rewards = arrays.Rewards)
        fixed (bool* terminated = arrays.Terminated, truncated = arrays.Truncated)
        {
            tbr_batch_arrays pinned = new()
            {
                size = (uint)sizeof(tbr_batch_arrays),
                observations = observations,
                observations_capacity = arrays.Observations.Length,
                masks = masks,
                masks_capacity = arrays.Masks.Length,
                to_move = toMove,
                to_move_capacity = arrays.ToMove.Length,
                rewards = rewards,
                rewards_capacity = arrays.Rewards.Length,
                terminated = (byte*)terminated,
                terminated_capacity = arrays.Terminated.Length,
                truncated = (byte*)truncated,
                truncated_capacity = arrays.Truncated.Length,
                last_observations = last,
                last_observations_capacity = arrays.LastObservations.Length,
            };
            Must(step
                ? tbr_batch_step(handle, ref First(actions), actions.Length, ref pinned, ref Error)
                : tbr_batch_observe(handle, ref pinned, ref Error));
        }
    }
}
