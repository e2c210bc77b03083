namespace TableRules.Interop;

// One Game for each name and set of options, so that states which were loaded from text do not
// each parse a description of their own. Two games are the same exactly when their starts are.
internal static class SharedGames
{
    private static readonly Dictionary<ulong, List<WeakReference<Game>>> ByHash = [];
    private static int sweepAt;

    public static Game Find(Game game)
    {
        using State start = game.Start();
        lock (ByHash)
        {
            if (ByHash.Count >= sweepAt) Sweep();
            if (!ByHash.TryGetValue(start.Hash, out List<WeakReference<Game>>? alike)) ByHash[start.Hash] = alike = [];
            alike.RemoveAll(IsGone);
            foreach (WeakReference<Game> reference in alike)
            {
                if (!reference.TryGetTarget(out Game? known)) continue;
                using State other = known.Start();
                if (other == start) return known;
            }
            alike.Add(new(game));
            return game;
        }
    }

    private static bool IsGone(WeakReference<Game> reference) => !reference.TryGetTarget(out _);

    private static void Sweep()
    {
        foreach (ulong hash in ByHash.Keys.Where(key => ByHash[key].TrueForAll(IsGone)).ToArray()) ByHash.Remove(hash);
        sweepAt = (2 * ByHash.Count) + 8;
    }
}
