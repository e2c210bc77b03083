using System.Collections;

namespace TableRules;

/// <summary>
/// The events of one step, in a list that is filled again and again with no garbage. Its rows change
/// when it is next filled, so <see cref="Row.Copy"/> any that you keep. It belongs to one thread at a time.
/// </summary>
public sealed class EventList : IReadOnlyList<Row>
{
    private readonly Game game;
    private Row[]? given;
    private int[] cells = [];
    private Row[][] kindsAt = [];

    /// <summary>An empty list, with room for any step of the game.</summary>
    public EventList(Game game)
    {
        this.game = Need(game, nameof(game));
        MakeRoom();
    }

    // Most lists that are made this way are never filled again, so room is left until they are.
    internal EventList(Game game, Row[] events) => (this.game, given, Count) = (game, events, events.Length);

    /// <inheritdoc/>
    public int Count { get; private set; }

    /// <inheritdoc/>
    public Row this[int index] => index >= 0 && index < Count
        ? given?[index] ?? kindsAt[index][cells[index * TBR_ROW_SIZE]]
        : throw new ArgumentOutOfRangeException(nameof(index), $"the list has {Count} events, and no event {index}");

    /// <summary>Lists the events in order.</summary>
    public ListEnumerator<Row> GetEnumerator() => new(this);

    IEnumerator<Row> IEnumerable<Row>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    // Where the library is to write that game's rows.
    internal ref int For(Game source)
    {
        game.Expect(source);
        if (cells.Length == 0) MakeRoom();
        return ref First(cells.AsSpan());
    }

    internal EventList Filled(int count)
    {
        (given, Count) = (null, count);
        return this;
    }

    private void MakeRoom()
    {
        int most = game.Facts.MaxEvents;
        (cells, kindsAt) = (new int[most * TBR_ROW_SIZE], new Row[most][]);
        for (int index = 0; index < most; ++index)
        {
            kindsAt[index] = Row.EachKind(game, Vocabulary.Events, cells, index * TBR_ROW_SIZE);
        }
    }
}
