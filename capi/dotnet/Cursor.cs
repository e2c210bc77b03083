namespace TableRules;

/// <summary>
/// A working copy of a state for hot loops. It changes in place without making garbage, and belongs
/// to one thread at a time.
/// </summary>
public sealed class Cursor : Position
{
    private readonly CursorHandle cursor;

    /// <summary>Copies a state, or another cursor.</summary>
    public Cursor(Position position) : this(Copy(Need(position, nameof(position))), position.KnownGame) { }

    private Cursor(CursorHandle cursor, Game? game) : base(new PeekHandle(cursor), game)
    {
        this.cursor = cursor;
    }

    /// <summary>Becomes a copy of a position, which may be of any game.</summary>
    public void Set(Position position)
    {
        Must(tbr_cursor_set(cursor, Need(position, nameof(position)).Handle, ref Error));
        KnownGame = position.KnownGame;
    }

    /// <summary>An immutable copy of where the cursor stands.</summary>
    public State ToState() => new(Must(tbr_cursor_to_state(cursor, out IntPtr state, ref Error), state), KnownGame);

    /// <summary>Takes one step.</summary>
    /// <exception cref="TableRulesException">A rule forbids the action.</exception>
    public void Advance(int action, int seat = Seat.Whoever) =>
        Must(tbr_cursor_advance(cursor, seat, action, ref Error));

    /// <summary>Draws chance's actions until a player must decide or the game ends.</summary>
    /// <returns>The number of steps taken.</returns>
    public int AdvanceToDecision(Rng rng) =>
        Must(tbr_cursor_advance_to_decision(cursor, Need(rng, nameof(rng)).Handle, out int steps, ref Error), steps);

    /// <summary>Plays at random to the end.</summary>
    /// <returns>The number of steps taken.</returns>
    public int AdvanceToEnd(Rng rng) =>
        Must(tbr_cursor_advance_to_end(cursor, Need(rng, nameof(rng)).Handle, out int steps, ref Error), steps);

    private protected override void Release()
    {
        base.Release();
        cursor.Dispose();
    }

    private static CursorHandle Copy(Position position) =>
        new(Must(tbr_cursor_new(position.Handle, out IntPtr cursor, ref Error), cursor));
}
