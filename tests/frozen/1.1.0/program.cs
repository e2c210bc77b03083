// A program written against release 1.1, with the members that it added. Every later release must
// compile and pass it.
#nullable enable
using System;
using System.Linq;
using System.Runtime.CompilerServices;
using TableRules;
using TableRules.Games;

internal static class FrozenAt1_1
{
    private const int Bid1 = 0, Bid3 = 2, Prize2 = 4;
    private static readonly Game Game = new(Goofspiel.Name, "cards=3");
    private static readonly Row HiddenBid =
        Row.FromJson(game: Game, vocabulary: Vocabulary.Events,
                     json: "{\"kind\":\"bid-made\",\"player\":1,\"card\":null}");

    public static void Main()
    {
        var record = new Record(Game.Start());
        State state = Serve(record);
        Games();
        Clients(state);
        Bots(record, state.View(0));
        Simulations(Game.Start());
    }

    private static void Games()
    {
        Check(Game.Facts is { PayoffKind: PayoffKind.ZeroSum, MinPayoff: -0.5, MaxPayoff: 0.5 });
        Check((int)PayoffKind.General == 1 && (int)PayoffKind.Shared == 2);
        ComponentRow card = Game.Components["card"][1];
        Check(card is { Name: "2", Value: 2, Label.Length: > 0, Help.Length: > 0 } && Game.Lesson != "");
        Check(Goofspiel.Components.Of(game: Game).Card[1].Points == 2);
        Check(Game.ActionLabel(action: Bid3, names: new[] { "Ann", "Bob" }).Contains('3'));
        Check(HiddenBid.Label("Ann", "Bob").Contains("Bob"));
        Check(Game.Schema(Document.Derived) != Game.Schema(Document.Components));
        Check(Refusal(() => Library.LoadModule(path: "no such file")).Status == Status.BadArgument);
        Check(Refusal(() => Library.RegisterModule(linked: IntPtr.Zero)).Status == Status.BadArgument);
    }

    // Gives the state in which prize 2 is turned up, and only seat 1 has bid.
    private static State Serve(Record record)
    {
        record.Append(Prize2);
        record.Append(action: Bid3, seat: 1, ticket: record.Ticket(seat: 1), note: "noon");
        Check(Refusal(() => record.Append(Bid1, 0, ticket: 5)).Code == "stale-ticket");
        Check(record.StepCount == 2 && record.Steps(since: 1).Single() is { Seat: 1, Action: Bid3 });
        Check(record.StepNote(step: 1) == "noon");
        Check(record.Events(viewer: 0, since: 1).Single().Single().ToJson() == HiddenBid.ToJson());
        Check(record.Journal().EndsWith(record.Journal(since: 1), StringComparison.Ordinal));
        string torn = record.Journal()[..^1];
        Check(Refusal(() => Record.Parse(torn)).Code == "torn-line");
        Check(Record.Parse(text: torn, recover: true).StateAt(1).Equals(record.StateAt(steps: 1)));
        State state = record.StateAt(2);
        record.Truncate(steps: 1);
        Check(record.StepCount == 1 && record.Ticket(1) == 1);
        return state;
    }

    private static void Clients(State state)
    {
        View view = state.View(0);
        Check(view.Scores().SequenceEqual(new int?[] { 0, 0 }) && view.Winners.Count == 0);
        Check(view.Svg().Contains("<svg") && state.Svg().Contains("<svg"));
        Check(view.Derived().Contains("\"points_left\":6"));
        Check(Goofspiel.Derived.Of(view: view) is { Round: 1, Rounds: 3, PointsLeft: 6, HasBid.Count: 1 });
        Check(Goofspiel.Fields.Of(view: view) is { Prize: 2, Bid: null, Prizes.Count: 2, Hands.Count: 2 });
        Check(Goofspiel.OpenFields.Of(view: state.View(Seat.Referee)).Bids[1] == 3);
        Preview preview = view.Preview(action: Bid1);
        Check(preview is { Cost: 0, Complete: false } && preview.Events.Single() is Goofspiel.Events.BidMade);
    }

    private static void Bots(Record record, View view)
    {
        using var recall = new Recall(game: Game, viewer: 0);
        recall.Remember(events: new[] { HiddenBid });
        Check(recall.Viewer == 0 && recall.Game.Name == Goofspiel.Name && recall.Events().Length == 0);
        Rng rng = Rng.Secure();
        Check(new Sampler(view: view, recall: recall).Draw(rng).View(0).Equals(view));
        Check(Refusal(() => new Sampler(view, record.Recall(viewer: 1)).Dispose()).Code == "other-recall");
        using var search = new Search(view: view, bot: "easy", rng: rng, recall: recall);
        search.Run(100);
        MoveStats likeliest = search.Stats()[0];
        Check(likeliest is { Action: <= Bid3, Visits: >= 0, Value: <= 1, Probability: > 0 });
    }

    private static void Simulations(State start)
    {
        Totals detailed = start.SimulateInDetail(games: 1, seed: 7, bots: "", first: 3, rotate: false, threads: 1);
        Totals own = start.SimulateRecord(3, 7).Totals(number: 3, seed: 7, bots: "own", rotate: false);
        Check(own.Digest == detailed.Digest);
        int asked = 0;
        int Lowest(View view, Rng rng)
        {
            asked++;
            return view.LegalActions()[0];
        }
        start.SimulateWith(own: Lowest, games: 5, seed: 7, bots: "own,random", first: 0, rotate: false);
        Check(asked == 10);
    }

    private static TableRulesException Refusal(Action call, [CallerLineNumber] int line = 0)
    {
        try
        {
            call();
        }
        catch (TableRulesException error)
        {
            return error;
        }
        throw new InvalidOperationException($"the call at line {line} was not refused");
    }

    private static void Check(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new InvalidOperationException($"line {line} fails");
    }
}
