namespace TableRules;

/// <summary>What a search has found out about one action.</summary>
/// <param name="Action">Its id.</param>
/// <param name="Visits">The iterations spent on it.</param>
/// <param name="Value">From 0, the worst ending, to 1, the best.</param>
/// <param name="Probability">That the search chooses it.</param>
public readonly record struct MoveStats(int Action, int Visits, double Value, double Probability);

/// <summary>
/// A bot choosing one action, a slice at a time, so that a game loop keeps its frame rate. It
/// belongs to one thread at a time.
/// </summary>
public sealed unsafe class Search : IDisposable
{
    private readonly SearchHandle handle;

    /// <summary>Starts a search, which does no thinking until it is run.</summary>
    /// <param name="view">The view of a seat that may act.</param>
    /// <param name="bot">"random", "easy", "normal", "hard", "mcts", or "mcts:N" for N iterations.</param>
    /// <param name="rng">Gives one draw, and is not kept.</param>
    public Search(View view, string bot, Rng rng)
    {
        byte[] name = Encode(bot, nameof(bot));
        Must(tbr_search_new(
            Need(view, nameof(view)).Handle, name, name.Length, Need(rng, nameof(rng)).Handle,
            out IntPtr search, ref Error));
        handle = new SearchHandle(search);
    }

    /// <summary>Starts a search whose guesses agree with the viewer's recall.</summary>
    public Search(View view, string bot, Rng rng, Recall recall)
    {
        byte[] name = Encode(bot, nameof(bot));
        Must(tbr_search_with_recall(
            Need(view, nameof(view)).Handle, Need(recall, nameof(recall)).Handle, name, name.Length,
            Need(rng, nameof(rng)).Handle, out IntPtr search, ref Error));
        handle = new SearchHandle(search);
    }

    /// <summary>The best action so far. It is always legal.</summary>
    public int Best => Must(tbr_search_best(handle, out int action, ref Error), action);

    /// <summary>Thinks some more, by default to the end. Slicing never changes the answer.</summary>
    /// <returns>The iterations that are left: 0 when the search is done.</returns>
    public int Run(int iterations = int.MaxValue) =>
        Must(tbr_search_run(handle, iterations, out int left, ref Error), left);

    /// <summary>The actions that it has tried, the likeliest first.</summary>
    public IReadOnlyList<MoveStats> Stats() =>
        Json.Parse(ReadText((text, capacity, length) => tbr_search_stats(handle, text, capacity, length, ref Error)))
            .List(each => new MoveStats(
                (int)each.At("action"), (int)each.At("visits"), (double)each.At("value"), (double)each.At("probability")));

    /// <inheritdoc cref="Position.Dispose"/>
    public void Dispose() => handle.Dispose();
}
