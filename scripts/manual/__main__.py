"""Usage: python -m manual FOLDER

Writes the site into FOLDER, and gives status 1 if a link is broken or a page is in no list.
"""

import sys
import tempfile
from pathlib import Path

from sphinx.cmd.build import build_main

from manual.pages import Pages, contents
from manual.reference import write_references

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


def site_source() -> dict[Path, bytes]:
    files = Pages(ROOT).files
    files[Path("reference/index.md")] = (HERE / "reference.md").read_bytes()
    sidebar = contents((ROOT / "README.md").read_text(encoding="utf-8"))
    sidebar["Reference"] = ["reference/index", "Python <reference/python/tablerules/index>"]
    for heading, pages in sidebar.items():
        lines = ["", "```{toctree}", ":hidden:", f":caption: {heading}", *pages, "```", ""]
        files[Path("index.md")] += "\n".join(lines).encode()
    return files


def main(site: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "source")
        for name, content in site_source().items():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).write_bytes(content)
        write_references(Path(site, "reference").resolve(), Path(scratch))
        folders = ["-c", str(HERE), "-d", f"{scratch}/doctrees", str(source), site]
        return build_main(["--quiet", "--fail-on-warning", *folders])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
