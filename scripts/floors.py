#!/usr/bin/env python3
"""Fails if an include points up, or across to another game. docs/architecture.md has the map."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PUBLIC = "include/tablerules/"

# Lowest first.
FLOORS = [
    *(PUBLIC + name for name in ("core", "text", "play", "author", "games", "runtime")),
    *("src/" + name for name in ("base", "engine", "formats", "simulate", "learn", "check")),
    "capi",
]
# These are users like any other, so they include only their own files and the public ones.
USERS = ("src/tool/", "examples/")


def floor_of(path: str) -> int | None:
    return next((n for n, name in enumerate(FLOORS) if re.match(rf"{name}[/.]", path)), None)


def game_of(path: str) -> str | None:
    found = re.match(PUBLIC + r"games/(\w+)", path)
    return found[1] if found else None


def fault(path: str, included: str) -> str | None:
    """What is wrong with one file including another. Both are named from the root."""
    if user := next((name for name in USERS if path.startswith(name)), None):
        is_public = included.startswith((PUBLIC, "capi/tablerules.h"))
        is_open = included.startswith(user) or (is_public and "/detail/" not in included)
        return None if is_open else "is private"
    own, other = floor_of(path), floor_of(included)
    if own is None:
        return "is included from no known floor"
    if other is None or other > own:
        return "is on a higher floor"
    if game_of(path) and game_of(included) not in (None, game_of(path)):
        return "is another game's"
    return None


def faults(root: Path) -> Iterator[str]:
    for top in ("include", "src", "capi", "examples"):
        for file in sorted((root / top).rglob("*")):
            if not file.name.endswith((".hpp", ".cpp", ".h", ".c", ".cpp.in")):
                continue
            path = file.relative_to(root).as_posix()
            folders = (file.parent, root / "include", root / "src", root / "capi")
            for name in re.findall(r'^#\s*include ["<](.*)[">]', file.read_text("utf-8"), re.M):
                found = next((each / name for each in folders if (each / name).is_file()), None)
                if found and (why := fault(path, found.resolve().relative_to(root).as_posix())):
                    yield f"{path}: {name} {why}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(ROOT)) or None)
