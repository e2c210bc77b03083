using System.Xml.Linq;

namespace TableRules;

/// <summary>
/// One gene, space or card. The games in <c>TableRules.Games</c> have subclasses, with a property
/// for each figure.
/// </summary>
public class ComponentRow
{
    /// <summary>For generated classes.</summary>
    protected ComponentRow(ComponentRow row) => (Name, Value, Label, Help) = (row.Name, row.Value, row.Label, row.Help);

    internal ComponentRow(XElement json)
    {
        Name = json.At("name").Value;
        Value = (int)json.At("value");
        Label = json.At("label").Value;
        Help = json.At("help").Value;
    }

    /// <summary>Its name in the notation and in views.</summary>
    public string Name { get; }

    /// <summary>Its number in a <see cref="Row"/>.</summary>
    public int Value { get; }

    /// <summary>Its name for people.</summary>
    public string Label { get; }

    /// <summary>A line for a tooltip.</summary>
    public string Help { get; }
}

/// <summary>A row of a table whose values have names.</summary>
public abstract class ComponentRow<TKey> : ComponentRow where TKey : Term<TKey>
{
    /// <summary>For generated classes.</summary>
    protected ComponentRow(ComponentRow row, TKey key) : base(row)
    {
        Key = key;
    }

    /// <summary>The value that it describes, as views and rows have it.</summary>
    public TKey Key { get; }
}

/// <summary>A table of components, whose rows can also be found by the values that they describe.</summary>
public sealed class ComponentTable<TKey, TRow> : FieldList<TRow> where TKey : Term<TKey>
{
    private readonly Domain domain;

    internal ComponentTable(Domain domain, TRow[] rows) : base(rows)
    {
        this.domain = domain;
    }

    /// <summary>The row of this value.</summary>
    /// <exception cref="KeyNotFoundException">The game has no such value under its options.</exception>
    public TRow this[TKey key] => domain.IndexOf(key) is >= 0 and int index ? this[index] : throw Domain.Lacks(key);
}
