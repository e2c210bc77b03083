"""A game's types in TypeScript. They describe its JSON, so there is no code."""

from collections.abc import Iterable
from textwrap import indent

from tablerules.generate._files import Source
from tablerules.generate._names import Scope, literal, one_line, pascal
from tablerules.generate._outline import Json, Outline, item_of, sort_of


def braces(lines: Iterable[str]) -> str:
    body = indent("\n".join(lines), "  ")
    return f"{{\n{body}\n}}" if body else "{}"


def key(name: str) -> str:
    return name if name.isascii() and name.isidentifier() else literal(name)


def record(members: dict[str, str]) -> str:
    return braces(f"readonly {key(name)}: {kind};" for name, kind in members.items())


def value(domain: Json) -> str:
    """Names are plain strings, since options add to them: more spaces, or invented parts."""
    return "string" if sort_of(domain) else "number"


def group(parts: Json) -> str:
    return record({name: type_of(part) for name, part in parts.items()})


def type_of(shape: Json) -> str:
    match shape["kind"]:
        case "flag":
            return "boolean"
        case "value":
            return value(shape)
        case "maybe":
            return f"{value(shape)} | null"
        case "group":
            return group(shape["parts"])
        case "map":
            return braces([f"readonly [name: string]: {type_of(item_of(shape))};"])
    return f"ReadonlyArray<{type_of(item_of(shape))}>"


def row_type(kind: Json) -> str:
    members = {"kind": literal(kind["code"])}
    for about in kind["parameters"]:
        members[about["name"]] = value(about) + " | null" * about["secret"]
    listed = "; ".join(f"{key(name)}: {each}" for name, each in members.items())
    return f"\n  | Readonly<{{ {listed} }}>"


def game_type(game: Outline) -> str:
    rows = {
        vocabulary.removesuffix("s"): "".join(map(row_type, kinds)) or "never"
        for vocabulary, kinds in game.kinds.items()
    }
    documents = {
        "components": group(game.tables_in_json()),
        "derived": group(game.shapes["derived"]["parts"]),
        "fields": group(game.shapes["fields"]["parts"]),
        "openFields": group(game.shapes["open_fields"]["parts"]),
    }
    return record(rows | documents).replace(": \n", ":\n")


def source(game: Outline) -> Source:
    name = Scope(["Games", "Readonly", "ReadonlyArray"]).take(pascal(game.name))
    text = f"""
/** The rows, components, figures and fields of {one_line(game.title)}. */
export interface {name} {game_type(game)}

// With this file in a project, the package's classes know the game by its name.
declare module "tablerules" {{
  interface Games {{
    readonly {key(game.name)}: import("./{game.name}.js").{name};
  }}
}}
"""
    return Source(f"{game.name}.d.ts", f"// {game.banner()}\n", text)
