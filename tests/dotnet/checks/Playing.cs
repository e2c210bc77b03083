// Every game that the library has, through the package.
internal static class Playing
{
    public static void StatesViewsAndCursorsAgreeThroughAWholeGame()
    {
        foreach (Game game in AllGames)
        {
            using Record record = new(game.Start());
            using Cursor cursor = new(game.Start());
            foreach ((State state, int action) in Steps(game, seed: 3))
            {
                Equal(state, cursor.ToState());
                Same(state.LegalActions(), cursor.LegalActions());
                Equal(null, state.Check(action));
                Equal(action, game.ParseAction(game.ActionText(action)));
                foreach (int seat in state.WaitingFor) Same(state.LegalActions(seat), state.View(seat).LegalActions());
                record.Append(action);
                cursor.Advance(action);
            }
            True(cursor.IsOver, $"{game.Name} ends");
            Equal(cursor.ToState(), Record.Parse(record.Text()).End());
            Equal(cursor.ToState(), State.FromJson(cursor.ToJson()));
        }
    }

    public static void AnOwnBotPlaysTheGamesThatOursWould()
    {
        State start = new Game("turn-the-tide", "players=3").Start();
        static int Likeliest(View view, Rng rng)
        {
            using Search search = new(view, "mcts:5", rng);
            search.Run();
            True(Math.Abs(search.Stats().Sum(each => each.Probability) - 1) < 1e-9, "the odds add up");
            return search.Best;
        }
        Equal(
            start.Simulate(2, 7, "mcts:5,random,easy", first: 1, rotate: true).Digest,
            start.SimulateWith(Likeliest, 2, 7, "own,random,easy", first: 1, rotate: true).Digest);
    }

    public static void AnOwnBotsBadActionNamesTheBotAndTheGame()
    {
        State start = new Game("goofspiel").Start();
        const string Who = "the bot own, in seat 1 of game 3 of goofspiel (seed 7): ";
        void Play(int action) => start.SimulateWith((_, _) => action, 1, 7, "own,random", first: 3, rotate: true);
        Equal("already-bid", Fails(Status.IllegalMove, Who, () => Play(0)).Code);
        Fails(Status.IllegalMove, Who, () => Play(9999));
    }

    public static void UnlikeTotalsDoNotAddUp()
    {
        State start = new Game("goofspiel").Start();
        Totals Play(string bots, ulong first) => start.SimulateWith((view, _) => view.LegalActions()[0], 2, 7, bots, first);
        using Totals totals = Play("own=lowest,random", first: 0);
        Equal(Play("own,random", 0).Add(Play("own,random", 2)).Digest, totals.Add(Play("own=lowest,random", 2)).Digest);
        Fails(Status.BadArgument, "", () => totals.Add(Play("own=lowest,random", first: 1)));
        Fails(Status.BadArgument, "", () => totals.Add(Play("own=other,random", first: 2)));
        Fails(Status.BadArgument, "", () => totals.Report(start.Game, 7, "easy,random"));
    }

    public static void AnUnseededBatchTakesAFreshSeedAndTellsIt()
    {
        State start = new Game("turn-the-tide").Start();
        using Batch batch = new(start, games: 2), other = new(start, games: 2);
        True(batch.State(0) != other.State(0), "their deals differ");
        Equal(batch.Save(), new Batch(start, games: 2, batch.Seed).Save());
        Equal((batch.Seed, batch.Seed), (batch.Clone().Seed, Batch.Restore(batch.Save()).Seed));
        Equal(ulong.MaxValue, new Batch(start, games: 1, ulong.MaxValue).Clone().Seed);
    }

    public static void WhatACallReturnedNeverChanges()
    {
        State start = FirstDecision(new Game("goofspiel"));
        using Batch batch = new(start, games: 1);
        using Cursor cursor = new(start);
        using Record record = new(cursor);
        (State slot, State copy, State end, View view) = (batch.State(0), cursor.ToState(), record.End(), cursor.View(0));
        (int[] legal, Row prompt) = (cursor.LegalActions(), cursor.Prompt);
        batch.Step([0], default);
        cursor.AdvanceToEnd(new Rng(1));
        record.Append(0);
        Equal((start, start, start, start.View(0)), (slot, copy, end, view));
        Same(start.LegalActions(), legal);
        Same(start.Prompt.Cells.ToArray(), prompt.Cells.ToArray());
    }

    public static void LoadedStatesAndViewsShareTheirGame()
    {
        foreach (Game game in AllGames)
        {
            Game loaded = State.FromJson(game.Start().ToJson()).Game;
            True(loaded == View.FromJson(game.Start().View(0).ToJson()).Game, "they have one Game");
            True(loaded.ObservationLayout == game.ObservationLayout, "it has one description");
            Equal(game.Describe(), loaded.Describe());
        }
        Equal(3, State.FromJson(new Game("goofspiel", "players=3").Start().ToJson()).Game.Players);
    }

    public static void TheFactsBoundThePayoff()
    {
        Facts facts = new Game("goofspiel", "players=4").Facts;
        Equal((PayoffKind.ZeroSum, -0.25, 0.75), (facts.PayoffKind, facts.MinPayoff, facts.MaxPayoff));
    }

    public static void AClientPlaysFromTheTextOfAView()
    {
        foreach (Game game in AllGames)
        {
            State state = FirstDecision(game);
            using View view = View.FromJson(state.View(state.ToMove).ToJson());
            Equal(game.Describe(), view.Game.Describe());
            Equal(view, new Sampler(view).Draw(new Rng(1)).View(view.Viewer));

            using Search whole = new(view, "mcts:12", new Rng(2)), sliced = new(view, "mcts:12", new Rng(2));
            Equal(0, whole.Run());
            while (sliced.Run(5) > 0) Equal(null, view.Check(sliced.Best));
            Equal(whole.Best, sliced.Best);
        }
    }

    public static void ASearchThinksForATimeWithinItsMemory()
    {
        View view = FirstDecision(new Game("goofspiel")).View(0);
        const long Least = 256 * 1024;
        using Search timed = new(view, "mcts:4000", new Rng(2), memory: Least);
        using Search whole = new(view, "mcts:4000", new Rng(2), memory: Least), roomy = new(view, "mcts:4000", new Rng(2));
        Equal(3999, timed.RunFor(milliseconds: 0));
        while (timed.RunFor(2) > 0) Equal(null, view.Check(timed.Best));
        Equal((0, 0), (whole.RunFor(double.PositiveInfinity), roomy.Run()));
        Same(whole.Stats(), timed.Stats());
        True(!whole.Stats().SequenceEqual(roomy.Stats()), "the limit was reached");

        Rng rng = new(1);
        Fails(Status.BadArgument, "256 KiB", () => _ = new Search(view, "easy", rng, memory: Least - 1));
        Fails(Status.OverLimit, "1 GiB", () => _ = new Search(view, "easy", Rng.Secure(), memory: 1L << 40));
        Equal(new Rng(1).Save(), rng.Save());
        Fails(Status.BadArgument, "milliseconds", () => timed.RunFor(double.NaN));
    }

    public static void AClientRecallsWhatTheRecordDoes()
    {
        Game game = new("jelly-monster-lab");
        Record record = new(game.Start());
        Rng rng = new(3);
        for (int step = 0; step < 90 || record.End().ToMove < 0; ++step) record.Append(record.End().RandomAction(rng));
        int seat = record.End().ToMove;
        using Recall ours = new(game, seat), theirs = record.Recall(seat);
        Equal(0, ours.Events().Length);
        foreach (Row[] events in record.Events(seat)) ours.Remember(events);
        True(ours.Events().Length > 0, "it keeps events");
        Equal(string.Join("\n", theirs.Events().AsEnumerable()), string.Join("\n", ours.Events().AsEnumerable()));
        View view = record.End().View(seat);
        Equal(view, new Sampler(view, ours).Draw(rng).View(seat));
        Equal(null, view.Check(new Search(view, "mcts:4", rng, ours).Best));
        Fails(Status.BadArgument, "another viewer's", () => _ = new Sampler(view, record.Recall(seat ^ 1)));
    }

    public static void ThreadsShareAStateAndKeepTheirOwnErrors()
    {
        State state = FirstDecision(new Game("goofspiel"));
        Task.WaitAll(Enumerable.Range(0, 4).Select(thread => Task.Factory.StartNew(() =>
        {
            for (int round = 0; round < 200; ++round)
            {
                Fails(Status.BadArgument, $"not {thread + 10}", () => state.View(thread + 10));
                Equal(12, state.Apply("bid 1").Apply("bid 2").CountActions());
            }
        }, TaskCreationOptions.LongRunning)).ToArray());
    }

    // The caller compares these with the tool's.
    public static void PrintDigests()
    {
        foreach (Game game in AllGames)
        {
            Console.WriteLine($"digest {game.Name} {game.Start().Simulate(20, seed: 5, threads: 2).Digest:x16}");
        }
    }
}
