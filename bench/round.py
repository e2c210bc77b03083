"""Times an author's round, in processor seconds: a draft beside an unoptimised full module."""

import argparse
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROJECT = """cmake_minimum_required(VERSION 3.22)
project(round LANGUAGES CXX)
set(TABLERULES_HEADERS_ONLY ON)
add_subdirectory("{root}" tablerules)
tablerules_add_game(full {folder})
tablerules_add_game(draft {folder} DRAFT)
"""


def seconds(*command: str | Path, fails: bool = False) -> float:
    before = os.times()
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    after = os.times()
    if (done.returncode != 0) != fails:
        raise SystemExit(done.stdout + done.stderr)
    return sum(after[2:4]) - sum(before[2:4])  # the children's user and system time


def measure(home: Path, folder: str, target: str, tool: Path) -> dict[str, float]:
    build = "cmake", "--build", str(home / "build"), "--target", target
    rules = home / folder / "game.hpp"
    text = rules.read_text()
    times = {"the first build": seconds(*build)}
    rules.write_text(text + "inline int mistake() { return undeclared; }\n")
    times["a build that fails"] = seconds(*build, fails=True)
    rules.write_text(text)
    times["a build after an edit"] = seconds(*build)
    checking = "--module", str(home / f"build/{target}.so"), "check", folder.replace("_", "-")
    times["that build and `check`"] = times["a build after an edit"] + seconds(tool, *checking)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="one of examples/games")
    parser.add_argument("--tool", type=Path, default=ROOT / "build/bin/tablerules")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = shutil.copytree(ROOT / "examples/games", Path(scratch, "games"))
        (home / "CMakeLists.txt").write_text(PROJECT.format(root=ROOT, folder=options.folder))
        settings = "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_CXX_COMPILER_LAUNCHER="
        seconds("cmake", "-S", home, "-B", home / "build", "-GNinja", *settings)
        full, draft = (measure(home, options.folder, of, options.tool) for of in ("full", "draft"))
    print("| Processor seconds for | Full, unoptimised | Draft | Ratio |\n|---|---|---|---|")
    for row, usual in full.items():
        print(f"| {row} | {usual:.1f} | {draft[row]:.1f} | {draft[row] / usual:.2f} |")


if __name__ == "__main__":
    main()
