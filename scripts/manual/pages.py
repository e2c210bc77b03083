"""The written pages as the site takes them, with a page for each source file that they link."""

import os
import re
from pathlib import Path

LINK = re.compile(r"(?<=\]\()(?!https?:|#)[^)#\s]+")
LEXERS = {".h": "c", ".hpp": "cpp", ".cs": "csharp", ".mjs": "js", ".txt": "text"}
PLAIN = (".c", ".cmake", ".cpp", ".css", ".html", ".js", ".json", ".lua", ".py", ".toml", ".ts")
PICTURES = (".png", ".svg")
UNLISTED = "---\norphan: true\nnosearch: true\n---\n"


def contents(readme: str) -> dict[str, list[str]]:
    """The sidebar is the README's table of pages: each row's first cell, and what the row links."""
    table = readme.partition("\n## The manual\n")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| ([^|]+) \|(.*\]\(.*)$", table, re.M)
    return {heading: LINK.findall(links) for heading, links in rows}


class Pages:
    """Every file of the site's source, found by following links from the README."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.files: dict[Path, bytes] = {}
        self.listed = {root / "README.md"}
        for links in contents((root / "README.md").read_text(encoding="utf-8")).values():
            self.listed.update(root / link for link in links)
        for page in [*sorted(self.listed), *sorted(root.glob("docs/**/*.md"))]:
            self._add(page)

    def _add(self, path: Path) -> Path:
        """Gives the file that stands for `path`."""
        if (path / "README.md").exists():
            path /= "README.md"
        place = self._place(path)
        if place not in self.files:
            self.files[place] = b""  # pages link one another
            self.files[place] = path.read_bytes() if path.suffix in PICTURES else self._page(path)
        return place

    def _place(self, path: Path) -> Path:
        place = path.relative_to(self.root)
        if place == Path("README.md"):
            return Path("index.md")
        return place if place.suffix in (".md", *PICTURES) else Path(f"{place}.md")

    def _page(self, path: Path) -> bytes:
        if path.suffix != ".md":
            return (UNLISTED + self._listing(path)).encode()

        def relinked(link: re.Match[str]) -> str:
            target = (path.parent / link[0]).resolve()
            if not target.exists():
                return link[0]  # Sphinx reports it
            return Path(os.path.relpath(self.root / self._add(target), path.parent)).as_posix()

        # Sphinx reports a page of the manual that the README leaves out.
        is_manual = path in self.listed or path.is_relative_to(self.root / "docs")
        text = LINK.sub(relinked, path.read_text(encoding="utf-8"))
        return (text if is_manual else UNLISTED + text).encode()

    def _listing(self, path: Path) -> str:
        page = f"# `{path.relative_to(self.root).as_posix()}`\n\n"
        if path.is_file():
            return page + fenced(path)
        for file in sorted(path.rglob("*")):
            if file.suffix in (*LEXERS, *PLAIN) and not {"bin", "obj"} & set(file.parts[-4:]):
                page += f"## `{file.relative_to(path).as_posix()}`\n\n{fenced(file)}"
        return page


def fenced(file: Path) -> str:
    lexer = file.suffix[1:] if file.suffix in PLAIN else LEXERS.get(file.suffix, "text")
    lexer = "cmake" if file.name == "CMakeLists.txt" else lexer
    return f"``````{lexer}\n{file.read_text(encoding='utf-8').rstrip()}\n``````\n\n"
