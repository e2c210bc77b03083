"""Games that were built apart from the library."""

import os
from collections.abc import Callable
from importlib import metadata
from pathlib import Path

from tablerules import _native
from tablerules._errors import BadArgumentError

ENTRY_POINTS = "tablerules.games"

# Each is called with the name of a game that a module has added.
listeners: list[Callable[[str], None]] = []


def load_module(path: str | os.PathLike[str]) -> list[str]:
    """Runs a module's code, adds its games for the life of the process, and gives their names."""
    known = _native.game_names().split()
    names = _native.load_module(os.fspath(path)).split()
    for name in names:
        if name not in known:
            for listener in listeners:
                listener(name)
    return names


def announced() -> list[str]:
    """The games of the installed distributions, whether or not they are loaded."""
    return sorted(metadata.entry_points(group=ENTRY_POINTS).names)


def load_announced(name: str) -> bool:
    """Loads the game if a distribution announces it, or we carry it. The extension calls this."""
    entries = list(metadata.entry_points(group=ENTRY_POINTS, name=name))
    if len(entries) > 1:
        packages = " and ".join(entry.value for entry in entries)
        raise BadArgumentError(f"the game {name!r} is announced twice, in {packages}")
    for entry in entries:
        files = [path for folder in entry.load().__path__ for path in Path(folder).iterdir()]
        modules = [path for path in files if path.suffix in (".so", ".dll", ".dylib")]
        if not any(name in load_module(path) for path in sorted(modules)):
            raise BadArgumentError(f"the package {entry.value} has no module with {name!r}")
    # The package carries chess as a module, so that the library need not hold it.
    folder = Path(__file__).with_name("modules")
    carried = [] if entries else [path for path in folder.glob("*") if path.stem == name]
    for path in carried:
        load_module(path)
    return bool(entries or carried)
