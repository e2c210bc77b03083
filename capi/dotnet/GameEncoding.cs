using System.Xml.Linq;

namespace TableRules;

/// <summary>
/// A game as a network takes it: features from 0 to 1, and compact actions, both from the viewer's
/// side of the table. It is immutable, and threads may share it.
/// </summary>
public sealed unsafe class GameEncoding : IDisposable
{
    private readonly EncodingHandle handle;

    /// <summary>Creates the encoding of a game under its options.</summary>
    public GameEncoding(Game game)
    {
        Must(tbr_encoding_new(Need(game, nameof(game)).Handle, out IntPtr encoding, ref Error));
        handle = new EncodingHandle(encoding);
        XElement described = Json.Parse(
            ReadText((text, capacity, length) => tbr_encoding_describe(handle, text, capacity, length, ref Error)));
        FeatureSize = (int)described.At("feature_size");
        ActionCount = (int)described.At("action_count");
        Layout = described.At("features").List(field => new ObservationField(
            field.At("name").Value, (int)field.At("offset"), (int)field.At("size"),
            field.At("dimensions").Elements().Select(each => (int)each).ToArray(), 0, 1));
    }

    /// <summary>The number of features.</summary>
    public int FeatureSize { get; }

    /// <summary>The number of compact actions.</summary>
    public int ActionCount { get; }

    /// <summary>The named parts of the features, in order.</summary>
    public IReadOnlyList<ObservationField> Layout { get; }

    /// <summary>Writes what the viewer knows.</summary>
    /// <returns><see cref="FeatureSize"/>.</returns>
    public int Features(View view, Span<float> features) =>
        Must(tbr_encoding_features(handle, Of(view), ref First(features), features.Length, out int count, ref Error), count);

    /// <summary>Writes 1 for each compact action that the viewer may take, and 0 for the others.</summary>
    /// <returns><see cref="ActionCount"/>.</returns>
    public int Mask(View view, Span<byte> mask) =>
        Must(tbr_encoding_mask(handle, Of(view), ref First(mask), mask.Length, out int count, ref Error), count);

    /// <summary>The compact action for a legal id.</summary>
    public int Compact(View view, int action) =>
        Must(tbr_encoding_compact(handle, Of(view), action, out int compact, ref Error), compact);

    /// <summary>The id for a legal compact action.</summary>
    public int Expand(View view, int compact) =>
        Must(tbr_encoding_expand(handle, Of(view), compact, out int action, ref Error), action);

    /// <inheritdoc cref="Position.Dispose"/>
    public void Dispose() => handle.Dispose();

    private static ViewHandle Of(View view) => Need(view, nameof(view)).Handle;
}
