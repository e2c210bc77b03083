using System.Collections.Concurrent;

namespace TableRules.Typing;

/// <summary>For generated classes: which subclass of <see cref="Row"/> each game gives a row.</summary>
public static class GameTypes
{
    private static readonly ConcurrentDictionary<string, Func<Row, int, Row>> ByName = new();

    static GameTypes() => ShippedGames.Register();

    /// <summary>From now on, that game's rows pass through this, with the number of their arguments.</summary>
    public static void Register(string name, Func<Row, int, Row> typed) => ByName[name] = Need(typed, nameof(typed));

    internal static Row Typed(Row row) =>
        ByName.TryGetValue(row.Game.Name, out Func<Row, int, Row>? typed) ? typed(row, row.Kind.Parameters.Length) : row;
}
