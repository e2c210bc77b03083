namespace TableRules;

/// <summary>
/// Random numbers. Those of a seed are the same on every platform, and can be predicted. An instance
/// belongs to one thread at a time.
/// </summary>
public sealed class Rng : IDisposable
{
    /// <summary>Starts the sequence of a seed.</summary>
    public Rng(ulong seed) : this(new RngHandle(Must(tbr_rng_new(seed, out IntPtr rng, ref Error), rng))) { }

    private Rng(RngHandle handle) => Handle = handle;

    internal RngHandle Handle { get; }

    /// <summary>
    /// The stream that <see cref="State.Simulate"/> gives to <paramref name="mover"/>, a seat or
    /// <see cref="Seat.Chance"/>, in game number <paramref name="game"/>.
    /// </summary>
    public static Rng Stream(ulong seed, ulong game, int mover) =>
        new(new RngHandle(Must(tbr_rng_stream(seed, game, mover, out IntPtr rng, ref Error), rng)));

    /// <summary>Asks the operating system for every draw, as a server must. It cannot be saved.</summary>
    public static Rng Secure() => new(new RngHandle(Must(tbr_rng_secure(out IntPtr rng, ref Error), rng)));

    /// <summary>A copy that goes on to give the same numbers, unless it is secure.</summary>
    public Rng Clone() => new(new RngHandle(Must(tbr_rng_clone(Handle, out IntPtr clone, ref Error), clone)));

    /// <summary>The place in the sequence, for <see cref="Restore"/>.</summary>
    public ulong Save() => Must(tbr_rng_save(Handle, out ulong saved, ref Error), saved);

    /// <summary>Goes to a place that any instance saved.</summary>
    public void Restore(ulong saved) => Must(tbr_rng_restore(Handle, saved, ref Error));

    /// <summary>An even draw from 0 to <paramref name="bound"/> - 1.</summary>
    public int Below(int bound) => Must(tbr_rng_below(Handle, bound, out int number, ref Error), number);

    /// <inheritdoc cref="Position.Dispose"/>
    public void Dispose() => Handle.Dispose();
}
