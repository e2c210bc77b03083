using System.Collections;
using System.Diagnostics.CodeAnalysis;

namespace TableRules;

/// <summary>
/// A value for each gene, space or piece, among a game's fields or figures. Reading it makes no garbage.
/// </summary>
public sealed class FieldMap<TKey, T> : IReadOnlyDictionary<TKey, T>, IReadOnlyList<KeyValuePair<TKey, T>>
{
    private readonly Domain domain;
    private readonly Func<Domain, TKey, int> find;

    internal FieldMap(Domain domain, Func<Domain, TKey, int> find, FieldList<TKey> keys, FieldList<T> values) =>
        (this.domain, this.find, Keys, Values) = (domain, find, keys, values);

    /// <summary>The keys, in the game's order.</summary>
    public FieldList<TKey> Keys { get; }

    /// <summary>The values, in the order of the keys.</summary>
    public FieldList<T> Values { get; }

    /// <inheritdoc/>
    public int Count => Keys.Count;

    IEnumerable<TKey> IReadOnlyDictionary<TKey, T>.Keys => Keys;

    IEnumerable<T> IReadOnlyDictionary<TKey, T>.Values => Values;

    /// <inheritdoc/>
    public T this[TKey key] => TryGetValue(key, out T? value) ? value : throw Domain.Lacks(key);

    /// <summary>The value for the key of this name.</summary>
    public T this[TermName name] => TryGetValue(name, out T? value) ? value : throw Domain.Lacks(name.Text);

    KeyValuePair<TKey, T> IReadOnlyList<KeyValuePair<TKey, T>>.this[int index] => new(Keys[index], Values[index]);

    /// <inheritdoc/>
    public bool ContainsKey(TKey key) => find(domain, key) >= 0;

    /// <summary>Whether a key has this name.</summary>
    public bool ContainsKey(TermName name) => domain.IndexOf(name.Text) >= 0;

    /// <inheritdoc/>
    public bool TryGetValue(TKey key, out T value) => TryIndex(find(domain, key), out value!);

    /// <summary>The value for the key of this name, if there is one.</summary>
    public bool TryGetValue(TermName name, [MaybeNullWhen(false)] out T value) => TryIndex(domain.IndexOf(name.Text), out value);

    /// <summary>Lists the keys with their values.</summary>
    public ListEnumerator<KeyValuePair<TKey, T>> GetEnumerator() => new(this);

    IEnumerator<KeyValuePair<TKey, T>> IEnumerable<KeyValuePair<TKey, T>>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private bool TryIndex(int index, [MaybeNullWhen(false)] out T value)
    {
        value = index < 0 ? default : Values[index];
        return index >= 0;
    }
}
