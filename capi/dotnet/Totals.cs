namespace TableRules;

/// <summary>What a simulation counted. It is immutable, and threads may share it.</summary>
public sealed unsafe class Totals : IDisposable
{
    private readonly TotalsHandle handle;

    internal Totals(IntPtr pointer) => handle = new TotalsHandle(pointer);

    /// <summary>A hash of all the outcomes, the same on every platform.</summary>
    public ulong Digest => Must(tbr_totals_digest(handle, out ulong digest, ref Error), digest);

    /// <summary>Loads what <see cref="ToJson"/> wrote.</summary>
    public static Totals FromJson(string json)
    {
        byte[] bytes = Encode(json, nameof(json));
        return new(Must(tbr_totals_from_json(bytes, bytes.Length, out IntPtr totals, ref Error), totals));
    }

    /// <summary>The totals of both ranges of games together.</summary>
    /// <exception cref="TableRulesException">They overlap, or differ in their game, options, start or bots.</exception>
    public Totals Add(Totals other) =>
        new(Must(tbr_totals_add(handle, Need(other, nameof(other)).handle, out IntPtr sum, ref Error), sum));

    /// <summary>
    /// A report for a designer, as JSON: wins with confidence intervals, scores, lengths, actions and
    /// events. Pass the game, and what <see cref="State.Simulate"/> was given.
    /// </summary>
    public string Report(Game game, ulong seed, string bots = "", bool rotate = false)
    {
        GameHandle played = Need(game, nameof(game)).Handle;
        byte[] names = Encode(bots, nameof(bots));
        tbr_run run = Run(seed, rotate);
        return ReadText((text, capacity, length) =>
            tbr_totals_report(handle, played, names, names.Length, ref run, text, capacity, length, ref Error));
    }

    /// <summary>Every count, as JSON.</summary>
    public string ToJson() =>
        ReadText((text, capacity, length) => tbr_totals_to_json(handle, text, capacity, length, ref Error));

    /// <inheritdoc cref="Position.Dispose"/>
    public void Dispose() => handle.Dispose();

    internal static tbr_run Run(ulong seed, bool rotate) =>
        new() { size = (uint)sizeof(tbr_run), seed = seed, rotate = rotate ? 1 : 0 };
}
