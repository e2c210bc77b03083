using System.Buffers;

namespace TableRules;

/// <summary>
/// The queries that a <see cref="State"/> and a <see cref="Cursor"/> both answer. A position holds
/// every secret, so it stays on the server; send a player its <see cref="View"/>.
/// </summary>
/// <remarks>
/// A <c>seat</c> is a player, <see cref="Seat.Chance"/> or <see cref="Seat.Whoever"/>. A method
/// that takes a span fills it from the start, returns the count, and makes no garbage.
/// </remarks>
public abstract unsafe class Position : IDisposable
{
    private protected Position(StateHandle handle, Game? game) => (Handle, KnownGame) = (handle, game);

    /// <summary>The game that is being played.</summary>
    public Game Game => KnownGame ??= Game.Shared(Must(tbr_state_game(Handle, out IntPtr game, ref Error), game));

    /// <summary>The lowest waiting seat, <see cref="Seat.Chance"/> or <see cref="Seat.Over"/>.</summary>
    public int ToMove => Must(tbr_state_to_move(Handle, out int mover, ref Error), mover);

    /// <summary>Whether the game has ended.</summary>
    public bool IsOver => ToMove == Seat.Over;

    /// <summary>The seats that may act now, in any order.</summary>
    public SeatSet WaitingFor => new(Must(tbr_state_waiting_for(Handle, out uint seats, ref Error), seats));

    /// <summary>The seats that have won. There are none before the end, or after a draw.</summary>
    public SeatSet Winners => new(Must(tbr_state_winners(Handle, out uint seats, ref Error), seats));

    /// <summary>The kind of step that comes next, and its subject.</summary>
    public Row Prompt
    {
        get
        {
            int[] cells = new int[TBR_ROW_SIZE];
            Must(tbr_state_prompt(Handle, ref cells[0], ref Error));
            return Row.Of(Game, Vocabulary.Prompts, cells);
        }
    }

    internal StateHandle Handle { get; }

    // Null until it is asked for, in a position that was read from text.
    internal Game? KnownGame { get; private protected set; }

    /// <summary>The seat's legal actions, in rising order. A seat that may not act has none.</summary>
    public int[] LegalActions(int seat = Seat.Whoever)
    {
        int[] actions = new int[CountActions(seat)];
        LegalActions(actions, seat);
        return actions;
    }

    /// <summary>Lists them into a span, for which <see cref="Facts.MaxMoves"/> is enough.</summary>
    public int LegalActions(Span<int> actions, int seat = Seat.Whoever) =>
        Must(tbr_state_legal(Handle, seat, ref First(actions), actions.Length, out int count, ref Error), count);

    /// <summary>The weight of each legal action, in the same order.</summary>
    public int[] Weights(int seat = Seat.Whoever)
    {
        int[] weights = new int[CountActions(seat)];
        Weights(weights, seat);
        return weights;
    }

    /// <summary>Lists the weights into a span.</summary>
    public int Weights(Span<int> weights, int seat = Seat.Whoever) =>
        Must(tbr_state_weights(Handle, seat, ref First(weights), weights.Length, out int count, ref Error), count);

    /// <summary>The number of legal actions.</summary>
    public int CountActions(int seat = Seat.Whoever) =>
        Must(tbr_state_count(Handle, seat, out int count, ref Error), count);

    /// <summary>The legal action at index <paramref name="n"/> of the list.</summary>
    public int NthAction(int n, int seat = Seat.Whoever) =>
        Must(tbr_state_nth(Handle, seat, n, out int action, ref Error), action);

    /// <summary>Draws chance's action by weight, or a player's evenly.</summary>
    public int RandomAction(Rng rng, int seat = Seat.Whoever) =>
        Must(tbr_state_random_action(Handle, seat, Need(rng, nameof(rng)).Handle, out int action, ref Error), action);

    /// <summary>The rule that forbids the action, or null if it is legal.</summary>
    public Row? Check(int action, int seat = Seat.Whoever)
    {
        Span<int> refusal = stackalloc int[TBR_ROW_SIZE];
        Game game = Game;
        return Row.FromCheck(tbr_state_check(Handle, seat, action, ref refusal[0], ref Error), game, refusal);
    }

    /// <summary>The same in a slot that you keep, with no garbage.</summary>
    public Row? Check(int action, RowSlot slot, int seat = Seat.Whoever) =>
        Need(slot, nameof(slot)).Refusal(tbr_state_check(Handle, seat, action, ref slot.For(Game), ref Error));

    /// <summary>The <see cref="Prompt"/> in a slot that you keep, with no garbage.</summary>
    public Row ReadPrompt(RowSlot slot)
    {
        Must(tbr_state_prompt(Handle, ref Need(slot, nameof(slot)).For(Game), ref Error));
        return slot.As(Vocabulary.Prompts);
    }

    /// <summary>
    /// What the action does from here, in order, as <paramref name="viewer"/> may see it. Send only
    /// those of a step that is really taken: a bid that is merely tried may reveal the others.
    /// </summary>
    public Row[] Events(int action, int viewer, int seat = Seat.Whoever)
    {
        int capacity = Game.Facts.MaxEvents;
        int[] cells = ArrayPool<int>.Shared.Rent(capacity * TBR_ROW_SIZE);
        Must(tbr_state_events(Handle, seat, action, viewer, ref cells[0], capacity, out int count, ref Error));
        Row[] events = Row.EventsIn(Game, cells, count);
        ArrayPool<int>.Shared.Return(cells);
        return events;
    }

    /// <summary>The same into a list that you keep, with no garbage.</summary>
    /// <returns>That list.</returns>
    public EventList Events(int action, int viewer, EventList events, int seat = Seat.Whoever)
    {
        ref int rows = ref Need(events, nameof(events)).For(Game);
        Must(tbr_state_events(Handle, seat, action, viewer, ref rows, Game.Facts.MaxEvents, out int count, ref Error));
        return events.Filled(count);
    }

    /// <summary>Each seat's score. Some games keep scores secret until the end.</summary>
    public int[] Scores()
    {
        int[] scores = new int[Game.Players];
        Scores(scores);
        return scores;
    }

    /// <summary>Writes the scores into a span.</summary>
    public int Scores(Span<int> scores) =>
        Must(tbr_state_scores(Handle, ref First(scores), scores.Length, out int count, ref Error), count);

    /// <summary>For each seat: 0 until the end, and then its payoff, by default its share of the win less the mean share.</summary>
    public double[] Returns()
    {
        double[] returns = new double[Game.Players];
        Returns(returns);
        return returns;
    }

    /// <summary>Writes the returns into a span.</summary>
    public int Returns(Span<double> returns) =>
        Must(tbr_state_returns(Handle, ref First(returns), returns.Length, out int count, ref Error), count);

    /// <summary>What a seat, or <see cref="Seat.Spectator"/>, knows.</summary>
    public View View(int viewer) =>
        new(Must(tbr_view_new(Handle, viewer, out IntPtr view, ref Error), view), KnownGame);

    /// <summary>As <see cref="TableRules.View.Observe"/>, without making the view.</summary>
    public int Observe(int viewer, Span<short> cells, Frame frame = Frame.BySeat) => Must(
        tbr_state_observe(Handle, viewer, (int)frame, ref First(cells), cells.Length, out int count, ref Error), count);

    /// <summary>The position drawn in text, secrets and all.</summary>
    public string Picture() =>
        ReadText((text, capacity, length) => tbr_state_picture(Handle, text, capacity, length, ref Error));

    /// <summary>The position drawn as one SVG document, secrets and all.</summary>
    public string Svg() =>
        ReadText((text, capacity, length) => tbr_state_svg(Handle, text, capacity, length, ref Error));

    /// <summary>What <see cref="TableRules.Game.ParsePosition"/> reads. It may hold less than a snapshot.</summary>
    public string PositionText() =>
        ReadText((text, capacity, length) => tbr_state_position_text(Handle, text, capacity, length, ref Error));

    /// <summary>The snapshot, which <see cref="State.FromJson"/> reads.</summary>
    public string ToJson() =>
        ReadText((text, capacity, length) => tbr_state_to_json(Handle, text, capacity, length, ref Error));

    /// <summary>The number of sequences of exactly <paramref name="depth"/> steps.</summary>
    public ulong Perft(int depth, int threads = 1) =>
        Must(tbr_state_perft(Handle, depth, threads, out ulong nodes, ref Error), nodes);

    /// <summary>Frees the native memory now, and not when the collector comes to it.</summary>
    public void Dispose() => Release();

    private protected virtual void Release() => Handle.Dispose();
}
