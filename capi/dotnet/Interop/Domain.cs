using System.Xml;
using System.Xml.Linq;

namespace TableRules.Interop;

// The values of one parameter or field under a game's options, and their names if they have any.
internal sealed class Domain
{
    private readonly string[] names;
    private readonly Dictionary<string, int> indices = [];
    private object? terms;

    public Domain(XElement json)
    {
        Min = (int?)json.Element("min") ?? 0;
        Count = ((int?)json.Element("max") ?? -1) - Min + 1;
        names = [.. json.Elements("names").Elements().Select(name => name.Value)];
        for (int index = 0; index < names.Length; ++index) indices[names[index]] = index;
    }

    public int Min { get; }

    public int Count { get; }

    public bool IsNamed => names.Length > 0;

    public static KeyNotFoundException Lacks(object? key) => new($"under its options, the game has no \"{key}\" here");

    public string NameOf(int value) => IsNamed ? names[value - Min] : XmlConvert.ToString(value);

    // These two give -1 for what is not here.
    public int IndexOf(string name) => indices.GetValueOrDefault(Need(name, nameof(name)), -1);

    public int IndexOf(int value) => value >= Min && value - Min < Count ? value - Min : -1;

    // Made once, so that reading one makes no garbage. Threads that race here make equal values.
    public T[] Terms<T>(Func<string, T> make) where T : Term<T>
    {
        if (terms is T[] known) return known;
        if (names.Length != Count) throw Shape.Stale("a value that had a name is now a number");
        T[] made = [.. names.Select(make)];
        terms = made;
        return made;
    }
}
