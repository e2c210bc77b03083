#if NET
using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using System.Text.Json;

// The assembly itself, held against what it was made from.
internal static class Compiled
{
    public static void EveryDescribedRowHasItsType()
    {
        foreach (Game game in AllGames)
        {
            using JsonDocument description = JsonDocument.Parse(game.Describe());
            foreach (Vocabulary vocabulary in Enum.GetValues<Vocabulary>())
            {
                JsonElement kinds = description.RootElement.GetProperty(vocabulary.ToString().ToLowerInvariant());
                for (int kind = 0; kind < kinds.GetArrayLength(); ++kind) CheckKind(game, vocabulary, kind, kinds[kind]);
            }
        }
    }

    // Ahead-of-time compilers cannot follow these. Assemblies use the namespace for attributes too.
    public static void ItUsesNoReflectionOrGeneratedCode()
    {
        using PEReader file = new(File.OpenRead(typeof(Game).Assembly.Location));
        MetadataReader reader = file.GetMetadataReader();
        string[] used = [.. reader.TypeReferences.Select(reader.GetTypeReference)
            .Select(type => $"{reader.GetString(type.Namespace)}.{reader.GetString(type.Name)}")];
        string[] banned = ["System.Reflection.", "System.Linq.Expressions.", "System.Activator", "Microsoft.CSharp."];
        True(used.Contains("System.Runtime.InteropServices.SafeHandle"), "the references were read");
        Same([], used.Where(name => banned.Any(name.StartsWith) && !name.EndsWith("Attribute")));
    }

    private static void CheckKind(Game game, Vocabulary vocabulary, int kind, JsonElement about)
    {
        JsonElement[] parameters = [.. about.GetProperty("parameters").EnumerateArray()];
        int[] arguments = [.. parameters.Select((parameter, index) => Math.Min(
            parameter.GetProperty("min").GetInt32() + index, parameter.GetProperty("max").GetInt32()))];
        Row row = Row.FromCells(game, vocabulary, [kind, .. arguments, .. new int[7 - arguments.Length]]);

        Type type = row.GetType();
        Equal(about.GetProperty("code").GetString()!.Replace("-", ""), type.Name.ToLowerInvariant());
        PropertyInfo[] own = type.GetProperties(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly);
        object[] values = [.. own.Select(property => property.GetValue(row)!)];

        JsonElement json = JsonDocument.Parse(row.ToJson()).RootElement;
        string[] names = [.. parameters.Select(parameter => parameter.GetProperty("name").GetString()!)];
        Same(names.Select(name => json.GetProperty(name).ToString()), names.Select(name => row.NameOf(name)!));
        Same(names.Select(name => json.GetProperty(name).ToString()), values.Select(value => value.ToString()));
        Same(parameters.Select(parameter => !parameter.TryGetProperty("names", out _)), values.Select(value => value is int));
        if (vocabulary == Vocabulary.Actions)
        {
            foreach (object[] given in new[] { values, [.. arguments.Cast<object>()] })
            {
                MethodInfo id = type.GetMethod("Id", [typeof(Game), .. given.Select(value => value.GetType())])!;
                Equal(game.ParseAction(row.ToString()), id.Invoke(null, [game, .. given]));
            }
        }
    }
}
#endif
