using System.Runtime.Serialization.Json;
using System.Text;
using System.Xml;
using System.Xml.Linq;

namespace TableRules.Interop;

// Reads the library's own JSON. The one reader in .NET Standard presents a document as XML, with an
// element for each member or item. It uses no reflection.
internal static class Json
{
    public static XElement Parse(string json)
    {
        using XmlReader reader = JsonReaderWriterFactory.CreateJsonReader(
            Encoding.UTF8.GetBytes(json), XmlDictionaryReaderQuotas.Max);
        return XElement.Load(reader);
    }

    // A part of a document as JSON again.
    public static string Text(this XElement part)
    {
        using MemoryStream bytes = new();
        using (XmlWriter writer = JsonReaderWriterFactory.CreateJsonWriter(bytes))
        {
            new XElement("root", part.Attribute("type"), part.Nodes()).WriteTo(writer);
        }
        return Encoding.UTF8.GetString(bytes.ToArray());
    }

    public static XElement At(this XElement owner, string key) => owner.Elements().First(each => Key(each) == key);

    public static IReadOnlyList<T> List<T>(this XElement array, Func<XElement, T> read) =>
        Array.AsReadOnly(array.Elements().Select(read).ToArray());

    public static IReadOnlyDictionary<string, T> Map<T>(this XElement map, Func<XElement, T> read) =>
        map.Elements().ToDictionary(Key, read);

    // A key that is no XML name, such as "1", is kept in an attribute.
    public static string Key(this XElement member) => (string?)member.Attribute("item") ?? member.Name.LocalName;
}
