using TableRules;
using TableRules.Games;
using static Expect;

internal static class Serving
{
    public static void AJournalKeepsEarlyBidsNotesAndUndo()
    {
        var game = new Game("goofspiel", "cards=3");
        (int prize, int bid) = (game.ParseAction("prize 2"), game.ParseAction("bid 3"));
        var record = new Record(game.Start());
        string file = record.Journal();
        record.Append(prize);
        record.Append(bid, seat: 1, ticket: 0, note: "20:15");
        file += record.Journal(since: 0);

        Record loaded = Record.Parse(file);
        Equal((1, bid), loaded.Steps()[1]);
        Equal("20:15", loaded.StepNote(1));
        Equal(game.Start().Apply(prize), loaded.StateAt(1));
        Equal(true, loaded.Events(viewer: 0, since: 1) is [[Goofspiel.Events.BidMade { Card: null }]]);

        record.Truncate(1);
        Equal(record.Journal(), file + record.Journal(since: 2));
        Equal(1, record.Ticket(1));
        Fails(Status.IllegalMove, "stale", () => record.Append(bid, seat: 1, ticket: 0));
        Fails(Status.BadRecord, "torn", () => Record.Parse(file[..^2]));
        Equal(1, Record.Parse(file[..^2], recover: true).StepCount);
    }

    public static void AFairUndoNeitherPeeksNorRerolls()
    {
        var game = new Game("goofspiel", "cards=3");
        var record = new Record(game.Start());
        record.Append(game.ParseAction("prize 2"));
        Equal(null, record.FairUndo(0));
        record.Append(game.ParseAction("bid 3"), seat: 0);
        Equal(1, record.FairUndo(0));
        record.Append(game.ParseAction("bid 1"), seat: 1);
        Equal((null, null), (record.FairUndo(0), record.FairUndo(1)));
    }

    public static void AReviewFindsASquanderedCardAndAHintSaysWhy()
    {
        var record = Record.Parse("game: goofspiel\ncards: 4\nprize 1\nbid 4\nbid 1\n");
        int[] seats = { 0 };
        Equal(record.PrepareReview(seats, 0) - 2, record.PrepareReview(seats, 2));
        Review review = record.Review(seats);
        Equal((4, 1, 1), (review.Chances.Count, review.Mistakes.Count, review.Mistakes[0].Step));
        var search = new Search(record.StateAt(1).View(0), "mcts:50", new Rng(1));
        search.Run();
        Hint hint = search.Hint("Ann", "Bob");
        Equal(true, hint.Text.Contains("Ann bids", StringComparison.Ordinal));
        Equal(true, hint.Message.Contains("{\"id\":\"{player} bids {card}\"", StringComparison.Ordinal));
    }

    public static void SecureLuckIsNeverTheSameTwice()
    {
        using Rng rng = Rng.Secure();
        using Rng clone = rng.Clone();
        Equal(false, (rng.Below(int.MaxValue), rng.Below(int.MaxValue)) == (clone.Below(int.MaxValue), clone.Below(int.MaxValue)));
        Fails(Status.BadArgument, "secure", () => rng.Save());
    }
}
