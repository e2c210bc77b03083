"""Generated files, in folders that may hold other people's files too."""

import tempfile
from pathlib import Path
from typing import NamedTuple

Files = dict[Path, str]


class Source(NamedTuple):
    """A file to generate. Its banner is how a later run knows it."""

    name: str
    banner: str
    text: str


def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else ""


def signed(source: Source, folder: Path) -> Files:
    """The file under its banner. One in the way that lacks it is not ours to replace."""
    path = folder / source.name
    if path.is_symlink() or (path.exists() and not text_of(path).startswith(source.banner)):
        raise FileExistsError(
            f"{path} is in the way, and was not generated: move it, or use another folder"
        )
    return {path: source.banner + source.text}


def stale(files: Files) -> Files:
    return {path: text for path, text in files.items() if text_of(path) != text}


def write(files: Files) -> None:
    """Each is replaced whole or not at all."""
    for path, text in stale(files).items():
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            fresh = Path(scratch, path.name)
            fresh.write_bytes(text.encode())
            fresh.replace(path)
