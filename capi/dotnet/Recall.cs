namespace TableRules;

/// <summary>
/// What one viewer's events have told it, for a <see cref="Sampler"/> or a <see cref="Search"/>. It
/// may begin at any step, and must then be told every event, in order. In a game whose views forget
/// nothing that matters, it stays blank. It belongs to one thread at a time.
/// </summary>
public sealed class Recall : IDisposable
{
    /// <summary>A blank recall for a seat or the spectator.</summary>
    public Recall(Game game, int viewer)
        : this(Must(tbr_recall_new(Need(game, nameof(game)).Handle, viewer, out IntPtr recall, ref Error), recall), game, viewer) { }

    internal Recall(IntPtr recall, Game game, int viewer) =>
        (Handle, Game, Viewer) = (new RecallHandle(recall), game, viewer);

    /// <summary>The game whose events it takes.</summary>
    public Game Game { get; }

    /// <summary>Whose recall it is.</summary>
    public int Viewer { get; }

    internal RecallHandle Handle { get; }

    /// <summary>The events that it has kept, which are all that it takes to make it again.</summary>
    public Row[] Events()
    {
        Status status = tbr_recall_events(Handle, ref First(Span<int>.Empty), 0, out int count, ref Error);
        if (status != Status.ShortBuffer) return Must(status, Array.Empty<Row>());
        int[] cells = new int[count * TBR_ROW_SIZE];
        Must(tbr_recall_events(Handle, ref cells[0], count, out _, ref Error));
        return Row.EventsIn(Game, cells, count);
    }

    /// <summary>Takes events as the viewer was told them, such as one step's. An error changes nothing.</summary>
    public void Remember(IEnumerable<Row> events)
    {
        List<Row> rows = new(Need(events, nameof(events)));
        if (rows.Exists(row => Need(row, nameof(events)).Vocabulary != Vocabulary.Events || !row.Game.Equals(Game)))
        {
            throw new TableRulesException(Status.BadArgument, "a row is not one of this game's events");
        }
        foreach (Row row in rows) Must(tbr_recall_remember(Handle, ref row.Cells.ToArray()[0], ref Error));
    }

    /// <inheritdoc cref="Position.Dispose"/>
    public void Dispose() => Handle.Dispose();
}
