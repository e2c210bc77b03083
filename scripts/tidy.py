#!/usr/bin/env python3
"""Runs clang-tidy on every file that build/ compiles.

Nearly all of its time goes on the headers that a file includes, so files are checked in groups, as
the build compiles them. The files made for each game are alike, so they make one group too. The
modules differ only in their game, so one is checked whole, and the other games together.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BUILD = Path(__file__).resolve().parents[1] / "build"
LINT = BUILD / "lint"


def groups() -> list[dict[str, str]]:
    """A compilation database with one entry for each group."""
    entries: dict[str, dict[str, str]] = {}
    members: dict[str, list[str]] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        file = entry["file"]
        if "site-packages" in file or "bench_native" in entry["command"]:
            continue
        per_game = re.search(r"/(rules|suite|cases)_\w+\.cpp$", file)
        key = str(LINT / f"{per_game[1]}.cpp") if per_game and file.startswith(str(BUILD)) else file
        if re.search(r"/module_(?!medley)\w+\.cpp$", file):
            key = str(LINT / "games.cpp")
            members.setdefault(key, []).append(Path(file).read_text().split('"')[1])
        else:
            members.setdefault(key, []).append(file)
        command = re.sub(r" --param=\S+", "", entry["command"].replace(file, key))  # g++'s alone
        entries[key] = entry | {"file": key, "command": command}
    for key, files in members.items():
        if key not in files:
            Path(key).write_text("".join(f'#include "{file}"\n' for file in files))
    return list(entries.values())


def is_clean(file: str) -> bool:
    command = ["clang-tidy", "-p", str(LINT), "--quiet", file]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


if __name__ == "__main__":
    LINT.mkdir(exist_ok=True)
    database = groups()
    (LINT / "compile_commands.json").write_text(json.dumps(database))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(is_clean, (entry["file"] for entry in database)))
    print(f"clang-tidy: {results.count(True)} of {len(results)} groups of files are clean")
    sys.exit(0 if results and all(results) else 1)
