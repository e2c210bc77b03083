"""A game's types in GDScript, over the dictionaries that the Godot addon gives.

Every class ends in a word such as "Event" or "Names", since none may share a name with Godot's own.
"""

import textwrap
from collections.abc import Iterator

from tablerules.generate._files import Source
from tablerules.generate._names import Scope, literal, one_line, pascal, snake
from tablerules.generate._outline import Json, Outline, Sort, item_of, sort_of

# The names that are Godot's or ours.
VARIABLES = """and as assert await bool break breakpoint class class_name const continue data elif
    else enum extends false float for func id if in int is match namespace not null of or pass
    preload return row script self signal static super trait true var void when while yield"""
CONSTANTS = "AABB CONNECT_DEFERRED CONNECT_PERSIST INF IP JSON JSONRPC NAN OS PI RID TAU UPNP"
CLASSES = "BaseRow Components Derived Fields InputEvent InputEventAction OpenFields"

PREAMBLE = """# gdlint: disable=max-file-lines,max-line-length,max-returns
class_name {name}
extends RefCounted
## The types of {title}.
##
## Where there is no value, or the viewer may not see it, a name is "" and a number is NONE.

const NAME := {game}
const NONE := TableGame.HIDDEN

@warning_ignore_start("shadowed_global_identifier", "shadowed_variable_base_class")
@warning_ignore_start("unsafe_call_argument")"""

BASE_ROW = """## An action, event, refusal or prompt.
class BaseRow:
\t## As the addon gave it, and as its labels take it.
\tvar row: Dictionary

\tfunc _init(data: Dictionary) -> void:
\t\trow = data"""

# A typed array cannot hold another, but it can hold a packed one.
PACKED = {"int": "PackedInt32Array", "String": "PackedStringArray"}


def suite(head: str, *lines: str) -> str:
    return f"{head}:\n" + textwrap.indent("\n".join(lines) or "pass", "\t")


def names_class(name: str, sort: Sort) -> str:
    scope = Scope(CONSTANTS.split(), "_VALUE")
    return suite(
        f"## The names under the default options.\nclass {name}",
        *(f"const {scope.take(snake(each).upper())} := {literal(each)}" for each in sort),
    )


def variables(keys: Json) -> dict[str, str]:
    scope = Scope(VARIABLES.split(), "_value")
    return {key: scope.take(snake(key)) for key in keys}


class Writer:
    def __init__(self, game: Outline) -> None:
        self.game = game
        self.name = pascal(game.name) + "Types"
        self.scope = Scope([self.name, *CLASSES.split()], "Type")
        self.classes = [
            names_class(self.scope.take(pascal(name) + "Names"), sort)
            for sort, name in game.sorts.items()
        ]

    def reader(
        self, shape: Json, name: str, source: str, depth: int = 1
    ) -> tuple[str, list[str], str]:
        """The type of a shape, statements that read one from `source`, and what then holds it."""
        kind = shape["kind"]
        plain, none = ("String", '""') if sort_of(shape) else ("int", "NONE")
        if kind in ("flag", "value"):
            return "bool" if kind == "flag" else plain, [], source
        if kind == "maybe":
            return plain, [], f"{none} if {source} == null else {source}"
        if kind == "group":
            name = self.scope.take(pascal(name) + "Fields")
            self.group(f"class {name}", shape["parts"])
            return name, [], f"{name}.new({source})"

        made, each = f"{name}_level{depth}", f"each{depth}"
        inner = f"{source}[{each}]" if kind == "map" else each
        item, steps, result = self.reader(item_of(shape), name, inner, depth + 1)
        element = item.partition("[")[0]
        if kind == "map":
            whole, empty = f"Dictionary[{plain}, {element}]", "{}"
            store = f"{made}[{each if sort_of(shape) else f'int({each})'}] = {result}"
        else:
            whole, empty = PACKED.get(item, f"Array[{element}]"), "[]"
            store = f"{made}.append({result})"
        loop = suite(f"for {each}: Variant in {source}", *steps, store)
        return whole, [f"var {made}: {whole} = {empty}", loop], made

    def group(self, head: str, parts: Json, method: str = "", *, is_row: bool = False) -> None:
        declared, reads = [], ["super(data)"] if is_row else []
        for key, variable in variables(parts).items():
            kind, steps, result = self.reader(parts[key], variable, f"data[{literal(key)}]")
            declared.append(f"var {variable}: {kind}")
            reads += [*steps, f"{variable} = {result}"]
        constructor = suite(f"func _init({'' if reads else '_'}data: Dictionary) -> void", *reads)
        sections = ["\n".join(declared), constructor, method]
        self.classes.append(suite(head, "\n\n".join(filter(None, sections))))

    def id_method(self, kind: Json) -> str:
        parameters = {about["name"]: about for about in kind["parameters"]}
        declared, row = ["p_game: TableGame"], [f'"kind": {literal(kind["code"])}']
        scope = Scope(["p_game"], "_value")
        for key, about in parameters.items():
            name = scope.take(f"p_{snake(key)}")
            declared.append(f"{name}: {'String' if sort_of(about) else 'int'}")
            row.append(f"{literal(key)}: {name}")
        return suite(
            f"## The id of this action in that game.\nstatic func id({', '.join(declared)}) -> int",
            f"return p_game.action_id({{{', '.join(row)}}})",
        )

    def rows(self, vocabulary: str) -> str:
        """Adds a class for each kind, and gives the function that chooses among them."""
        noun, cases = vocabulary.removesuffix("s"), []
        for kind in self.game.kinds[vocabulary]:
            name = self.scope.take(pascal(kind["code"]) + pascal(noun))
            parts = {
                about["name"]: about | {"kind": "maybe" if about["secret"] else "value"}
                for about in kind["parameters"]
            }
            head = f'## "{one_line(kind["wording"])}"\nclass {name} extends BaseRow'
            self.group(head, parts, self.id_method(kind) if noun == "action" else "", is_row=True)
            pattern = f"[{literal(kind['code'])}, {len(parts)}]"
            cases.append(suite(pattern, f"return {name}.new(row)"))
        return suite(
            f"## That {noun} as its own class, to test with [code]is[/code].\n"
            f"static func {noun}(row: Dictionary) -> BaseRow",
            *([suite('match [row.get("kind"), row.size() - 1]', *cases)] if cases else []),
            "return BaseRow.new(row)",
        )

    def document(self, name: str, about: str, parts: Json, source: str, call: str) -> None:
        method = suite(
            f"static func of(p_{source}: Table{pascal(source)}) -> {name}",
            f"return {name}.new(p_{source}.{call}())",
        )
        self.group(f"## {about}\nclass {name}", parts, method)

    def documents(self) -> None:
        parts = {name: shape["parts"] for name, shape in self.game.shapes.items()}
        about = "The components under a game's options."
        self.document("Components", about, self.game.tables_in_json(), "game", "components")
        about = "The figures that follow from a view."
        self.document("Derived", about, parts["derived"], "view", "derived")
        self.document("Fields", "The fields of a view.", parts["fields"], "view", "fields")
        if self.game.has_secrets:
            about = "The fields of the referee's view."
            self.document("OpenFields", about, parts["open_fields"], "view", "fields")

    def sections(self) -> Iterator[str]:
        title, game = one_line(self.game.title), literal(self.game.name)
        yield PREAMBLE.format(name=self.name, title=title, game=game)
        yield from map(self.rows, self.game.kinds)
        self.documents()
        yield BASE_ROW
        yield from self.classes


def source(game: Outline) -> Source:
    text = "\n\n\n".join(Writer(game).sections()) + "\n"
    return Source(f"{snake(game.name)}_types.gd", f"# {game.banner()}\n", text)
