using System.Collections;

namespace TableRules;

/// <summary>What lets a <c>foreach</c> over one of our lists make no garbage.</summary>
public struct ListEnumerator<T> : IEnumerator<T>
{
    private readonly IReadOnlyList<T> list;
    private readonly int count;
    private int index;

    internal ListEnumerator(IReadOnlyList<T> list) => (this.list, count, index) = (list, list.Count, -1);

    /// <inheritdoc/>
    public readonly T Current => list[index];

    readonly object? IEnumerator.Current => Current;

    /// <inheritdoc/>
    public bool MoveNext() => ++index < count;

    void IEnumerator.Reset() => index = -1;

    readonly void IDisposable.Dispose() { }
}
