// A program written against release 1.2, with the members that it added. Every later release must
// compile and pass it.
#nullable enable
using System;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using TableRules;
using TableRules.Games;

internal static class FrozenAt1_2
{
    private const int Bid1 = 0, Bid3 = 2, Prize2 = 14;
    private static readonly Game Game = new(Goofspiel.Name);
    private static readonly string[] Names = { "Ann", "Bob" };

    public static void Main()
    {
        var record = new Record(Game.Start());
        record.Append(Prize2);
        record.Append(Bid3, seat: 1);
        Check(record.FairUndo(seat: 1) == 1 && record.FairUndo(0) is null);
        State state = Game.Start().Apply(Prize2).Apply(Bid3, seat: 1);
        Frames(state);
        NamedValues();
        Teaching(record, state.View(0));
        Networks(state.View(0));
    }

    private static void Frames(State state)
    {
        View view = state.View(0);
        Goofspiel.Derived derived = new(Game);
        derived.Read(view);
        Check(derived.Round == 1);
        EventList events = state.Events(Bid1, viewer: 0, new EventList(Game));
        Row kept = events[0].Copy();
        Check(kept is Goofspiel.Events.BidMade { Card: 1 } && kept.Message(Names).Contains("Ann"));
        Check(view.Preview(Bid1, new Preview(Game)) is { Cost: 0, Complete: false });
        RowSlot slot = new(Game);
        Check(view.Check(Bid1, slot) is null && view.ReadPrompt(slot).Code == view.Prompt.Code);
        Check(Game.ActionRow(Bid3, slot)["card"] == 3 && view.Scores(new int?[2]) == 2);
        Check(Game.Messages.Contains("\"lesson\"") && Game.ActionMessage(Bid3, Names).Contains("\"id\""));
    }

    private static void NamedValues()
    {
        Game soup = new(PrimordialSoup.Name, "income=12");
        PrimordialSoup.Gene gene = PrimordialSoup.Gene.Speed;
        Check(gene.Name == "speed" && gene.Case == PrimordialSoup.Gene.Cases.Speed);
        Check(PrimordialSoup.Components.Of(soup).Gene[gene] is { Price: 4 } row && row.Key == gene);
        Check(new BlobBall.Space("o5").Case == BlobBall.Space.Cases.Other);
    }

    private static void Teaching(Record record, View view)
    {
        using Search search = new(view, "skill:60", new Rng(1), memory: 1 << 20);
        while (search.RunFor(milliseconds: 0.5) > 0) continue;
        Hint hint = search.Hint(Names);
        Check(hint.Action == search.Stats()[0].Action && hint.Text != "" && hint.Message.Contains("\"id\""));
        Check(record.PrepareReview(seats: new[] { 1 }, pieces: 0, iterations: 10) > 0);
        Review review = record.Review(seats: new[] { 1 }, names: Names, iterations: 10);
        Check(review.Chances.Count == 3 && review.Graph.Contains("<svg"));
        Check(review.Mistakes.All(each => each is { Step: 1, Seat: 1, Action: Bid3 } && each.BetterValue > each.Value));
    }

    private static void Networks(View view)
    {
        byte[] file = File.ReadAllBytes("tests/frozen/1.2.0/goofspiel/network.safetensors");
        Check(Library.DescribeNetwork(file: file).Contains("\"goofspiel\""));
        Library.AddBot(name: "stored", file: file);
        Check(view.LegalActions().Contains(new Search(view, "stored", new Rng(1)).Best));

        using GameEncoding encoding = new(Game);
        Check(encoding.Features(view, new float[encoding.FeatureSize]) == encoding.Layout.Sum(field => field.Size));
        Check(encoding.Mask(view, new byte[encoding.ActionCount]) == 13);
        Check(encoding.Expand(view, compact: encoding.Compact(view, action: Bid3)) == Bid3);
    }

    private static void Check(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new InvalidOperationException($"line {line} fails");
    }
}
