"""Writes the C# package's imports, and a typed class for each game of a library."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts"))

from generating import csharp, files, games

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path, help="the shared library")
    parser.add_argument("games", nargs="*", help="by default, all that the library has")
    parser.add_argument("--into", type=Path, default=csharp.FOLDER, help="the folder to write in")
    options = parser.parse_args()
    files.write(csharp.sources(games.describe(options.library, options.games), options.into))
