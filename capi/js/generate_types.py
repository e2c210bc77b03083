"""Writes the TypeScript that follows from elsewhere: the C header's functions and layouts, and each
game's rows, views and components from its own description and schemas.

    PYTHONPATH=build/python build/venv/bin/python capi/js/generate_types.py
"""

import argparse
import ctypes
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from textwrap import indent
from typing import Any

import tablerules

HERE = Path(__file__).resolve().parent
BANNER = "// Written by generate_types.py. Do not edit.\n\n"
# In WebAssembly all else takes 32 bits, pointers too.
WASM32: dict[str, Any] = {"char": ctypes.c_char, "uint64_t": ctypes.c_uint64}

Json = dict[str, Any]


def braces(lines: Iterable[str]) -> str:
    body = indent("\n".join(lines), "  ")
    return f"{{\n{body}\n}}" if body else "{}"


def record(members: dict[str, str]) -> str:
    return braces(f"readonly {name}: {kind};" for name, kind in members.items())


def key(name: str) -> str:
    return name if name.isidentifier() else f'"{name}"'


# The C ABI


def signature(result: str, name: str, inside: str) -> str:
    parameters = re.findall(r"(\w+\**) (\w+)\s*(?:,|$)", inside)
    listed = (f"{each}: {'bigint' if c == 'uint64_t' else 'number'}" for c, each in parameters)
    return f"{name}({', '.join(listed)}): {'void' if result == 'void' else 'number'};"


def layout(name: str, body: str) -> str:
    fields = [
        (field, WASM32.get(c_type, ctypes.c_int32) * int(length or 1))
        for c_type, field, length in re.findall(r"(\w+\*?) (\w+)(?:\[(\d+)\])?;", body)
    ]
    struct = type(name, (ctypes.Structure,), {"_fields_": fields})
    offsets = [f"{field}: {getattr(struct, field).offset}," for field, _ in fields]
    return f"export const {name} = {braces([*offsets, f'sizeof: {ctypes.sizeof(struct)},'])};"


def native(header: str) -> Iterator[str]:
    header = re.sub(r"(?s)/\*.*?\*/", "", header[: header.index("/* Learners.")])
    for name, value in re.findall(r"(TBR_\w+) = (-?\d+)", header):
        yield f"export const {name} = {value};"
    yield "\n// The offset of each field."
    for name, body in re.findall(r"typedef struct (\w+) \{([^}]*)\}", header):
        yield layout(name, body)
    declared = re.findall(r"(?m)^TBR_API ([\w *]+) (tbr_(?!module_)\w+)\(([^)]*)\);", header)
    yield f"\nexport interface Functions {braces(signature(*each) for each in declared)}"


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


def game_type(game: tablerules.Game) -> str:
    description = game.describe()
    rows = {
        vocabulary.removesuffix("s"): "".join(map(row_type, description[vocabulary]))
        for vocabulary in ("actions", "events", "refusals", "prompts")
    }
    documents = {
        "components": game.schema("components"),
        "derived": game.schema("derived"),
        "fields": game.schema("view")["properties"]["view"],
        "openFields": game.schema("snapshot")["properties"]["state"],
    }
    types = rows | {name: type_of(schema) for name, schema in documents.items()}
    return record(types).replace(": \n", ":\n")


def games() -> str:
    types = {key(name): game_type(tablerules.load(name)) for name in tablerules.game_names()}
    return f"/** The types of each game that ships. */\nexport interface Games {record(types)}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the generated part of the npm package.")
    parser.add_argument("--into", type=Path, default=HERE / "src/generated")
    into = parser.parse_args().into
    header = (HERE.parent / "tablerules.h").read_text(encoding="utf-8")
    for name, text in {"native": "\n".join(native(header)), "games": games()}.items():
        (into / f"{name}.ts").write_bytes(f"{BANNER}{text}\n".encode())


if __name__ == "__main__":
    main()
