"""The API references that Sphinx does not make: Doxygen's of C, C++ and C#, and Deno's."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from manual import filters

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
GAME_FILES = ("game", "options", "state", "view", "moves", "prompts", "events", "refusals")
HEADERS = ("tablerules/*/*.hpp", *(f"tablerules/games/*/{name}.hpp" for name in GAME_FILES))


def write_references(site: Path, scratch: Path) -> None:
    """Each goes in a folder of its own under `site`."""

    def filtered(name: str, by: Callable[[str], str], top: str, *patterns: str) -> Path:
        for path in (path for pattern in patterns for path in (ROOT / top).glob(pattern)):
            copy = scratch / name / path.relative_to(ROOT / top)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(by(path.read_text(encoding="utf-8")), encoding="utf-8")
        (site / name).mkdir(parents=True, exist_ok=True)
        return scratch / name

    doxygen("C++", filtered("cpp", filters.c_or_cpp, "include", *HEADERS), site)
    c = filtered("c", filters.c_or_cpp, "capi", "tablerules.h")
    doxygen("C", c, site, "OPTIMIZE_OUTPUT_FOR_C = YES", "INLINE_SIMPLE_STRUCTS = YES")
    csharp = filtered("csharp", filters.csharp, "capi/dotnet", "*.cs")
    doxygen("C#", csharp, site, "SHOW_FILES = NO", "EXTRACT_ALL = NO", "HIDE_UNDOC_MEMBERS = YES")
    deno_doc(filtered("javascript", filters.typescript, "capi/js/src", "**/*.ts"), site)


def doxygen(language: str, sources: Path, site: Path, *settings: str) -> None:
    lines = [(HERE / "Doxyfile").read_text(encoding="utf-8"), *settings]
    lines += [f'HTML_EXTRA_STYLESHEET += "{HERE / "reference.css"}"']
    lines += [
        f'PROJECT_NAME = "tablerules for {language}"',
        f'HTML_OUTPUT = "{site / sources.name}"',
    ]
    subprocess.run(["doxygen", "-"], input="\n".join(lines), text=True, cwd=sources, check=True)


def deno_doc(sources: Path, site: Path) -> None:
    flags = ["--quiet", "--html", "--sloppy-imports", "--no-remote", "--name=tablerules"]
    subprocess.run(
        [
            sys.executable,
            "-m",
            "deno",
            "doc",
            *flags,
            f"--output={site / sources.name}",
            "index.ts",
        ],
        cwd=sources,
        env=os.environ | {"DENO_DIR": str(sources / ".deno"), "DENO_NO_UPDATE_CHECK": "1"},
        check=True,
    )
