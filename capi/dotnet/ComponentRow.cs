using System.Xml.Linq;

namespace TableRules;

/// <summary>
/// One gene, space or card. The games in <c>TableRules.Games</c> have subclasses, with a property
/// for each figure.
/// </summary>
public class ComponentRow
{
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
