"""TypeScript: the C header's functions and layouts, and each game's rows, views and components."""

import ctypes
from collections.abc import Iterable, Iterator
from pathlib import Path
from textwrap import indent
from typing import Any

from generating.files import Files, signed
from generating.games import Json
from generating.header import ROOT, Field, Function, Header, for_clients

FOLDER = ROOT / "capi/js/src/generated"
BANNER = "// Written by generate_types.py. Do not edit.\n\n"
# In WebAssembly all else takes 32 bits, pointers too.
WASM32: dict[str, Any] = {"char": ctypes.c_char, "uint64_t": ctypes.c_uint64}


def braces(lines: Iterable[str]) -> str:
    body = indent("\n".join(lines), "  ")
    return f"{{\n{body}\n}}" if body else "{}"


def record(members: dict[str, str]) -> str:
    return braces(f"readonly {name}: {kind};" for name, kind in members.items())


def key(name: str) -> str:
    return name if name.isidentifier() else f'"{name}"'


# The C ABI


def signature(function: Function) -> str:
    listed = ", ".join(
        f"{each.name}: {'bigint' if each.type + each.stars == 'uint64_t' else 'number'}"
        for each in function.parameters
    )
    return f"{function.name}({listed}): {'void' if function.result == 'void' else 'number'};"


def layout(name: str, members: list[Field]) -> str:
    fields = [
        (each.name, WASM32.get(each.type + each.stars, ctypes.c_int32) * int(each.length or 1))
        for each in members
    ]
    struct = type(name, (ctypes.Structure,), {"_fields_": fields})
    offsets = [f"{field}: {getattr(struct, field).offset}," for field, _ in fields]
    return f"export const {name} = {braces([*offsets, f'sizeof: {ctypes.sizeof(struct)},'])};"


def native(header: Header) -> Iterator[str]:
    for name, value in header.constants.items():
        yield f"export const {name} = {value};"
    yield "\n// The offset of each field."
    for name, members in header.structs.items():
        yield layout(name, members)
    bound = (each for each in header.functions if not each.name.startswith("tbr_module_"))
    yield f"\nexport interface Functions {braces(map(signature, bound))}"


# The games


def type_of(schema: Json) -> str:
    """Names are plain strings, since options add to them: more spaces, or invented parts."""
    if "anyOf" in schema:
        return " | ".join(map(type_of, schema["anyOf"]))
    if "enum" in schema:
        return "string"
    if schema["type"] == "array":
        return f"ReadonlyArray<{type_of(schema['items'])}>"
    if "propertyNames" in schema:
        value = type_of(next(iter(schema["properties"].values())))
        return record({"[name: string]": value})
    if schema["type"] == "object":
        return record({key(name): type_of(part) for name, part in schema["properties"].items()})
    return "number" if schema["type"] == "integer" else str(schema["type"])


def row_type(kind: Json) -> str:
    members = [f'kind: "{kind["code"]}"']
    for about in kind["parameters"]:
        value = ("string" if "names" in about else "number") + " | null" * about["secret"]
        members.append(f"{key(about['name'])}: {value}")
    return f"\n  | Readonly<{{ {'; '.join(members)} }}>"


def game_type(game: Json) -> str:
    rows = {
        vocabulary.removesuffix("s"): "".join(map(row_type, game[vocabulary]))
        for vocabulary in ("actions", "events", "refusals", "prompts")
    }
    types = rows | {name: type_of(schema) for name, schema in game["schemas"].items()}
    return record(types).replace(": \n", ":\n")


def sources(games: list[Json], folder: Path = FOLDER) -> Files:
    types = record({key(game["name"]): game_type(game) for game in games})
    texts = {
        "native.ts": "\n".join(native(for_clients())),
        "games.ts": f"/** The types of each game that ships. */\nexport interface Games {types}",
    }
    return signed(BANNER, {folder / name: f"{text}\n" for name, text in texts.items()})
