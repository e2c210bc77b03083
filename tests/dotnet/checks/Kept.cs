using System.Collections;
using System.Reflection;
using System.Text.RegularExpressions;

// Any game's typed objects, which it finds by reflection, and what holds for them along whole games.
internal sealed class Kept(Game game, Type types)
{
    private static readonly Dictionary<Type, (string Key, PropertyInfo Property)[]> KeysOf = [];

    public static (Game Game, Type Types)[] Shipped =>
    [
        .. AllGames.Concat(
        [
            new("blob-ball", "width=9; length=5"),
            new("goofspiel", "players=5; cards=4"),
            new("jelly-monster-lab", "players=2"),
            new("primordial-soup", "players=3; genes=speed*3 spores*2"),
            new("turn-the-tide", "players=5"),
        ]).Select(game => (game, typeof(Game).Assembly.GetType("TableRules.Games." + game.Name.Replace("-", ""), true, true)!)),
    ];

    private readonly Reading fields = Make(game, types, "Fields")!, derived = Make(game, types, "Derived")!;
    private readonly Reading? open = Make(game, types, "OpenFields");
    private readonly EventList events = new(game);
    private readonly Preview preview = new(game);
    private readonly RowSlot slot = new(game);
    private readonly int?[] scores = new int?[game.Players];
    private readonly int[] legal = new int[game.Facts.MaxMoves];

    public void AgreesWithTheJson()
    {
        string tables = JsonOf(types.GetNestedType("Components")!.GetMethod("Of")!.Invoke(null, [game]));
        True(game.Describe().Contains($"\"components\":{tables},"), $"the components of {game.Name} are {tables}");
        foreach ((State state, int action, View[] views) in Play())
        {
            foreach (View view in views)
            {
                FieldsFor(view).Read(view);
                derived.Read(view);
                string json = view.ToJson();
                Equal(json[(json.IndexOf("\"view\":") + 7)..^1], JsonOf(FieldsFor(view)));
                Equal(view.Derived(), JsonOf(derived));
                SameRows(state.Events(action, view.Viewer), state.Events(action, view.Viewer, events));
                SameRows([view.Prompt], [view.ReadPrompt(slot)]);
                SameRows([view.Check(0)], [view.Check(0, slot)]);
                if (view.Viewer != state.ToMove) continue;
                Preview fresh = view.Preview(action);
                SameRows(fresh.Events, view.Preview(action, preview).Events);
                Equal((fresh.Cost, fresh.Complete), (preview.Cost, preview.Complete));
            }
            SameRows([state.Prompt], [state.ReadPrompt(slot)]);
            SameRows([state.Check(1)], [state.Check(1, slot)]);
            SameRows([game.ActionRow(action)], [game.ActionRow(action, slot)]);
        }
    }

    // What a whole game's frames allocate, which read every value of every view and row.
    public long Garbage()
    {
        Dictionary<Type, Action<object>> look = types.GetNestedTypes().SelectMany(type => type.GetNestedTypes().Append(type))
            .Where(type => type.IsSubclassOf(typeof(Row)) || type.IsSubclassOf(typeof(Reading)))
            .ToDictionary(type => type, Looker.Of);
        long bytes = 0;
        foreach ((State state, int action, View[] views) in Play())
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            foreach (View view in views)
            {
                FieldsFor(view).Read(view);
                derived.Read(view);
                Look(FieldsFor(view));
                Look(derived);
                view.Scores(scores);
                Look(view.ReadPrompt(slot));
                Look(view.Check(0, slot));
                foreach (Row seen in state.Events(action, view.Viewer, events)) Look(seen);
                if (view.LegalActions(legal) == 0) continue;
                foreach (Row seen in view.Preview(legal[0], preview).Events) Look(seen);
            }
            Look(game.ActionRow(action, slot));
            bytes += GC.GetAllocatedBytesForCurrentThread() - before;
        }
        return bytes;

        void Look(object? typed)
        {
            if (typed is not null) look[typed.GetType()](typed);
        }
    }

    private static Reading? Make(Game game, Type types, string name) =>
        types.GetNestedType(name) is Type type ? (Reading)Activator.CreateInstance(type, game)! : null;

    private static void SameRows(IEnumerable<Row?> expected, IEnumerable<Row?> actual) =>
        Same(expected.Select(row => row?.GetType() + row?.ToJson()), actual.Select(row => row?.GetType() + (row is null ? "" : JsonOf(row))));

    // Written from the typed properties alone, as the library writes it.
    private static string JsonOf(object? value) => value switch
    {
        null => "null",
        bool flag => flag ? "true" : "false",
        int number => $"{number}",
        string text => $"\"{text.Replace("\"", "\\\"")}\"",
        IEnumerable map when value.GetType().Name.StartsWith("FieldMap") => Braces(map.Cast<object>().Select(pair =>
            ($"{pair.GetType().GetProperty("Key")!.GetValue(pair)}", (object?)pair.GetType().GetProperty("Value")!.GetValue(pair)))),
        IEnumerable list => $"[{string.Join(",", list.Cast<object>().Select(JsonOf))}]",
        Row row => Braces([("kind", row.Code), .. Members(row)]),
        ComponentRow row => Braces([("name", row.Name), ("value", row.Value), ("label", row.Label), ("help", row.Help), .. Members(row)]),
        _ => Looker.IsTerm(value.GetType()) ? JsonOf(value.ToString()) : Braces(Members(value)),
    };

    private static string Braces(IEnumerable<(string Key, object? Value)> members) =>
        $"{{{string.Join(",", members.Select(member => $"\"{member.Key}\":{JsonOf(member.Value)}"))}}}";

    private static IEnumerable<(string Key, object? Value)> Members(object owner)
    {
        if (!KeysOf.TryGetValue(owner.GetType(), out (string Key, PropertyInfo Property)[]? keys))
        {
            KeysOf[owner.GetType()] = keys = [.. Looker.Properties(owner.GetType()).Select(property =>
                (Regex.Replace(property.Name.Replace("Value", ""), "(?<=.)[A-Z]", "_$0").ToLowerInvariant(), property))];
        }
        return keys.Select(each => (each.Key, (object?)each.Property.GetValue(owner)));
    }

    private Reading FieldsFor(View view) => view.Viewer == Seat.Referee ? open ?? fields : fields;

    private IEnumerable<(State, int, View[])> Play() => Steps(game, seed: 2).Select(step => (step.State, step.Action,
        new[] { step.State.ToMove < 0 ? Seat.Spectator : step.State.ToMove, Seat.Referee }.Select(step.State.View).ToArray()));
}

// Makes a function that reads every value inside an object, through its static types, and so boxes nothing itself.
internal static class Looker
{
    public static bool IsTerm(Type type) => type.BaseType?.Name == "Term`1";

    public static IEnumerable<PropertyInfo> Properties(Type type) => type
        .GetProperties(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly).OrderBy(property => property.MetadataToken);

    public static Action<object> Of(Type type) => (Action<object>)Call(nameof(Untyped), [type]);

    private static object Call(string method, Type[] types, params object[] arguments) => typeof(Looker)
        .GetMethod(method, BindingFlags.NonPublic | BindingFlags.Static)!.MakeGenericMethod(types).Invoke(null, arguments)!;

    private static Action<object> Untyped<T>()
    {
        Action<T> look = Any<T>();
        return value => look((T)value);
    }

    private static Action<T> Any<T>()
    {
        Type type = typeof(T);
        if (type.IsGenericType && !type.IsValueType) return (Action<T>)Call(type.Name[..^2], type.GetGenericArguments());
        Action<T> all = _ => { };
        if (type.IsValueType || IsTerm(type)) return all;
        foreach (PropertyInfo each in Properties(type)) all += (Action<T>)Call(nameof(Property), [type, each.PropertyType], each);
        return all;
    }

    private static Action<TOwner> Property<TOwner, T>(PropertyInfo property)
    {
        var get = (Func<TOwner, T>)Delegate.CreateDelegate(typeof(Func<TOwner, T>), property.GetMethod!);
        Action<T> look = Any<T>();
        return owner => look(get(owner));
    }

    private static Action<FieldList<T>> FieldList<T>()
    {
        Action<T> look = Any<T>();
        return list =>
        {
            foreach (T item in list) look(item);
            True(list.Count == 0 || list.Contains(list[0]), "a list has its first item");
        };
    }

    private static Action<FieldMap<TKey, T>> FieldMap<TKey, T>()
    {
        Action<T> look = Any<T>();
        return map =>
        {
            foreach (KeyValuePair<TKey, T> pair in map) look(map[pair.Key]);
        };
    }
}
