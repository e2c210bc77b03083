namespace TableRules;

/// <summary>What a search has found out about one action.</summary>
/// <param name="Action">Its id.</param>
/// <param name="Visits">The iterations spent on it.</param>
/// <param name="Value">From 0, the worst ending, to 1, the best.</param>
/// <param name="Probability">That the search chooses it.</param>
public readonly record struct MoveStats(int Action, int Visits, double Value, double Probability);

/// <summary>A search's likeliest action, and why.</summary>
/// <param name="Action">Its id.</param>
/// <param name="Text">The reason, in English.</param>
/// <param name="Message">The same as a message to translate, in JSON.</param>
public readonly record struct Hint(int Action, string Text, string Message);

/// <summary>
/// A bot choosing one action, a slice at a time, so that a game loop keeps its frame rate. It
/// belongs to one thread at a time.
/// </summary>
public sealed unsafe class Search : IDisposable
{
    private readonly SearchHandle handle;

    /// <summary>Starts a search, which does no thinking until it is run.</summary>
    /// <param name="view">The view of a seat that may act.</param>
    /// <param name="bot">"random", "easy", "normal", "hard", "skill:N", "mcts", "mcts:N" or an added one.</param>
    /// <param name="rng">Gives one draw, and is not kept.</param>
    /// <param name="recall">The viewer's, with which its guesses then agree.</param>
    /// <param name="memory">The most bytes that it may take, from 256 KiB to 1 GiB, in place of 4 MiB.</param>
    public Search(View view, string bot, Rng rng, Recall? recall = null, long? memory = null)
    {
        byte[] name = Encode(bot, nameof(bot));
        (ViewHandle seen, RngHandle luck) = (Need(view, nameof(view)).Handle, Need(rng, nameof(rng)).Handle);
        ulong saved = 0;
        bool seeded = memory is not null && tbr_rng_save(luck, out saved, ref Error) == Status.Ok;
        Must(recall is null
            ? tbr_search_new(seen, name, name.Length, luck, out IntPtr search, ref Error)
            : tbr_search_with_recall(seen, recall.Handle, name, name.Length, luck, out search, ref Error));
        handle = new SearchHandle(search);

        Status limited = memory is long bytes ? tbr_search_limit_memory(handle, bytes, ref Error) : Status.Ok;
        if (limited != Status.Ok && seeded) rng.Restore(saved);  // a refused call changes nothing
        Must(limited);
    }

    /// <summary>The best action so far. It is always legal.</summary>
    public int Best => Must(tbr_search_best(handle, out int action, ref Error), action);

    /// <summary>Thinks some more, by default to the end. Slicing never changes the answer.</summary>
    /// <returns>The iterations that are left: 0 when the search is done.</returns>
    public int Run(int iterations = int.MaxValue) =>
        Must(tbr_search_run(handle, iterations, out int left, ref Error), left);

    /// <summary>Thinks for as long as fits in this time, and for a moment at least.</summary>
    /// <returns>The iterations that are left: 0 when the search is done.</returns>
    public int RunFor(double milliseconds) =>
        Must(tbr_search_run_for(handle, milliseconds, out int left, ref Error), left);

    /// <summary>The actions that it has tried, the likeliest first.</summary>
    public IReadOnlyList<MoveStats> Stats() =>
        Json.Parse(ReadText((text, capacity, length) => tbr_search_stats(handle, text, capacity, length, ref Error)))
            .List(each => new MoveStats(
                (int)each.At("action"), (int)each.At("visits"), (double)each.At("value"), (double)each.At("probability")));

    /// <summary>The likeliest action so far, and why.</summary>
    /// <param name="names">One for each seat, to stand for "player 0"; or none.</param>
    public Hint Hint(params string[] names)
    {
        byte[] lines = Row.Lines(names);
        var hint = Json.Parse(ReadText((text, capacity, length) =>
            tbr_search_hint(handle, lines, lines.Length, text, capacity, length, ref Error)));
        return new Hint((int)hint.At("action"), (string)hint.At("text"), hint.At("message").Text());
    }

    /// <inheritdoc cref="Position.Dispose"/>
    public void Dispose() => handle.Dispose();
}
