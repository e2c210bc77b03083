"""Writes the npm package's types for each game that the Python package has."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts"))

from generating import files, games, typescript
from tablerules import _native

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--into", type=Path, default=typescript.FOLDER, help="the folder to write in"
    )
    into = parser.parse_args().into
    # The extension module leads to the library that it links.
    files.write(typescript.sources(games.describe(Path(_native.__file__)), into))
