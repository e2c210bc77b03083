using System.Xml.Linq;

namespace TableRules.Interop;

// How a field is laid out in cells, as tbr_cells_describe says.
internal sealed class Shape
{
    private static readonly string[] FormNames = ["flag", "value", "maybe", "bag", "list", "pile", "map", "group"];

    public Shape(XElement json) : this(json, (Forms)Array.IndexOf(FormNames, json.At("kind").Value)) { }

    private Shape(XElement json, Forms form)
    {
        (Form, Cells, Domain) = (form, (int)json.At("cells"), new(json));
        Item = form switch
        {
            Forms.Bag => new(json, Forms.Value),
            Forms.Pile => new(json.At("of"), Forms.Value),  // its empty places are not items
            Forms.List or Forms.Map => new(json.At("of")),
            _ => null,
        };
        int offset = 0;
        foreach (XElement member in json.Elements("parts").Elements())
        {
            Shape part = new(member);
            Parts[member.Key()] = (offset, part);
            offset += part.Cells;
        }
    }

    public enum Forms { Flag, Value, Maybe, Bag, List, Pile, Map, Group }

    public Forms Form { get; }

    public int Cells { get; }

    // Its values, a bag's elements, or the keys of any other collection.
    public Domain Domain { get; }

    public Shape? Item { get; }

    public Dictionary<string, (int Offset, Shape Shape)> Parts { get; } = [];

    public bool IsScalar => Form <= Forms.Maybe;

    public static TableRulesException Stale(string why) =>
        new(Status.BadArgument, $"the generated types do not fit the game, since {why}: generate them again");
}

internal sealed unsafe class Shapes
{
    public Shapes(GameHandle game)
    {
        XElement json = Json.Parse(
            ReadText((text, capacity, length) => tbr_cells_describe(game, text, capacity, length, ref Error)));
        (Fields, OpenFields) = (new(json.At("fields")), new(json.At("open_fields")));
        (Derived, Components) = (new(json.At("derived")), new(json.At("components")));
    }

    public Shape Fields { get; }

    public Shape OpenFields { get; }

    public Shape Derived { get; }

    public Shape Components { get; }
}
