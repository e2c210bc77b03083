namespace TableRules.Typing;

/// <summary>For generated classes: a game's tables of components.</summary>
public sealed class Tables
{
    private readonly Game game;
    private readonly Part root;

    /// <summary>Reads them from a game that must have this name.</summary>
    public Tables(string name, Game game)
    {
        this.game = Game.Named(name, game);
        short[] cells = new short[game.Shapes.Components.Cells];
        Must(tbr_cells_of_components(game.Handle, ref First(cells.AsSpan()), cells.Length, out _, ref Error));
        root = new(game.Shapes.Components, cells, 0);
    }

    /// <summary>A table whose values are numbers.</summary>
    public FieldList<TRow> Table<TRow>(string name, Func<ComponentRow, Part, TRow> read) => new(Rows(name, read));

    /// <summary>A table whose values have names.</summary>
    public ComponentTable<TKey, TRow> Table<TKey, TRow>(string name, Func<ComponentRow, Part, TRow> read)
        where TKey : Term<TKey> => new(root[name].Domain, Rows(name, read));

    private TRow[] Rows<TRow>(string name, Func<ComponentRow, Part, TRow> read) =>
        root[name].Items((index, figures) => read(game.Components[name][index], figures));
}
