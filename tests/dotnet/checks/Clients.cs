using TableRules.Games;

// What a client asks of a game and of a view.
internal static class Clients
{
    public static void ComponentsAreTypedAndFollowTheOptions()
    {
        Game game = new("primordial-soup", "genes=speed*4");
        PrimordialSoup.Components components = PrimordialSoup.Components.Of(game);
        PrimordialSoup.Components.GeneRow speed = components.Gene.Single(gene => gene.Name == "speed");
        Equal((4, 3, 4, PrimordialSoup.Gene.Persistence), (speed.Price, speed.Mutation, speed.Copies, speed.Upgrade));
        Equal(speed.Help, game.Components["gene"][speed.Value].Help);
        Same([PrimordialSoup.Space.A2, PrimordialSoup.Space.B1], components.Space[0].Neighbours);
        Equal(25, BlobBall.Components.Of(new Game("blob-ball", "width=5; length=5")).Space.Count);
        Fails(Status.BadArgument, "not goofspiel", () => Goofspiel.Components.Of(game));
    }

    public static void AViewIsTyped()
    {
        State state = new Game("primordial-soup").Start();
        foreach (string action in "environment east8,first 0,start 1,start 2,start 3,place 1 c2".Split(','))
        {
            state = state.Apply(action);
        }
        using View view = state.View(1);
        PrimordialSoup.Fields fields = PrimordialSoup.Fields.Of(view);
        PrimordialSoup.Derived derived = PrimordialSoup.Derived.Of(view);
        Equal((PrimordialSoup.Space.C2, null, 4), (fields.Tribes[0].Spaces[1], fields.Tribes[0].Spaces[2], fields.Tribes[0].Bp));
        Equal((2, PrimordialSoup.Card.East8, 17), (derived.Pool[PrimordialSoup.Gene.Movement1], derived.Environment, derived.Reserve[0]));
        Same<int?>([1, 2, 3, 4], view.Scores());
    }

    public static void OnlyTheRefereeSeesEveryBid()
    {
        State state = new Game("goofspiel").Start().Apply("prize 4").Apply("bid 7");
        Equal(null, Goofspiel.Fields.Of(state.View(1)).Bid);
        Equal(state.Svg(), state.View(Seat.Referee).Svg());
        True(state.View(1).Svg().Contains("data-card=\"4\""), "a view is drawn");
        Same([7, null], Goofspiel.OpenFields.Of(state.View(Seat.Referee)).Bids);
        Fails(Status.BadArgument, "OpenFields", () => Goofspiel.OpenFields.Of(state.View(1)));
        Same([0, null, null, null], FirstDecision(new Game("jelly-monster-lab")).View(0).Scores());
    }

    public static void APreviewStopsAtASecretAndTakesNames()
    {
        State state = new Game("goofspiel").Start().Apply("prize 4").Apply("bid 7");
        Game game = state.Game;
        Preview preview = state.View(1).Preview(game.ParseAction("bid 2"));
        Equal((false, 0), (preview.Complete, preview.Cost));
        Row made = Row.FromJson(game, Vocabulary.Events, preview.Events.Single().ToJson());
        Equal("Zoë bids 2", made.Label("Ann", "Zoë"));
        Equal("bid your 2", game.ActionLabel(game.ParseAction("bid 2")));
        Fails(Status.BadArgument, "control characters", () => made.Label("Ann\nBob"));
    }

    public static void WordsComeAsMessagesToo()
    {
        Game game = new("goofspiel");
        int bid = game.ParseAction("bid 2");
        string said = game.Start().Apply("prize 4").Events(bid, viewer: 0)[0].Message("Zoë {card}", "Bob");
        True(said.Contains("\"id\":\"{player} bids {card}\"") && said.Contains("\"player\":\"Zoë {card}\""), said);
        True(game.ActionMessage(bid).Contains("\"id\":\"bid your {card}\""), "an action has a message");
        True(game.Messages.Contains("\"id\":\"Goofspiel\""), "the title has a message");
        Fails(Status.BadArgument, "control characters", () => game.ActionMessage(bid, "Ann\nBob"));
    }

    public static void EveryGameHasALessonAndAViewHasItsWinners()
    {
        foreach (Game game in AllGames)
        {
            True(game.Lesson.Contains("\n\n"), $"{game.Name} has a lesson");
            State end = game.Start().SimulateRecord(0, seed: 1).End();
            Equal(end.Winners, end.View(Seat.Spectator).Winners);
        }
    }
}
