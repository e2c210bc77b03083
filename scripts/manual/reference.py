"""The API reference's pages: which sources each is made from."""

import re
from collections.abc import Iterable
from pathlib import Path

from manual.entries import CPP, CSHARP, PYTHON, TYPESCRIPT, C, Entry, Writer
from manual.read_cpp import read_cpp
from manual.read_csharp import read_csharp
from manual.read_python import read_python
from manual.read_typescript import read_typescript

FLOORS = ("core", "play", "text", "runtime")
GAME_FILES = ("options", "state", "view", "moves", "prompts", "events", "refusals")


def reference(root: Path) -> dict[str, str]:
    """Each page's Markdown, by its name."""
    return cpp_pages(root) | {
        "c": c_page(root),
        "python": python_page(root),
        "csharp": csharp_page(root),
        "javascript": javascript_page(root),
    }


def opening(title: str, guide: str) -> str:
    return f"# {title}\n\nFrom the source's comments. See [the guide](../docs/{guide}.md).\n\n"


def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def cpp_pages(root: Path) -> dict[str, str]:
    include, writer = root / "include/tablerules", Writer(CPP)
    pages = {}
    for floor in FLOORS:
        page = opening(f"C++ reference: {floor}", "cpp")
        for header in sorted((include / floor).glob("*.hpp")):
            entries = read_cpp(text_of(header))
            if any(entry.code for entry in entries):
                page += f"## {floor}/{header.name}\n\n{writer.text(entries, 3)}"
        pages[f"cpp-{floor}"] = page

    page = opening("C++ reference: games", "cpp")
    for game in sorted(path.parent for path in include.glob("games/*/game.hpp")):
        headers = [path for name in GAME_FILES if (path := game / f"{name}.hpp").exists()]
        types = types_in(entry for path in headers for entry in read_cpp(text_of(path)))
        page += f"## {game.name}\n\n" + writer.text(read_cpp(text_of(game / "game.hpp")), 3)
        page += writer.text(types, 3, f"{game.name}::")
    return pages | {"cpp-games": page}


def types_in(entries: Iterable[Entry]) -> list[Entry]:
    """A game's functions and constants are its rules' own business."""
    return [entry for entry in entries if {"struct", "enum", "using"} & set(entry.code.split())]


def c_page(root: Path) -> str:
    """A comment that stands alone begins a section, which its first few words name."""
    page, writer = opening("C reference", "c"), Writer(C)
    for entry in read_cpp(text_of(root / "capi/tablerules.h")):
        named = re.fullmatch(r"([A-Z]\w*(?: \w+){0,4})(?:[.:]\s+(.*))?", entry.comment, re.S)
        if named and not entry.code:
            page += f"## {named[1]}\n\n"
            entry.comment = re.sub(r"^\w", lambda letter: letter[0].upper(), named[2] or "")
        if entry.code or entry.comment:
            page += writer.text([entry], 3)
    return page


def python_page(root: Path) -> str:
    package, writer = root / "capi/python/tablerules", Writer(PYTHON)
    page = opening("Python reference", "python")
    page += "## tablerules\n\n" + writer.text(read_python(package / "__init__.py"), 3)
    for module in sorted(package.glob("[a-z]*.py")):
        page += f"## tablerules.{module.stem}\n\n"
        page += writer.text(read_python(module), 3, f"{module.stem}.")
    return page


def csharp_page(root: Path) -> str:
    files = (root / "capi/dotnet").glob("*.cs")
    types = [entry for path in files for entry in read_csharp(text_of(path))]
    types.sort(key=lambda entry: entry.names)
    return opening("C# reference", "csharp") + Writer(CSHARP).text(types, 2)


def javascript_page(root: Path) -> str:
    folder = root / "capi/js/src"
    lists = re.findall(r'\{([^}]*)\} from "\./(.*)\.js"', text_of(folder / "index.ts"))
    exports = [
        entry
        for names, file in lists
        for entry in read_typescript(text_of(folder / f"{file}.ts"))
        if entry.names[0] in re.findall(r"\w+", names)
    ]
    exports.sort(key=lambda entry: entry.names)
    return opening("JavaScript reference", "javascript") + Writer(TYPESCRIPT).text(exports, 2)
