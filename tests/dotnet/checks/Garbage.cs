using TableRules.Games;

// What a game loop calls each frame allocates nothing on the managed heap.
internal static class Garbage
{
    private const int Calls = 200;

    public static void TheMeasureSeesAnArray()
    {
        State state = new Game("goofspiel").Start();
        True(Bytes(() => state.LegalActions()) >= Calls * 13 * sizeof(int), "arrays are counted");
    }

    public static void QueriesIntoSpansMakeNone()
    {
        foreach (Game game in AllGames)
        {
            State state = FirstDecision(game);
            View view = state.View(state.ToMove);
            int[] numbers = new int[Math.Max(game.Facts.MaxMoves, game.Players)];
            short[] cells = new short[game.Facts.ObservationSize];
            double[] returns = new double[game.Players];
            None(game, "listing", () => _ = state.LegalActions(numbers) + view.LegalActions(numbers));
            None(game, "observing", () => _ = state.Observe(0, cells) + view.Observe(cells, Frame.Relative));
            None(game, "results", () => _ = state.Weights(numbers) + state.Scores(numbers) + state.Returns(returns));
            None(game, "checking", () => _ = state.Check(state.NthAction(0)) ?? view.Check(state.NthAction(0)));
            None(game, "seats", () =>
            {
                foreach (int seat in state.WaitingFor) state.CountActions(seat);
            });
        }
    }

    public static void KeptObjectsMakeNoneAlongWholeGames()
    {
        // A first pass compiles the code. On .NET it leaves out the games with other options, so those
        // are measured from their very first frame. Mono allocates for each method that it compiles.
#if NET
        int rehearsed = AllGames.Count();
#else
        int rehearsed = Kept.Shipped.Length;
#endif
        foreach ((Game game, Type types) in Kept.Shipped.Take(rehearsed)) new Kept(game, types).Garbage();
        foreach ((Game game, Type types) in Kept.Shipped) Equal((game.Name, 0), (game.Name, new Kept(game, types).Garbage()));

        Game soup = new("primordial-soup");
        None(soup, "naming an action", () => PrimordialSoup.Actions.Place.Id(soup, 1, PrimordialSoup.Space.C2));
    }

    public static void CursorsSearchesAndBatchesMakeNone()
    {
        foreach (Game game in AllGames)
        {
            State state = FirstDecision(game);
            Rng rng = new(1);
            Cursor cursor = new(state);
            None(game, "advancing", () =>
            {
                cursor.Set(state);
                cursor.Advance(cursor.RandomAction(rng));
                cursor.AdvanceToDecision(rng);
            });

            Search search = new(state.View(state.ToMove), "mcts:1000", rng);
            None(game, "thinking", () => _ = search.Run(1) + search.RunFor(0) + search.Best);

            Batch batch = new(game.Start(), games: 1, seed: 1);
            byte[] mask = new byte[game.Facts.PlayerIds];
            None(game, "stepping", () =>
            {
                batch.Observe(new() { Masks = mask });
                batch.Step(stackalloc int[] { mask.AsSpan().IndexOf((byte)1) }, default);
            });
        }
    }

    private static void None(Game game, string what, Action call)
    {
        long bytes = Bytes(call);
        Console.WriteLine($"{game.Name}, {what}: {bytes} bytes in {Calls} calls");
        Equal(0, bytes);
    }

    private static long Bytes(Action call)
    {
        call();  // the first compiles code and binds the imports
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int done = 0; done < Calls; ++done) call();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
}
