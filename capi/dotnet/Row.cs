using TableRules.Games;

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
/// An action, event, refusal or prompt: a code and its arguments. The actions and events of the
/// games in <c>TableRules.Games</c> are subclasses, with a property for each argument.
/// </summary>
public unsafe class Row
{
    private readonly int[] cells;

    private protected Row(Row row) : this(row.Game, row.Vocabulary, row.cells) { }

    private Row(Game game, Vocabulary vocabulary, int[] cells) =>
        (Game, Vocabulary, this.cells) = (game, vocabulary, cells);

    /// <summary>The game whose row it is.</summary>
    public Game Game { get; }

    /// <summary>The sort of row.</summary>
    public Vocabulary Vocabulary { get; }

    /// <summary>The stable name of its kind, such as "buoy-lost".</summary>
    public string Code => Kind.Code;

    /// <summary>The row as the C ABI has it: a kind, its arguments, and then zeros.</summary>
    public ReadOnlySpan<int> Cells => cells;

    internal int ParameterCount => Kind.Parameters.Length;

    private Kind Kind => Game.Description[Vocabulary][cells[0]];

    /// <summary>An argument, or null if the viewer may not see it.</summary>
    /// <exception cref="KeyNotFoundException">This kind has no such parameter.</exception>
    public int? this[string parameter] => SecretArgument(IndexOf(parameter));

    /// <summary>The row with these <see cref="Cells"/>, which may come from another machine.</summary>
    public static Row FromCells(Game game, Vocabulary vocabulary, ReadOnlySpan<int> cells)
    {
        if (cells.Length != TBR_ROW_SIZE)
        {
            throw new TableRulesException(Status.BadArgument, $"a row has {TBR_ROW_SIZE} cells, not {cells.Length}");
        }
        Row row = new(Need(game, nameof(game)), vocabulary, cells.ToArray());
        _ = row.ToString();  // the library words only a row that is in the vocabulary
        return Catalog.Typed(row);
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
        if (Array.Exists(Need(names, nameof(names)), name => Need(name, nameof(names)).Contains('\n')))
        {
            throw new TableRulesException(Status.BadArgument, "names must have no control characters");
        }
        byte[] lines = Encode(string.Join("\n", names), nameof(names));
        return ReadText((text, capacity, length) => tbr_row_label(
            Game.Handle, (int)Vocabulary, ref cells[0], lines, lines.Length, text, capacity, length, ref Error));
    }

    /// <summary>An argument as the notation writes it, such as "c3", or null if it is hidden.</summary>
    /// <exception cref="KeyNotFoundException">This kind has no such parameter.</exception>
    public string? NameOf(string parameter)
    {
        int index = IndexOf(parameter);
        return SecretArgument(index) is int value ? Kind.Parameters[index].NameOf(value) : null;
    }

    /// <summary>The row as a JSON object.</summary>
    public string ToJson() => ReadText((text, capacity, length) =>
        tbr_row_json(Game.Handle, (int)Vocabulary, ref cells[0], text, capacity, length, ref Error));

    /// <summary>The row in words, or an action in the game's notation.</summary>
    public sealed override string ToString() => ReadText((text, capacity, length) =>
        tbr_row_text(Game.Handle, (int)Vocabulary, ref cells[0], text, capacity, length, ref Error));

    internal static Row Of(Game game, Vocabulary vocabulary, int[] cells)
    {
        Row row = new(game, vocabulary, cells);
        return vocabulary is Vocabulary.Actions or Vocabulary.Events ? Catalog.Typed(row) : row;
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

    // Not through Cells, since Mono 6 cannot index a ReadOnlySpan for a .NET Standard assembly.
    private protected int PlainArgument(int index) => cells[index + 1];

    private protected int? SecretArgument(int index) => cells[index + 1] == TBR_HIDDEN ? null : cells[index + 1];

    private int IndexOf(string parameter)
    {
        for (int index = 0; index < ParameterCount; ++index)
        {
            if (Kind.Parameters[index].Name == parameter) return index;
        }
        throw new KeyNotFoundException($"\"{Code}\" has no parameter \"{parameter}\"");
    }
}
