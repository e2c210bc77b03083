"""A game's types in C# 9, which Unity takes, over the public members of the TableRules package."""

import textwrap
from collections.abc import Iterable, Iterator
from xml.sax.saxutils import escape

from tablerules.generate._files import Source
from tablerules.generate._names import Scope, literal, one_line, pascal
from tablerules.generate._outline import Json, Outline, Sort, item_of, sort_of

# A name before "::" is never taken for one of the game's, so those may be "Game", "Row" or "Lib".
PREAMBLE = """#nullable enable
#pragma warning disable CS0436, CS1591

using Games = TableRules.Games;
using Lib = TableRules;
using Typing = TableRules.Typing;

"""

# What each sort of class inherits or declares, and so cannot call one of the game's things.
OBJECT = "Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString"
GAME = "Actions Components Derived Events Fields Name OpenFields Prompts Refusals Register Typed"
TERM = "Case Cases CompareTo Make Name Names Other"
ROW = """Cells Code Copy FromCells FromJson Game Id Item Kind Label Message NameOf NamedArgument
    PlainArgument PrepareArgument ToJson Vocabulary"""
READING = "GameOfView Of Read RootPart"
COMPONENT = "Help Key Label Name Value"

READINGS = {
    "Derived": ("derived", "The figures that follow from a view."),
    "Fields": ("fields", "The fields of a view."),
    "OpenFields": ("open_fields", "The fields of the referee's view."),
}


def block(head: str, *lines: str) -> str:
    body = textwrap.indent("\n".join(lines).rstrip(), "    ")
    return f"{head}\n{{\n{body}\n}}\n" if body else f"{head}\n{{\n}}\n"


def summary(text: str) -> str:
    return f"/// <summary>{text}</summary>"


def code(text: str) -> str:
    return f"<c>{escape(one_line(text))}</c>"


def listed(items: Iterable[str]) -> str:
    """Several to a line."""
    lines = [""]
    for item in items:
        if len(lines[-1]) + len(item) > 96:
            lines.append("")
        lines[-1] += f"{item}, "
    return "\n".join(line.rstrip() for line in lines)


def members_of(name: str, inherited: str = "") -> Scope:
    return Scope([name, *OBJECT.split(), *inherited.split()])


def class_name(game: Outline) -> str:
    return Scope(GAME.split(), "Game").take(pascal(game.name))


def term_class(name: str, sort: Sort) -> str:
    scope = members_of(name, TERM)
    constants = [(each, scope.take(pascal(each))) for each in sort]
    names = block("private static readonly string[] Names =", listed(map(literal, sort)))
    return block(
        summary("A named value. The constants are those of the default options.")
        + f"\npublic sealed class {name} : Lib::Term<{name}>",
        names.rstrip() + ";",
        f"internal static readonly global::System.Func<string, {name}> Make = name => new(name);\n",
        *(f"public static readonly {name} {it} = new({literal(each)});" for each, it in constants),
        "",
        summary("The value of this name, which may be one that an option adds."),
        f"public {name}(string name) : base(name) =>",
        "    Case = (Cases)global::System.Array.IndexOf(Names, name);\n",
        summary("For a switch: the constant that it equals, or <c>Other</c>."),
        "public Cases Case { get; }\n",
        block("public enum Cases", listed(["Other = -1", *(it for _, it in constants)])),
    )


class Writer:
    def __init__(self, game: Outline) -> None:
        self.game = game
        self.name = class_name(game)
        self.path = f"Games::{self.name}"
        scope = members_of(self.name, f"{GAME} {TERM}")
        self.terms = {sort: scope.take(pascal(name)) for sort, name in game.sorts.items()}

    def term(self, domain: Json) -> str:
        """The class of its values, or nothing for numbers."""
        return f"{self.path}.{self.terms[sort]}" if (sort := sort_of(domain)) else ""

    # Rows

    def argument(self, about: Json, title: str) -> Iterator[str]:
        term, key = self.term(about), literal(about["name"])
        meaning = code(about["name"]) + ", a seat" * about["seat"]
        yield summary(meaning + ", or null if the viewer may not see it" * about["secret"] + ".")
        if term:
            kind, known = (f"{term}?", "") if about["secret"] else (term, "!")
            yield f"public {kind} {title} => NamedArgument({key}, {term}.Make){known};"
        elif about["secret"]:
            yield f"public int? {title} => this[{key}];"
        else:
            yield f"public int {title} => PlainArgument({key});"

    def id_methods(self, kind: Json) -> Iterator[str]:
        """One takes named values. The other takes their numbers, as a row's cells have them."""
        parameters = kind["parameters"]
        scope = Scope(["game"])
        titles = [pascal(about["name"]) for about in parameters]
        names = ["@" + scope.take(title[0].lower() + title[1:]) for title in titles]
        start = f"{self.path}.Name, game, {literal(kind['code'])}, {len(names)}"
        given = "".join(
            f".With({literal(about['name'])}, {name})"
            for about, name in zip(parameters, names, strict=True)
        )
        typed = tuple(self.term(about) or "int" for about in parameters)
        for types in dict.fromkeys([typed, ("int",) * len(typed)]):
            declared = ", ".join(["Lib::Game game", *map("{} {}".format, types, names)])
            yield summary('The id of this action in <paramref name="game"/>.')
            yield f"public static int Id({declared}) =>"
            yield f"    new Typing::ActionCells({start}){given}.Id();"

    def row_class(self, name: str, kind: Json, vocabulary: str) -> str:
        scope = members_of(name, ROW)
        head = f"internal {name}(Lib::Row row) : base(row)"
        prepared = [
            f"PrepareArgument({literal(about['name'])}, {self.term(about)}.Make);"
            for about in kind["parameters"]
            if sort_of(about)
        ]
        members = [block(head, *prepared).rstrip() if prepared else head + " { }"]
        for about in kind["parameters"]:
            members += self.argument(about, scope.take(pascal(about["name"])))
        if vocabulary == "actions":
            members += self.id_methods(kind)
        head = summary(code(kind["wording"])) + f"\npublic sealed class {name} : Lib::Row"
        return block(head, *members)

    def rows(self) -> Iterator[str]:
        cases = []
        for vocabulary, kinds in self.game.kinds.items():
            group, classes = pascal(vocabulary), []
            scope = Scope([group, "Id", *OBJECT.split()], "Row")
            for kind in kinds:
                name = scope.take(pascal(kind["code"]))
                classes.append(self.row_class(name, kind, vocabulary))
                key = f"Lib::Vocabulary.{group}, {literal(kind['code'])}, {len(kind['parameters'])}"
                cases.append(f"({key}) => new {group}.{name}(row),")
            head = summary(f"The game's {vocabulary}.") + f"\npublic static class {group}"
            yield block(head, *classes)
        head = "private static Lib::Row Typed(Lib::Row row, int arguments) =>"
        switch = block("(row.Vocabulary, row.Code, arguments) switch", *cases, "_ => row,")
        yield f"{head} {switch.rstrip()};\n"

    # Fields and figures

    def reader(self, shape: Json, name: str, scope: Scope, classes: list[str]) -> tuple[str, str]:
        """The type of a shape, and a lambda that reads one. A group adds a class to `classes`."""
        kind, term = shape["kind"], self.term(shape)
        if kind == "flag":
            return "bool", "at => at.Flag"
        if kind in ("value", "maybe"):
            maybe, mark = ("Maybe", "?") if kind == "maybe" else ("", "")
            if term:
                return term + mark, f"at => at.{maybe}Term({term}.Make)"
            return "int" + mark, f"at => at.{maybe}Number"
        if kind == "group":
            name = scope.take(name + "Fields")
            head = summary("A group of fields.") + f"\npublic sealed class {name}"
            constructor = f"internal {name}(Typing::Part at)"
            classes.append(self.group(head, constructor, shape, members_of(name)))
            return name, f"at => new {name}(at)"
        item, read = self.reader(item_of(shape), name, scope, classes)
        if kind != "map":
            return f"Lib::FieldList<{item}>", f"at => at.List({read})"
        arguments = f"{term}.Make, {read}" if term else read
        return f"Lib::FieldMap<{term or 'int'}, {item}>", f"at => at.Map({arguments})"

    def group(
        self, head: str, constructor: str, shape: Json, scope: Scope, *others: str, at: str = "at"
    ) -> str:
        titles = {key: scope.take(pascal(key)) for key in shape["parts"]}
        fields, reads, properties = [], [], []
        classes: list[str] = []
        for key, title in titles.items():
            kind, read = self.reader(shape["parts"][key], title, scope, classes)
            fields.append(f"private readonly Typing::Field<{kind}> _{title};")
            reads.append(f"_{title} = {at}.Field({literal(key)}, {read});")
            properties += [summary(code(key)), f"public {kind} {title} => _{title}.Value;"]
        sections = [fields, [block(constructor, *reads)], list(others), properties, classes]
        return block(head, *("\n".join(lines).rstrip() + "\n" for lines in sections if lines))

    def reading(self, name: str) -> str:
        shape, about = READINGS[name]
        return self.group(
            summary(about) + f"\npublic sealed class {name} : Lib::Reading",
            f"private {name}(Lib::Game game, Lib::View? view)\n"
            f"    : base({self.path}.Name, Typing::Subject.{name}, game, view)",
            self.game.shapes[shape],
            members_of(name, READING),
            summary("One to keep, and to read each view of this game into."),
            f"public {name}(Lib::Game game) : this(game, null) {{ }}",
            summary("A new one that has read this view."),
            f"public static {name} Of(Lib::View view) => new(GameOfView(view), view);",
            at="RootPart",
        )

    def components(self) -> str:
        scope = members_of("Components", "Of")
        titles = {key: scope.take(pascal(key)) for key in self.game.tables}
        reads, properties, classes = [], [], []
        for key, title in titles.items():
            table, row = self.game.tables[key], scope.take(title + "Row")
            term = self.term(table)
            types = f"<{term}, {row}>" if term else f"<{row}>"
            reads.append(f"{title} = all.Table{types}({literal(key)}, (row, at) => new(row, at));")
            kind = "ComponentTable" if term else "FieldList"
            properties += [summary(code(key)), f"public Lib::{kind}{types} {title} {{ get; }}"]
            base, passed = (f"<{term}>", "row, new(row.Name)") if term else ("", "row")
            head = summary(f"A row of {code(key)}.")
            head += f"\npublic sealed class {row} : Lib::ComponentRow{base}"
            constructor = f"internal {row}(Lib::ComponentRow row, Typing::Part at) : base({passed})"
            classes.append(self.group(head, constructor, table["of"], members_of(row, COMPONENT)))
        return block(
            summary("The components under a game's options. A table is in the order of its values.")
            + "\npublic sealed class Components",
            block("private Components(Typing::Tables all)", *reads),
            summary("Reads them. Keep the result."),
            "public static Components Of(Lib::Game game) =>",
            f"    new(new Typing::Tables({self.path}.Name, game));\n",
            *properties,
            "",
            *classes,
        )

    def game_class(self) -> str:
        readings = [name for name in READINGS if name != "OpenFields" or self.game.has_secrets]
        return block(
            summary(f"The types of {escape(one_line(self.game.title))}.")
            + f"\npublic static class {self.name}",
            summary("The name that creates the game."),
            f"public const string Name = {literal(self.game.name)};\n",
            summary("Gives the game's rows these types. Call it first, unless on .NET 5 or later."),
            "#if NET5_0_OR_GREATER",
            "[global::System.Runtime.CompilerServices.ModuleInitializer]",
            "#endif",
            "public static void Register() => Typing::GameTypes.Register(Name, Typed);\n",
            *(term_class(name, sort) for sort, name in self.terms.items()),
            *self.rows(),
            self.components(),
            *map(self.reading, readings),
        )


def source(game: Outline) -> Source:
    text = PREAMBLE + block("namespace TableRules.Games", Writer(game).game_class())
    banner = f"// <auto-generated>{game.banner()}</auto-generated>\n"
    return Source(f"{class_name(game)}.g.cs", banner, text)
