"""Writes the types of a game's rows, views and components, for C#, TypeScript or GDScript."""

import argparse
import sys
from pathlib import Path

import tablerules
from tablerules.generate import _csharp, _gdscript, _typescript
from tablerules.generate._files import signed, write
from tablerules.generate._outline import Outline

LANGUAGES = {
    "csharp": _csharp.source,
    "typescript": _typescript.source,
    "gdscript": _gdscript.source,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tablerules.generate", description=__doc__)
    parser.add_argument("game", help="its name, such as turn-the-tide")
    parser.add_argument("--language", required=True, choices=LANGUAGES)
    parser.add_argument(
        "--into", required=True, type=Path, metavar="DIR", help="the folder to write one file in"
    )
    parser.add_argument(
        "--module", type=Path, metavar="FILE", help="the module that has the game; its code is run"
    )
    options = parser.parse_args()
    try:
        if options.module is not None:
            names = tablerules.load_module(options.module.absolute())
            if options.game not in names:
                sys.exit(f"{options.module} has {', '.join(names)}, and no game {options.game}")
        files = signed(LANGUAGES[options.language](Outline(options.game)), options.into)
        write(files)
    except (tablerules.Error, OSError) as error:
        sys.exit(str(error))
    print(*files)


if __name__ == "__main__":
    main()
