namespace TableRules;

/// <summary>A game and its steps. It holds every secret, and belongs to one thread at a time.</summary>
public sealed unsafe class Record : IDisposable
{
    private readonly RecordHandle handle;
    private Game? game;

    /// <summary>Begins a record with no actions.</summary>
    public Record(Position start) : this(
        Must(tbr_record_new(Need(start, nameof(start)).Handle, out IntPtr record, ref Error), record),
        start.KnownGame)
    { }

    internal Record(IntPtr pointer, Game? game) => (handle, this.game) = (new RecordHandle(pointer), game);

    /// <summary>Reads a record, and checks every action.</summary>
    public static Record Parse(string text) => Parse(Encode(text, nameof(text)));

    /// <summary>Reads a record from a file's bytes, in UTF-8 or UTF-16.</summary>
    public static Record Parse(byte[] bytes) => new(
        Must(tbr_record_parse(Need(bytes, nameof(bytes)), bytes.Length, out IntPtr record, ref Error), record), null);

    /// <summary>Reads a journal, and to <paramref name="recover"/> drops a torn last line.</summary>
    public static Record Parse(string text, bool recover) => Parse(Encode(text, nameof(text)), recover);

    /// <inheritdoc cref="Parse(string, bool)"/>
    public static Record Parse(byte[] bytes, bool recover) => !recover ? Parse(bytes) : new(
        Must(tbr_record_recover(Need(bytes, nameof(bytes)), bytes.Length, out IntPtr record, ref Error), record), null);

    /// <summary>The state before the first action.</summary>
    public State Start() => new(Must(tbr_record_start(handle, out IntPtr state, ref Error), state), game);

    /// <summary>The state after the last action.</summary>
    public State End() => new(Must(tbr_record_end(handle, out IntPtr state, ref Error), state), game);

    /// <summary>The actions, in the order in which they replay.</summary>
    public int[] Actions() => ReadList((Span<int> list, out int count) =>
        tbr_record_actions(handle, ref First(list), list.Length, out count, ref Error));

    /// <summary>Adds an action. Seats may bid in any order: a bid is listed once the lower seats' are in.</summary>
    /// <exception cref="TableRulesException">A rule forbids the action.</exception>
    public void Append(int action, int seat = Seat.Whoever) => Must(tbr_record_append(handle, seat, action, ref Error));

    /// <summary>Adds an action with the ticket that its client was sent, or a note such as the time.</summary>
    /// <exception cref="TableRulesException">A rule forbids it, or the code is "stale-ticket".</exception>
    public void Append(int action, int seat, int? ticket = null, string note = "")
    {
        byte[] bytes = Encode(note, nameof(note));
        Must(tbr_record_append_with_ticket(handle, seat, action, ticket ?? Ticket(seat), bytes, bytes.Length, ref Error));
    }

    /// <summary>The number of actions that a seat, or chance, has ever made. Undo does not lower it.</summary>
    public int Ticket(int seat) => Must(tbr_record_ticket(handle, seat, out int ticket, ref Error), ticket);

    /// <summary>Undoes all but the first steps. The journal gains a line.</summary>
    public void Truncate(int steps) => Must(tbr_record_truncate(handle, steps, ref Error));

    /// <summary>
    /// The steps to keep, for <see cref="Truncate"/>, so as to take back that seat's last one. It is null
    /// if the seat has none, if chance has acted since, or if that step or a later one has shown anyone
    /// a secret. Look in <see cref="Steps"/> for other people's moves, which would be taken back too.
    /// </summary>
    public int? FairUndo(int seat) =>
        Must(tbr_record_fair_undo(handle, seat, out int keep, ref Error), keep) < 0 ? null : keep;

    /// <summary>The number of steps.</summary>
    public int StepCount => Must(tbr_record_step_count(handle, out int steps, ref Error), steps);

    /// <summary>The steps after the first <paramref name="since"/>, in the order of arrival.</summary>
    public (int Seat, int Action)[] Steps(int since = 0)
    {
        int[] cells = ReadList((Span<int> list, out int count) =>
            tbr_record_steps(handle, since, ref First(list), list.Length, out count, ref Error));
        return Enumerable.Range(0, cells.Length / 2).Select(step => (cells[2 * step], cells[2 * step + 1])).ToArray();
    }

    /// <summary>The note that a step came with, or empty.</summary>
    public string StepNote(int step) =>
        ReadText((text, capacity, length) => tbr_record_step_note(handle, step, text, capacity, length, ref Error));

    /// <summary>The state after that many steps.</summary>
    public State StateAt(int steps) =>
        new(Must(tbr_record_state_at(handle, steps, out IntPtr state, ref Error), state), game);

    /// <summary>What that viewer's events have told it.</summary>
    public Recall Recall(int viewer)
    {
        using State start = Start();
        return new(Must(tbr_record_recall(handle, viewer, out IntPtr recall, ref Error), recall), start.Game, viewer);
    }

    /// <summary>For each step after the first <paramref name="since"/>, its events as the viewer may see them.</summary>
    public Row[][] Events(int viewer, int since = 0)
    {
        int[] cells = ReadList((Span<int> list, out int count) =>
            tbr_record_events(handle, viewer, since, ref First(list), list.Length, out count, ref Error));
        if (game is null)
        {
            using State start = Start();
            game = start.Game;
        }
        var steps = new List<Row[]>();
        for (int at = 0; at < cells.Length; at += 1 + cells[at] * TBR_ROW_SIZE)
        {
            steps.Add(Row.EventsIn(game, cells, cells[at], at + 1));
        }
        return steps.ToArray();
    }

    /// <summary>
    /// How each seat's chances went, and the costliest moves of some. It takes seconds, unless
    /// <see cref="PrepareReview"/> has done the work.
    /// </summary>
    /// <param name="seats">Those whose moves are judged.</param>
    /// <param name="names">One for each seat, to stand for "player 0"; or none.</param>
    /// <param name="iterations">For each decision: up to 10,000, or 0 for 200.</param>
    public Review Review(IEnumerable<int> seats, string[]? names = null, int iterations = 0)
    {
        (uint bits, byte[] lines) = (BitsOf(seats), Row.Lines(names ?? Array.Empty<string>()));
        return new(ReadText((text, capacity, length) =>
            tbr_record_review(handle, bits, iterations, lines, lines.Length, text, capacity, length, ref Error)));
    }

    /// <summary>Does so many pieces of that work ahead, about one for each step.</summary>
    /// <returns>The pieces that are left.</returns>
    public int PrepareReview(IEnumerable<int> seats, int pieces, int iterations = 0) =>
        Must(tbr_record_prepare_review(handle, BitsOf(seats), iterations, pieces, out int left, ref Error), left);

    /// <summary>Text that only grows, which <see cref="Parse(string)"/> reads.</summary>
    public string Journal() =>
        ReadText((text, capacity, length) => tbr_record_journal(handle, text, capacity, length, ref Error));

    /// <summary>
    /// What the journal has gained since the record last came to have that many steps. To keep it in a
    /// file, see docs/servers.md.
    /// </summary>
    public string Journal(int since) =>
        ReadText((text, capacity, length) => tbr_record_journal_since(handle, since, text, capacity, length, ref Error));

    /// <summary>Adds a header line of your own, whose key begins with "x-".</summary>
    public void AddNote(string key, string value)
    {
        (byte[] left, byte[] right) = (Encode(key, nameof(key)), Encode(value, nameof(value)));
        Must(tbr_record_add_note(handle, left, left.Length, right, right.Length, ref Error));
    }

    /// <summary>The header lines whose keys begin with "x-", in order.</summary>
    public KeyValuePair<string, string>[] Notes() =>
        ReadText((text, capacity, length) => tbr_record_notes(handle, text, capacity, length, ref Error))
            .Split('\n', StringSplitOptions.RemoveEmptyEntries)
            .Select(line => line.Split(": ", 2))
            .Select(note => KeyValuePair.Create(note[0], note[1]))
            .ToArray();

    /// <summary>The text to save.</summary>
    /// <exception cref="TableRulesException">A bid is ahead of its turn, which only a journal can say.</exception>
    public string Text() =>
        ReadText((text, capacity, length) => tbr_record_text(handle, text, capacity, length, ref Error));

    /// <summary>The totals of this finished game, as game <paramref name="number"/> of a run.</summary>
    public Totals Totals(ulong number, ulong seed, string bots = "", bool rotate = false)
    {
        byte[] names = Encode(bots, nameof(bots));
        tbr_run run = TableRules.Totals.Run(seed, rotate) with { first = number };
        return new(Must(tbr_record_totals(handle, names, names.Length, ref run, out IntPtr totals, ref Error), totals));
    }

    /// <inheritdoc cref="Position.Dispose"/>
    public void Dispose() => handle.Dispose();

    private delegate Status ListWriter(Span<int> list, out int count);

    // A number that is no seat sets the highest bit, which the library refuses.
    private static uint BitsOf(IEnumerable<int> seats) =>
        Need(seats, nameof(seats)).Aggregate(0u, (bits, seat) => bits | (1u << (seat is >= 0 and < 31 ? seat : 31)));

    private static int[] ReadList(ListWriter write)
    {
        Status status = write(Span<int>.Empty, out int count);
        if (status != Status.ShortBuffer) return Must(status, Array.Empty<int>());
        int[] list = new int[count];
        return Must(write(list, out _), list);
    }
}
