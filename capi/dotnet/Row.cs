using TableRules.Typing;

namespace TableRules;

/// <summary>The four sorts of row.</summary>
public enum Vocabulary
{
    /// <summary>What a player or chance can do.</summary>
    Actions = TBR_ACTIONS,
    /// <summary>What a step did.</summary>
    Events = TBR_EVENTS,
    /// <summary>Why an action is not legal.</summary>
    Refusals = TBR_REFUSALS,
    /// <summary>What the next step asks for.</summary>
    Prompts = TBR_PROMPTS,
}

/// <summary>
/// An action, event, refusal or prompt: a code and its arguments. The rows of the games in
/// <c>TableRules.Games</c> are subclasses, with a property for each argument.
/// </summary>
public unsafe class Row
{
    private readonly int[] cells;
    private readonly int start;

    /// <summary>For generated classes: the same row.</summary>
    protected Row(Row row) : this(row.Game, row.Vocabulary, row.cells, row.start) { }

    private Row(Game game, Vocabulary vocabulary, int[] cells, int start) =>
        (Game, Vocabulary, this.cells, this.start) = (game, vocabulary, cells, start);

    /// <summary>The game whose row it is.</summary>
    public Game Game { get; }

    /// <summary>The sort of row.</summary>
    public Vocabulary Vocabulary { get; }

    /// <summary>The stable name of its kind, such as "buoy-lost".</summary>
    public string Code => Kind.Code;

    /// <summary>The row as the C ABI has it: a kind, its arguments, and then zeros.</summary>
    public ReadOnlySpan<int> Cells => cells.AsSpan(start, TBR_ROW_SIZE);

    internal Kind Kind => Game.Description[Vocabulary][cells[start]];

    /// <summary>An argument, or null if the viewer may not see it.</summary>
    /// <exception cref="KeyNotFoundException">This kind has no such parameter.</exception>
    public int? this[string parameter] => Seen(Kind.IndexOf(parameter));

    /// <summary>The row with these <see cref="Cells"/>, which may come from another machine.</summary>
    public static Row FromCells(Game game, Vocabulary vocabulary, ReadOnlySpan<int> cells)
    {
        if (cells.Length != TBR_ROW_SIZE)
        {
            throw new TableRulesException(Status.BadArgument, $"a row has {TBR_ROW_SIZE} cells, not {cells.Length}");
        }
        Row row = new(Need(game, nameof(game)), vocabulary, cells.ToArray(), 0);
        _ = row.ToString();  // the library words only a row that is in the vocabulary
        return GameTypes.Typed(row);
    }

    /// <summary>Reads what <see cref="ToJson"/> wrote.</summary>
    public static Row FromJson(Game game, Vocabulary vocabulary, string json)
    {
        byte[] bytes = Encode(json, nameof(json));
        int[] cells = new int[TBR_ROW_SIZE];
        GameHandle handle = Need(game, nameof(game)).Handle;
        Must(tbr_row_from_json(handle, (int)vocabulary, bytes, bytes.Length, ref cells[0], ref Error));
        return Of(game, vocabulary, cells);
    }

    /// <summary>For people: an action's label, or any other row's sentence with components by their labels.</summary>
    /// <param name="names">One for each seat, to stand for "player 0"; or none.</param>
    public string Label(params string[] names)
    {
        byte[] lines = Lines(names);
        return ReadText((text, capacity, length) => tbr_row_label(
            Game.Handle, (int)Vocabulary, ref cells[start], lines, lines.Length, text, capacity, length, ref Error));
    }

    /// <summary>The <see cref="Label"/> as a message for your own gettext, in JSON.</summary>
    public string Message(params string[] names)
    {
        byte[] lines = Lines(names);
        return ReadText((text, capacity, length) => tbr_row_message(
            Game.Handle, (int)Vocabulary, ref cells[start], lines, lines.Length, text, capacity, length, ref Error));
    }

    /// <summary>An argument as the notation writes it, such as "c3", or null if it is hidden.</summary>
    /// <exception cref="KeyNotFoundException">This kind has no such parameter.</exception>
    public string? NameOf(string parameter)
    {
        int index = Kind.IndexOf(parameter);
        return Seen(index) is int value ? Kind.Parameters[index].Domain.NameOf(value) : null;
    }

    /// <summary>A row that never changes, in place of one from an <see cref="EventList"/> or a <see cref="RowSlot"/>.</summary>
    public Row Copy() => Of(Game, Vocabulary, Cells.ToArray());

    /// <summary>The row as a JSON object.</summary>
    public string ToJson() => ReadText((text, capacity, length) =>
        tbr_row_json(Game.Handle, (int)Vocabulary, ref cells[start], text, capacity, length, ref Error));

    /// <summary>The row in words, or an action in the game's notation.</summary>
    public sealed override string ToString() => ReadText((text, capacity, length) =>
        tbr_row_text(Game.Handle, (int)Vocabulary, ref cells[start], text, capacity, length, ref Error));

    internal static Row Of(Game game, Vocabulary vocabulary, int[] cells) => GameTypes.Typed(new(game, vocabulary, cells, 0));

    // A row of each kind, all over the same cells, so that one is ready for whatever is written there.
    internal static Row[] EachKind(Game game, Vocabulary vocabulary, int[] cells, int start = 0)
    {
        Row plain = new(game, vocabulary, cells, start);
        var rows = new Row[game.Description[vocabulary].Length];
        for (int kind = 0; kind < rows.Length; ++kind)
        {
            cells[start] = kind;
            rows[kind] = GameTypes.Typed(plain);
        }
        return rows;
    }

    // The events whose rows lie end to end from cells[start] on.
    internal static Row[] EventsIn(Game game, int[] cells, int count, int start = 0)
    {
        var events = new Row[count];
        for (int index = 0; index < count; ++index, start += TBR_ROW_SIZE)
        {
            events[index] = Of(game, Vocabulary.Events, cells.AsSpan(start, TBR_ROW_SIZE).ToArray());
        }
        return events;
    }

    // What a check gave: nothing, a refusal, or a failure of another sort.
    internal static Row? FromCheck(Status status, Game game, ReadOnlySpan<int> cells) =>
        status == Status.IllegalMove ? Of(game, Vocabulary.Refusals, cells.ToArray()) : Must<Row?>(status, null);

    /// <summary>For generated classes: makes the values that <see cref="NamedArgument"/> gives, ahead of need.</summary>
    protected void PrepareArgument<T>(string parameter, Func<string, T> make) where T : Term<T> =>
        Kind.Parameters[Kind.IndexOf(parameter)].Domain.Terms(make);

    /// <summary>For generated classes: an argument that has a name, or null if it is hidden.</summary>
    protected T? NamedArgument<T>(string parameter, Func<string, T> make) where T : Term<T>
    {
        int index = Kind.IndexOf(parameter);
        Domain domain = Kind.Parameters[index].Domain;
        return Seen(index) is int value ? domain.Terms(make)[value - domain.Min] : null;
    }

    /// <summary>For generated classes: an argument that is never hidden.</summary>
    protected int PlainArgument(string parameter) => cells[start + 1 + Kind.IndexOf(parameter)];

    internal static byte[] Lines(string[] names) =>
        Array.Exists(Need(names, nameof(names)), name => Need(name, nameof(names)).Contains('\n'))
            ? throw new TableRulesException(Status.BadArgument, "names must have no control characters")
            : Encode(string.Join("\n", names), nameof(names));

    // Not through Cells, since Mono 6 cannot index a ReadOnlySpan for a .NET Standard assembly.
    private int? Seen(int index) => cells[start + 1 + index] is not TBR_HIDDEN and int value ? value : null;
}
