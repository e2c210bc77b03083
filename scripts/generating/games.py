"""What the games of a built library say of themselves."""

import ctypes
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from generating.header import for_clients

Json = dict[str, Any]


def describe(library_path: Path, names: Sequence[str] = ()) -> list[Json]:
    """Each game's description, with its documents' schemas. No names means every game."""
    try:
        library = ctypes.CDLL(str(library_path.resolve()))
    except OSError as error:
        sys.exit(f"cannot load the library: {error}")
    return [_game(library, name) for name in names or _text(library.tbr_game_names).split()]


def _game(library: ctypes.CDLL, name: str) -> Json:
    game, constants = ctypes.c_void_p(), for_clients().constants
    if library.tbr_game_new(name.encode(), -1, b"", 0, ctypes.byref(game), None) != 0:
        sys.exit(f"the library has no game called {name}")

    def schema(document: str) -> Any:
        return json.loads(_text(library.tbr_game_schema, game, int(constants[document])))

    description: Json = json.loads(_text(library.tbr_game_describe, game))
    description["schemas"] = {
        "components": schema("TBR_COMPONENTS_SCHEMA"),
        "derived": schema("TBR_DERIVED_SCHEMA"),
        "fields": schema("TBR_VIEW_SCHEMA")["properties"]["view"],
        "openFields": schema("TBR_SNAPSHOT_SCHEMA")["properties"]["state"],
    }
    library.tbr_game_free(game)
    return description


def _text(function: Any, *arguments: object) -> str:
    length = ctypes.c_int32()
    function(*arguments, None, 0, ctypes.byref(length), None)
    text = ctypes.create_string_buffer(length.value + 1)
    if function(*arguments, text, len(text), ctypes.byref(length), None) != 0:
        sys.exit(f"{function.__name__} failed")
    return text.value.decode()
