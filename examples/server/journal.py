"""A record that is never ahead of its file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tablerules import Record


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.record = Record.parse(path.read_bytes(), recover=True)
        self.size = len(self.record.journal().encode())  # less a line that a crash tore

    @staticmethod
    def create(path: Path, record: Record) -> "Journal":
        """The file appears whole or not at all, and only its owner can read the cards in it."""
        draft = path.with_suffix(".new")
        draft.touch(mode=0o600)
        write_at(draft, 0, record.journal().encode())
        draft.rename(path)
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
        return Journal(path)

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Puts the steps that the block takes on the disk, or else takes them back."""
        steps = self.record.step_count
        try:
            yield
            if lines := self.record.journal(steps).encode():
                write_at(self.path, self.size, lines)
                self.size += len(lines)
        except Exception:
            if self.record.step_count != steps:
                self.record = Record.parse(self.record.journal().encode()[: self.size])
            raise


def write_at(path: Path, offset: int, data: bytes) -> None:
    with path.open("r+b") as file:
        file.truncate(offset)
        file.seek(offset)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
