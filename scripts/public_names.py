#!/usr/bin/env python3
"""Lists the public C++ names in include/public-names.txt; with --check, fails if that is stale.

A name is public if an installed header declares it at namespace scope, outside any `detail`. Each
is promised for good, so one may appear or go only with an edit to that list. clang reads the
headers: give it further flags, such as include paths, after `--`.
"""

import argparse
import difflib
import os
import re
import subprocess
import sys
from pathlib import Path

INCLUDE = Path(__file__).resolve().parents[1] / "include"
LIST = INCLUDE / "public-names.txt"

# In clang's dump of the syntax tree: the tree's lines, the sort of declaration, and all that
# follows the places in the source.
DECLARATION = re.compile(r"([|` -]*)(\w+)Decl 0x\w+ (.*?)<.*?> \S+:\d+ (.*)")
WORDS = {"referenced", "used", "constexpr", "consteval", "struct", "class", "union", "inline"}
UNNAMED = {"StaticAssert", "UsingDirective", "UsingShadow", "Empty", "CXXDeductionGuide"}


def syntax_tree(flags: list[str]) -> str:
    source = "".join(f'#include "{path}"\n' for path in sorted(INCLUDE.rglob("*.hpp")))
    command = [os.environ.get("CLANG", "clang++"), "-std=c++20", "-fsyntax-only", f"-I{INCLUDE}"]
    command += [*flags, "-fno-color-diagnostics", "-x", "c++", "-"]
    for flag in ("-ast-dump", "-ast-dump-filter=tablerules"):
        command += ["-Xclang", flag]
    return subprocess.run(
        command, input=source, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def public_names(tree: str) -> list[str]:
    names = set()
    scope: list[str] = []  # the namespaces around the line
    for line in tree.splitlines():
        depth = (len(line) - len(line.lstrip("|` -"))) // 2
        found = DECLARATION.match(line) if depth <= len(scope) else None
        if not found:
            continue
        _, sort, links, rest = found.groups()
        del scope[depth:]
        name = next((word for word in rest.split() if word not in WORDS), "").split("::")[-1]
        is_own = sort not in UNNAMED and "parent" not in links and not rest.startswith("implicit")
        if sort == "Namespace":
            scope.append(name)
        elif scope and "detail" not in scope and is_own and "Specialization" not in sort:
            names.add("::".join([*scope, name]))
    for path in INCLUDE.rglob("*.hpp"):
        if "detail" not in path.relative_to(INCLUDE).parts:
            names.update(re.findall(r"^#define (\w+)", path.read_text(encoding="utf-8"), re.M))
    return sorted(names)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("flags", nargs="*")
    arguments = parser.parse_args()
    names = public_names(syntax_tree(arguments.flags))
    if not arguments.check:
        LIST.write_text("".join(f"{name}\n" for name in names), encoding="utf-8")
        return 0
    listed = LIST.read_text(encoding="utf-8").splitlines()
    if names == listed:
        return 0
    print(
        *difflib.unified_diff(listed, names, LIST.name, "the headers", n=0, lineterm=""), sep="\n"
    )
    print("Move a new name into `detail`, or run scripts/public_names.py. No old name may go.")
    return 1


if __name__ == "__main__":
    sys.exit(main())
