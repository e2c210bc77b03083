namespace TableRules;

/// <summary>
/// Room for one action, refusal or prompt, which is filled again and again with no garbage. Its row
/// changes when it is next used, so <see cref="Row.Copy"/> one that you keep. It belongs to one thread at a time.
/// </summary>
public sealed class RowSlot
{
    private readonly Game game;
    private readonly int[] cells = new int[TBR_ROW_SIZE];
    private readonly Dictionary<int, Row[]> kindsOf = [];

    /// <summary>A slot for this game's rows.</summary>
    public RowSlot(Game game)
    {
        this.game = Need(game, nameof(game));
        foreach (Vocabulary vocabulary in new[] { Vocabulary.Actions, Vocabulary.Refusals, Vocabulary.Prompts })
        {
            kindsOf[(int)vocabulary] = Row.EachKind(game, vocabulary, cells);
        }
    }

    // Where the library is to write that game's row.
    internal ref int For(Game source)
    {
        game.Expect(source);
        return ref cells[0];
    }

    internal Row As(Vocabulary vocabulary) => kindsOf[(int)vocabulary][cells[0]];

    internal Row? Refusal(Status status) => status == Status.IllegalMove ? As(Vocabulary.Refusals) : Must<Row?>(status, null);
}
