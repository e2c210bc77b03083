using System.Xml.Linq;

namespace TableRules.Interop;

// What the binding needs of tbr_game_describe.
internal sealed class Description
{
    // Each view that a client loads brings a new handle to the same game, so the last one is kept.
    private static Description? last;

    private readonly string json;
    private readonly Kind[][] vocabularies;

    private Description(string json)
    {
        this.json = json;
        XElement game = Json.Parse(json);
        Name = Text(game, "name");
        Title = Text(game, "title");
        Lesson = Text(game, "lesson");
        Components = game.At("components").Map(table => table.List(row => new ComponentRow(row)));
        Observation = Array.AsReadOnly(List(game, "observation", ReadField));
        vocabularies = Array.ConvertAll(
            ["actions", "events", "refusals", "prompts"], key => List(game, key, ReadKind));
    }

    public string Name { get; }

    public string Title { get; }

    public string Lesson { get; }

    public IReadOnlyDictionary<string, IReadOnlyList<ComponentRow>> Components { get; }

    public IReadOnlyList<ObservationField> Observation { get; }

    public Kind[] this[Vocabulary vocabulary] => vocabularies[(int)vocabulary];

    public static Description Of(string json) => last is { } kept && kept.json == json ? kept : last = new(json);

    private static Kind ReadKind(XElement kind) =>
        new(Text(kind, "code"), List(kind, "parameters", ReadParameter));

    private static Parameter ReadParameter(XElement parameter) => new(Text(parameter, "name"), new(parameter));

    private static ObservationField ReadField(XElement field) =>
        new(Text(field, "name"), Number(field, "offset"), Number(field, "size"),
            List(field, "dimensions", size => (int)size), Number(field, "min"), Number(field, "max"));

    private static string Text(XElement owner, string key) => owner.Element(key)!.Value;

    private static int Number(XElement owner, string key) => (int)owner.Element(key)!;

    private static T[] List<T>(XElement owner, string key, Func<XElement, T> read) =>
        owner.Elements(key).Elements().Select(read).ToArray();
}

internal sealed class Kind(string code, Parameter[] parameters)
{
    public string Code => code;

    public Parameter[] Parameters => parameters;

    public int IndexOf(string parameter)
    {
        for (int index = 0; index < parameters.Length; ++index)
        {
            if (parameters[index].Name == parameter) return index;
        }
        throw new KeyNotFoundException($"\"{code}\" has no parameter \"{parameter}\"");
    }
}

internal readonly record struct Parameter(string Name, Domain Domain);
