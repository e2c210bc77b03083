// Trained networks, and the encoding.
internal static class Networks
{
    public static void PrintTheDigestsOfTrainedNetworks()
    {
        foreach (Game game in new Game[] { new("blob-ball", "width=5; length=5; max-turns=40"), new("goofspiel") })
        {
            string path = $"tests/networks/{game.Name}.safetensors";

            Library.AddBot("league", File.ReadAllBytes(path));
            using Totals totals = game.Start().Simulate(games: 6, seed: 7, "league,league:8");

            Console.WriteLine($"digest {game.Name} {totals.Digest:x16}");
        }
    }

    public static void ABadFileAndAnotherGameAreRefused()
    {
        byte[] file = File.ReadAllBytes("tests/networks/goofspiel.safetensors");
        True(Library.DescribeNetwork(file).Contains("\"game\":\"goofspiel\""), "it names its game");
        Fails(Status.BadSnapshot, "cut off", () => Library.AddBot("net", file.AsSpan(0, file.Length - 1)));
        Fails(Status.BadSnapshot, "empty", () => Library.AddBot("net", default));
        Library.AddBot("net", file);
        View view = new Game("blob-ball").Start().View(0);
        Equal("other-network", Fails(Status.BadArgument, "for goofspiel", () => new Search(view, "net", new Rng(1))).Code);
    }

    public static void TheEncodingNumbersTheLegalActionsAndFillsItsLayout()
    {
        foreach (Game game in AllGames)
        {
            State state = FirstDecision(game);
            View view = state.View(state.ToMove);
            using GameEncoding encoding = new(game);
            float[] features = new float[encoding.FeatureSize];
            byte[] mask = new byte[encoding.ActionCount];
            Equal(encoding.Layout.Sum(field => field.Size), encoding.Features(view, features));
            Equal((0f, 1f), (features.Min(), features.Max()));
            int[] legal = Enumerable.Range(0, encoding.Mask(view, mask)).Where(at => mask[at] == 1).ToArray();
            int[] ids = legal.Select(compact => encoding.Expand(view, compact)).ToArray();
            Same(view.LegalActions(), ids.OrderBy(id => id));
            Same(legal, ids.Select(id => encoding.Compact(view, id)));
            Fails(Status.ShortBuffer, "", () => encoding.Features(view, new float[1]));
        }
    }
}
