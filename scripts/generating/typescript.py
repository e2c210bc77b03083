"""TypeScript: the C header's functions and layouts, and each game's rows, views and components."""

import ctypes
from collections.abc import Iterator
from typing import Any

from generating.header import ROOT, Field, Function, Header, for_clients
from tablerules.generate._files import Files, Source, signed
from tablerules.generate._outline import Outline
from tablerules.generate._typescript import braces, game_type, record

FOLDER = ROOT / "capi/js/src/generated"
BANNER = "// Written by scripts/generate. Do not edit.\n\n"
# In WebAssembly all else takes 32 bits, pointers too.
WASM32: dict[str, Any] = {"char": ctypes.c_char, "uint64_t": ctypes.c_uint64}


def signature(function: Function) -> str:
    wide = ("int64_t", "uint64_t")
    listed = ", ".join(
        f"{each.name}: {'bigint' if each.type + each.stars in wide else 'number'}"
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
    left_out = ("tbr_module_", "tbr_cells_")  # as in capi/wasm.cmake
    bound = (each for each in header.functions if not each.name.startswith(left_out))
    yield f"\nexport interface Functions {braces(map(signature, bound))}"


def sources(games: list[Outline]) -> Files:
    types = record({game.name: game_type(game) for game in games})
    about = "/** The types of each game by its name. A file from tablerules.generate adds one. */"
    functions = Source("native.ts", BANNER, "\n".join(native(for_clients())) + "\n")
    catalog = Source("games.ts", BANNER, f"{about}\nexport interface Games {types}\n")
    return signed(functions, FOLDER) | signed(catalog, FOLDER)
