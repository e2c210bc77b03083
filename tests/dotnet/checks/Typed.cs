using TableRules.Games;
using TableRules.Typing;
using static TableRules.Games.PrimordialSoup;

// The objects that a frame loop keeps, and the named values in them.
internal static class Typed
{
    private static readonly Game Soup = new("primordial-soup");

    public static void KeptObjectsAgreeWithTheJsonAlongWholeGames()
    {
        foreach ((Game game, Type types) in Kept.Shipped) new Kept(game, types).AgreesWithTheJson();
    }

    public static void TheGuidesFrameShowsAWholeGame()
    {
        Screen screen = new(Soup);
        State end = Soup.Start();
        foreach ((State state, int action) in Steps(Soup, seed: 4))
        {
            screen.Animate(state, action);
            screen.Show((end = state.Apply(action)).View(0));
        }
        True(screen.Hops > 0 && screen.Shops > 0, "amoebas hopped, and genes were for sale");
        Equal(Fields.Of(end.View(0)).Tribes[0].Genes.Sum(gene => Components.Of(Soup).Gene[gene].Price), screen.Spent);
    }

    public static void AViewAndAnEventHaveTheSameValue()
    {
        State state = Soup.Start();
        foreach (string step in "environment east8,first 0,start 1,start 2,start 3".Split(',')) state = state.Apply(step);
        int action = Actions.Place.Id(Soup, amoeba: 1, Space.C2);
        Equal("place 1 c2", Soup.ActionText(action));
        Space placed = state.Events(action, 0).OfType<Events.Placed>().Single().Space;
        Equal(placed, Fields.Of(state.Apply(action).View(0)).Tribes[0].Spaces[1]);
        Equal((Space.Cases.C2, placed), (placed.Case, Components.Of(Soup).Space[placed].Key));
        Equal(1, new Dictionary<Space, int> { [Space.C2] = 1 }[placed]);
    }

    public static void AConstantMeansItsNameUnderAnyOptions()
    {
        Game narrow = new("blob-ball", "width=5; length=5"), wide = new("blob-ball", "width=15; length=5");
        BlobBall.Space far = new("o5");
        foreach (Game game in new[] { narrow, wide })
        {
            Equal("carry c3", game.ActionText(BlobBall.Actions.Carry.Id(game, BlobBall.Space.C3)));
            Equal("c3", BlobBall.Components.Of(game).Space[BlobBall.Space.C3].Name);
        }
        Equal(far, ((BlobBall.Actions.Carry)wide.ActionRow(BlobBall.Actions.Carry.Id(wide, far))).Space);
        Equal(BlobBall.Space.Cases.Other, far.Case);
        Fails(Status.BadArgument, "has no space \"o5\"", () => BlobBall.Actions.Carry.Id(narrow, far));
        Throws<KeyNotFoundException>(() => _ = BlobBall.Components.Of(narrow).Space[far]);
    }

    public static void ANamedValueStillServesAsItsString()
    {
        View view = Soup.Start().View(0);
        Fields fields = Fields.Of(view);
        string phase = fields.Phase;
        string? nowhere = fields.Hop.From;
        True(fields.Phase == phase && fields.Phase.Equals(phase) && nowhere is null && $"{fields.Phase}" == phase, "it is its name");
        True(fields.Deck.Contains("east8") && !fields.Deck.Contains("east") && Derived.Of(view).Pool["movement-1"] == 2, "names are keys");
        switch (Gene.Speed)
        {
            case "speed": return;
        }
        True(false, "a switch takes its name");
    }

    public static void AKeptObjectChangesOnlyWhenItIsFilled()
    {
        Game game = new("goofspiel");
        State state = game.Start().Apply("prize 4");
        Goofspiel.Fields once = Goofspiel.Fields.Of(state.View(0)), kept = new(game);
        FieldList<int> prizes = kept.Prizes;
        EventList events = state.Events(game.ParseAction("bid 7"), 0, new EventList(game));
        Row copy = events[0].Copy();
        kept.Read(View.FromJson(state.View(0).ToJson()));
        Equal((4, 12), (kept.Prize, prizes.Count));

        Fails(Status.BadArgument, "other options", () => kept.Read(new Game("goofspiel", "cards=5").Start().View(0)));
        Fails(Status.BadArgument, "not goofspiel", () => kept.Read(Soup.Start().View(0)));
        Fails(Status.BadArgument, "OpenFields", () => kept.Read(state.View(Seat.Referee)));
        Fails(Status.BadArgument, "not goofspiel", () => Soup.Start().Events(0, 0, events));
        Fails(Status.BadArgument, "not goofspiel", () => Soup.Start().ReadPrompt(new RowSlot(game)));
        Fails(Status.IllegalMove, "", () => state.Events(game.ParseAction("prize 1"), 0, events));
        Fails(Status.ShortBuffer, "", () => state.View(0).Scores(new int?[1]));
        Throws<ArgumentOutOfRangeException>(() => _ = prizes[12]);
        Throws<ArgumentOutOfRangeException>(() => _ = events[1]);
        Equal((4, copy.ToJson()), (kept.Prize, events.Single().ToJson()));

        kept.Read(game.Start().View(0));
        state.Events(game.ParseAction("bid 2"), 0, events);
        Equal((null, 13, 4, 7, 2), (kept.Prize, prizes.Count, once.Prize, copy["card"], events[0]["card"]));
        Equal(2, state.View(0).Preview(1, state.View(0).Preview(0)).Events[0]["card"]);
    }

    public static void TypesThatNoLongerFitTheirGameSaySo()
    {
        Fails(Status.BadArgument, "no \"gone\": generate them again", () => _ = new Stale(at => at["gone"]));
        Fails(Status.BadArgument, "a number now has a name", () => _ = new Stale(at => at["phase"].Number));
        Fails(Status.BadArgument, "is now a number", () => _ = new Stale(at => at["ozone"].Term<Gene>(name => new(name))));
        Fails(Status.BadArgument, "a flag is now a value", () => _ = new Stale(at => at["ozone"].Flag));
        Fails(Status.BadArgument, "a number now has a name", () => _ = new Stale(at => at["turn"]["bought"].List(item => item.Number)));
    }

    private sealed class Stale : Reading
    {
        public Stale(Func<Part, object> read) : base(Soup.Name, Subject.Fields, Soup, null) => read(RootPart);
    }
}

// The guide's sample.
internal sealed class Screen(Game game)
{
    private readonly PrimordialSoup.Components components = PrimordialSoup.Components.Of(game);
    private readonly PrimordialSoup.Fields fields = new(game);
    private readonly PrimordialSoup.Derived derived = new(game);
    private readonly EventList events = new(game);

    public int Spent { get; private set; }

    public int Shops { get; private set; }

    public int Hops { get; private set; }

    public void Show(View view)
    {
        fields.Read(view);
        derived.Read(view);
        Spent = 0;
        foreach (Gene gene in fields.Tribes[0].Genes) Spent += components.Gene[gene].Price;
        if (fields.Phase == Phase.Genes && derived.Pool[Gene.Speed] > 0) ++Shops;
    }

    public void Animate(State state, int action)
    {
        foreach (Row seen in state.Events(action, viewer: 0, events))
        {
            if (seen is Events.Hopped hop && hop.To != Space.A1) ++Hops;
        }
    }
}
