namespace TableRules.Typing;

/// <summary>For generated classes: an action's row in the making, with no garbage.</summary>
public unsafe struct ActionCells
{
    private readonly Game game;
    private readonly Kind kind;
    private fixed int cells[TBR_ROW_SIZE];

    /// <summary>Begins an action of a game that must have this name.</summary>
    public ActionCells(string name, Game game, string code, int arguments)
    {
        this = default;
        this.game = Game.Named(name, game);
        cells[0] = game.ActionKind(code, arguments);
        kind = game.Description[Vocabulary.Actions][cells[0]];
    }

    /// <summary>Gives a parameter its number.</summary>
    public ActionCells With(string parameter, int value)
    {
        cells[1 + kind.IndexOf(parameter)] = value;
        return this;
    }

    /// <summary>Gives a parameter its named value.</summary>
    public ActionCells With<T>(string parameter, Term<T> value) where T : Term<T>
    {
        Domain domain = kind.Parameters[kind.IndexOf(parameter)].Domain;
        int index = domain.IndexOf(Need(value, parameter).Name);
        return index >= 0
            ? With(parameter, domain.Min + index)
            : throw new TableRulesException(Status.BadArgument, $"under its options, {game.Name} has no {parameter} \"{value}\"");
    }

    /// <summary>The action's id.</summary>
    public int Id() => Must(tbr_action_from_row(game.Handle, ref cells[0], out int action, ref Error), action);
}
