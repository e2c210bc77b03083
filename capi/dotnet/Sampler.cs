namespace TableRules;

/// <summary>Guesses at what a view hides. It is immutable, and threads may share it.</summary>
public sealed class Sampler : IDisposable
{
    private readonly SamplerHandle handle;
    private readonly Game? game;

    /// <summary>Prepares to draw states that fit a view.</summary>
    public Sampler(View view)
    {
        Must(tbr_sampler_new(Need(view, nameof(view)).Handle, out IntPtr sampler, ref Error));
        (handle, game) = (new SamplerHandle(sampler), view.KnownGame);
    }

    /// <summary>Prepares to draw states that fit a view, and agree with its viewer's recall.</summary>
    public Sampler(View view, Recall recall)
    {
        Must(tbr_sampler_with_recall(
            Need(view, nameof(view)).Handle, Need(recall, nameof(recall)).Handle, out IntPtr sampler, ref Error));
        (handle, game) = (new SamplerHandle(sampler), view.KnownGame);
    }

    /// <summary>A whole state whose view is the sampler's.</summary>
    public State Draw(Rng rng) =>
        new(Must(tbr_sampler_draw(handle, Need(rng, nameof(rng)).Handle, out IntPtr state, ref Error), state), game);

    /// <inheritdoc cref="Position.Dispose"/>
    public void Dispose() => handle.Dispose();
}
