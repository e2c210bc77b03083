using System.Buffers;

namespace TableRules;

/// <summary>
/// What one seat, or a spectator, knows: all that a client or a bot needs, and no one else's secret.
/// It is immutable, and threads may share it.
/// </summary>
public sealed unsafe class View : IDisposable, IEquatable<View>
{
    internal View(IntPtr pointer, Game? game) => (Handle, KnownGame) = (new ViewHandle(pointer), game);

    /// <inheritdoc cref="Position.Game"/>
    public Game Game => KnownGame ??= Game.Shared(Must(tbr_view_game(Handle, out IntPtr game, ref Error), game));

    /// <summary>The seat whose view it is, <see cref="Seat.Spectator"/> or <see cref="Seat.Referee"/>.</summary>
    public int Viewer => Must(tbr_view_viewer(Handle, out int viewer, ref Error), viewer);

    /// <inheritdoc cref="Position.ToMove"/>
    public int ToMove => Must(tbr_view_to_move(Handle, out int mover, ref Error), mover);

    /// <inheritdoc cref="Position.IsOver"/>
    public bool IsOver => ToMove == Seat.Over;

    /// <inheritdoc cref="Position.WaitingFor"/>
    public SeatSet WaitingFor => new(Must(tbr_view_waiting_for(Handle, out uint seats, ref Error), seats));

    /// <inheritdoc cref="Position.Winners"/>
    public SeatSet Winners => new(Must(tbr_view_winners(Handle, out uint seats, ref Error), seats));

    /// <inheritdoc cref="Position.Prompt"/>
    public Row Prompt
    {
        get
        {
            int[] cells = new int[TBR_ROW_SIZE];
            Must(tbr_view_prompt(Handle, ref cells[0], ref Error));
            return Row.Of(Game, Vocabulary.Prompts, cells);
        }
    }

    /// <inheritdoc cref="State.Hash"/>
    public ulong Hash => Must(tbr_view_hash(Handle, out ulong hash, ref Error), hash);

    internal ViewHandle Handle { get; }

    internal Game? KnownGame { get; private set; }

    /// <summary>Whether two views are equal.</summary>
    public static bool operator ==(View? left, View? right) => Equals(left, right);

    /// <summary>Whether two views differ.</summary>
    public static bool operator !=(View? left, View? right) => !Equals(left, right);

    /// <summary>Loads and validates what <see cref="ToJson"/> wrote.</summary>
    public static View FromJson(string json)
    {
        byte[] bytes = Encode(json, nameof(json));
        return new(Must(tbr_view_from_json(bytes, bytes.Length, out IntPtr view, ref Error), view), null);
    }

    /// <summary>The viewer's legal actions, in rising order. There are none if it may not act.</summary>
    public int[] LegalActions()
    {
        int[] actions = new int[Game.Facts.MaxMoves];
        Array.Resize(ref actions, LegalActions(actions));
        return actions;
    }

    /// <summary>Lists them into a span, for which <see cref="Facts.MaxMoves"/> is enough.</summary>
    /// <returns>The number of actions.</returns>
    public int LegalActions(Span<int> actions) =>
        Must(tbr_view_legal(Handle, ref First(actions), actions.Length, out int count, ref Error), count);

    /// <summary>The rule that forbids the viewer this action, or null if it is legal.</summary>
    public Row? Check(int action)
    {
        Span<int> refusal = stackalloc int[TBR_ROW_SIZE];
        Game game = Game;
        return Row.FromCheck(tbr_view_check(Handle, action, ref refusal[0], ref Error), game, refusal);
    }

    /// <summary>The same in a slot that you keep, with no garbage.</summary>
    public Row? Check(int action, RowSlot slot) =>
        Need(slot, nameof(slot)).Refusal(tbr_view_check(Handle, action, ref slot.For(Game), ref Error));

    /// <inheritdoc cref="Position.ReadPrompt"/>
    public Row ReadPrompt(RowSlot slot)
    {
        Must(tbr_view_prompt(Handle, ref Need(slot, nameof(slot)).For(Game), ref Error));
        return slot.As(Vocabulary.Prompts);
    }

    /// <summary>What the viewer's action would do. It tells no secret.</summary>
    /// <exception cref="TableRulesException">A rule forbids the action.</exception>
    public Preview Preview(int action)
    {
        int capacity = Game.Facts.MaxEvents;
        int[] cells = ArrayPool<int>.Shared.Rent(capacity * TBR_ROW_SIZE);
        Must(tbr_view_preview(Handle, action, ref cells[0], capacity, out int count, out int cost, out int complete, ref Error));
        EventList events = new(Game, Row.EventsIn(Game, cells, count));
        ArrayPool<int>.Shared.Return(cells);
        return new(events) { Cost = cost, Complete = complete != 0 };
    }

    /// <summary>The same into a preview that you keep, with no garbage.</summary>
    /// <returns>That preview.</returns>
    public Preview Preview(int action, Preview preview)
    {
        ref int rows = ref Need(preview, nameof(preview)).Events.For(Game);
        Must(tbr_view_preview(
            Handle, action, ref rows, Game.Facts.MaxEvents, out int count, out int cost, out int complete, ref Error));
        preview.Events.Filled(count);
        (preview.Cost, preview.Complete) = (cost, complete != 0);
        return preview;
    }

    /// <summary>Each seat's score, or null where the viewer may not know it.</summary>
    public int?[] Scores()
    {
        int?[] scores = new int?[Game.Players];
        Scores(scores);
        return scores;
    }

    /// <summary>Writes the scores into a span.</summary>
    /// <returns>The number of seats.</returns>
    public int Scores(Span<int?> scores)
    {
        Span<int> seen = stackalloc int[TBR_MAX_PLAYERS];
        Must(tbr_view_scores(Handle, ref seen[0], Math.Min(scores.Length, seen.Length), out int count, ref Error));
        for (int seat = 0; seat < count; ++seat) scores[seat] = seen[seat] == TBR_HIDDEN ? null : seen[seat];
        return count;
    }

    /// <summary>
    /// The figures that follow from the view by a rule, as JSON. The game's own class reads them, as in
    /// <c>PrimordialSoup.Derived.Of(view)</c>.
    /// </summary>
    public string Derived() =>
        ReadText((text, capacity, length) => tbr_view_derived(Handle, text, capacity, length, ref Error));

    /// <summary>Writes the view as cells, laid out as <see cref="TableRules.Game.ObservationLayout"/> says.</summary>
    /// <returns><see cref="Facts.ObservationSize"/>.</returns>
    public int Observe(Span<short> cells, Frame frame = Frame.BySeat) =>
        Must(tbr_view_observe(Handle, (int)frame, ref First(cells), cells.Length, out int count, ref Error), count);

    /// <summary>The view drawn in text.</summary>
    public string Picture() =>
        ReadText((text, capacity, length) => tbr_view_picture(Handle, text, capacity, length, ref Error));

    /// <summary>The view drawn as one SVG document.</summary>
    public string Svg() =>
        ReadText((text, capacity, length) => tbr_view_svg(Handle, text, capacity, length, ref Error));

    /// <summary>The view as one line of JSON, which is safe to send to its viewer.</summary>
    public string ToJson() =>
        ReadText((text, capacity, length) => tbr_view_to_json(Handle, text, capacity, length, ref Error));

    /// <inheritdoc/>
    public bool Equals(View? other) =>
        other is not null && Must(tbr_view_equal(Handle, other.Handle, out int equal, ref Error), equal) != 0;

    /// <inheritdoc/>
    public override bool Equals(object? obj) => Equals(obj as View);

    /// <inheritdoc/>
    public override int GetHashCode() => Hash.GetHashCode();

    /// <inheritdoc cref="Position.Dispose"/>
    public void Dispose() => Handle.Dispose();
}
