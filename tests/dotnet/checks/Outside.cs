using TableRules.Games;

// A module's game, with types that were generated into another assembly.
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
}
