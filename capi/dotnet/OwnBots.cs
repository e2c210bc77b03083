namespace TableRules;

/// <summary>Games in which the caller's function holds the seats named "own".</summary>
internal sealed class OwnBots(State start, ulong seed, string bots, bool rotate, Func<View, Rng, int> own)
{
    private readonly string[] places = bots.Split(',');

    public Totals Play(ulong first, ulong games)
    {
        Totals? sum = null;
        for (ulong played = 0; played < games; played++)
        {
            using Record record = Play(checked(first + played));
            Totals one = record.Totals(first + played, seed, bots, rotate);
            using Totals? before = sum, added = sum is null ? null : one;
            sum = before?.Add(one) ?? one;
        }
        return sum ?? start.Simulate(0, seed);
    }

    // With the seats and the streams that the library would use.
    private Record Play(ulong number)
    {
        int players = start.Game.Facts.Players;
        int turn = rotate ? (int)(number % (ulong)players) : 0;
        using Rng chance = Rng.Stream(seed, number, Seat.Chance);
        Rng[] streams = Enumerable.Range(0, players).Select(seat => Rng.Stream(seed, number, seat)).ToArray();
        var record = new Record(start);
        while (true)
        {
            using State state = record.End();
            int mover = state.ToMove;
            if (mover == Seat.Over) break;
            int place = (mover + players - turn) % players % places.Length;
            int action = mover == Seat.Chance ? state.RandomAction(chance) : Choose(record, state, places[place], streams[mover]);
            try
            {
                record.Append(action);
            }
            catch (TableRulesException error) when (mover != Seat.Chance && IsOwn(places[place]))
            {
                string where = $"seat {mover} of game {number} of {start.Game.Name} (seed {seed})";
                throw new TableRulesException(error.Status, $"the bot {places[place]}, in {where}: {error.Message}", error.Code);
            }
        }
        foreach (Rng stream in streams) stream.Dispose();
        return record;
    }

    private static bool IsOwn(string bot) => bot == "own" || bot.StartsWith("own=", StringComparison.Ordinal);

    private int Choose(Record record, State state, string bot, Rng rng)
    {
        using View view = state.View(state.ToMove);
        if (IsOwn(bot)) return own(view, rng);
        using Recall? recall = bot == "random" ? null : record.Recall(state.ToMove);
        using Search search = recall is null ? new(view, bot, rng) : new(view, bot, rng, recall);
        search.Run();
        return search.Best;
    }
}
