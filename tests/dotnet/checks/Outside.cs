using TableRules.Games;

// Games from modules. Hearts has types that were generated into another assembly.
internal static class Outside
{
    private static readonly Game Game = new(Library.LoadModule(Environment.GetEnvironmentVariable("HEARTS_MODULE")!).Single());

    public static void ItsRowsAreTypedOnceItIsRegistered()
    {
#if !NET
        Equal(typeof(Row), Game.ActionRow(0).GetType());
        Hearts.Register();
#endif
        Row played = Game.ActionRow(Hearts.Actions.Play.Id(Game, Hearts.Card.QS));
        True(played is Hearts.Actions.Play play && play.Card == Hearts.Card.QS, $"\"{played}\" is typed");

        new Kept(Game, typeof(Hearts)).AgreesWithTheJson();
        new Kept(Game, typeof(Hearts)).Garbage();
        Equal(0, new Kept(Game, typeof(Hearts)).Garbage());
    }

    public static void APositionHasAShortFormIfItsGameDoes()
    {
        Game chess = new(Library.LoadModule(Environment.GetEnvironmentVariable("CHESS_MODULE")!).Single());
        const string Fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1";
        State state = chess.ParsePosition(Fen);
        Equal((Fen, 1, 5), (state.PositionText(), state.ToMove, state.CountActions()));
        Throws<TableRulesException>(() => chess.ParsePosition("4k3/8"));
        Equal("no-position-text", Throws<TableRulesException>(() => new Game("goofspiel").Start().PositionText()).Code);
    }
}
