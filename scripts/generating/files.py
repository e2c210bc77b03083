"""Generated files, in folders that may hold other people's files too."""

import sys
import tempfile
from pathlib import Path

# What each file should hold, or None where it should be gone.
Files = dict[Path, str | None]


def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else ""


def signed(banner: str, texts: dict[Path, str]) -> Files:
    """Puts the banner above each text. A file in the way that lacks it is not ours to replace."""
    for path in texts:
        if (path.exists() or path.is_symlink()) and not text_of(path).startswith(banner):
            sys.exit(f"{path} is in the way, and was not generated: move it, or use another folder")
    return {path: banner + text for path, text in texts.items()}


def stale(files: Files) -> Files:
    return {path: text for path, text in files.items() if text_of(path) != (text or "")}


def write(files: Files) -> None:
    for path, text in stale(files).items():
        if text is None:
            path.unlink()
            continue
        # A game's page holds prose too, so it is replaced whole or not at all.
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            fresh = Path(scratch, path.name)
            fresh.write_bytes(text.encode())
            fresh.replace(path)
