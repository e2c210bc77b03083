using System.Collections;
using TableRules.Typing;

namespace TableRules;

/// <summary>
/// A list among a game's fields or figures: one value for each seat, a pile from the bottom, or a set
/// or bag in rising order. Reading it makes no garbage.
/// </summary>
public class FieldList<T> : IReadOnlyList<T>
{
    private readonly Part part;
    private readonly Func<Part, T>? read;  // for values of one cell, which are read when asked for
    private readonly T[]? made;
    private readonly EqualityComparer<T> comparer = EqualityComparer<T>.Default;  // whose first use allocates

    internal FieldList(T[] items) => made = items;

    internal FieldList(Part part, Func<Part, T> read) => (this.part, this.read) = (part, read);

    /// <inheritdoc/>
    public int Count => made?.Length ?? part.ItemCount;

    /// <inheritdoc/>
    public T this[int index] => index < 0 || index >= Count
        ? throw new ArgumentOutOfRangeException(nameof(index), $"the list has {Count} items, and no item {index}")
        : made is null ? read!(part.Listed(index)) : made[index];

    /// <summary>Whether the list has this item.</summary>
    public bool Contains(T item) => CountOf(item) > 0;

    /// <summary>How many times the list has this item.</summary>
    public int CountOf(T item)
    {
        int count = 0;
        foreach (T each in this) count += comparer.Equals(each, item) ? 1 : 0;
        return count;
    }

    /// <summary>Lists the items.</summary>
    public ListEnumerator<T> GetEnumerator() => new(this);

    /// <summary>The items, as in "a2, b1".</summary>
    public override string ToString() => string.Join(", ", this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

/// <summary>More for lists of named values.</summary>
public static class FieldList
{
    /// <summary>Whether the list has a value of this name.</summary>
    public static bool Contains<T>(this FieldList<T> list, TermName name) where T : Term<T>
    {
        foreach (T each in Need(list, nameof(list)))
        {
            if (each == name.Text) return true;
        }
        return false;
    }
}
