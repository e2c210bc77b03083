"""A record, and the file that keeps it through a crash."""

import errno
import json
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path

from tablerules._errors import BadArgumentError, Error
from tablerules._native import Record

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


class JournalFile:
    """Opens the game in a file or, given a record, starts a file that must not exist yet.

    Opening changes nothing, and passes over a last line that a crash tore. A `with` block saves
    when it ends, unless by an exception. The file is open only during a call.

    Attributes:
        path: The file, with symbolic links resolved.
        record: The game. Change it and call `save`. To give up steps that are not saved, put a copy
            from before them in its place.
    """

    def __init__(self, path: str | os.PathLike[str], record: Record | None = None) -> None:
        self.path = Path(os.path.realpath(path))
        self._is_name_synced = record is not None  # an earlier writer may have crashed before that
        if record is None:
            self._found = self.path.read_bytes()  # what the file held when last seen
            record, self._text = _resume(self._found)  # and what it should hold
        else:
            self._found = self._text = record.journal().encode()
            _create(self.path, self._text)
        self.record = record
        self._journal = record.journal().encode()  # the same lines, as the library spells them

    def __enter__(self) -> "JournalFile":
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        if kind is None and self.record.journal().encode() != self._journal:
            self.save()

    def save(self) -> None:
        """Returns once the disk has every step, undo and note, in a file private to its owner.

        The file keeps its comments and its spelling. UTF-16 becomes UTF-8, and a plain record
        becomes a journal.

        Raises:
            OSError: The disk refused, or the file is gone, or someone else has changed it. No
                step is lost or half written, and a later call writes what this one did not.
        """
        with _locked(self.path) as file:
            journal = self.record.journal().encode()
            if not journal.startswith(self._journal):
                raise BadArgumentError(f"the record does not continue the game in {self.path}")
            text = self._text + journal[len(self._journal) :]
            self._write(file, text)
            self._journal, self._found, self._text = journal, text, text

    def _write(self, file: FileIO, text: bytes) -> None:
        found = file.readall()
        is_unchanged = found == self._found
        if not (is_unchanged or text.startswith(found) or found.startswith(text)):
            raise _changed(self.path)
        status = os.fstat(file.fileno())
        if not os.path.samestat(status, self.path.stat()):  # replaced while we awaited the lock
            raise _changed(self.path)
        if status.st_mode & 0o077:
            with suppress(PermissionError):  # it is another user's, or the disk has no modes
                self.path.chmod(status.st_mode & 0o700)
        self._sync_name()

        if is_unchanged and found != self._text and found.startswith(self._text):  # a torn line
            file.truncate(len(self._text))
            found = self._found = self._text
        if text.startswith(found):
            # A write whose sync failed may never reach the disk, so it is made again.
            _write_from(file, min(len(found), len(self._text)), text, undo_to=len(found))
        elif found.startswith(text):
            _sync(file.fileno())
        else:
            with _draft(self.path, text) as draft:
                if sys.platform == "win32":
                    file.close()  # which cannot replace an open file
                draft.replace(self.path)
            self._is_name_synced = False
            self._sync_name()

    def _sync_name(self) -> None:
        if not self._is_name_synced:
            _sync_folder(self.path.parent)
            self._is_name_synced = True


def _resume(data: bytes) -> tuple[Record, bytes]:
    """The game in a file, and a text with all that the file says, which new lines can follow."""
    if not (encoding := json.detect_encoding(data)).startswith("utf-8"):
        Record.parse(data, recover=True)  # for its error, if this is not text
        data = data.decode(encoding).encode()
    data = data.rstrip(b"\0")  # which a power cut may leave
    record = Record.parse(data, recover=True)
    journal = record.journal().encode()
    if data == journal:
        return record, data

    # A last step that has its semicolon is whole, though an editor has dropped its line end.
    ended = data if data.endswith(b"\n") else data + b"\n"
    if (whole := _as_journal(ended)) and whole.notes == record.notes:
        return whole, ended
    less_torn = b"".join(data.rstrip().splitlines(keepends=True)[:-1])
    if (whole := _as_journal(less_torn)) and whole.journal() == record.journal():
        return record, less_torn

    with suppress(Error):
        if data == record.text().encode():
            return record, journal
    lines = data.decode("utf-8-sig", "surrogateescape").splitlines()
    remarks = "".join(f"# {line}\n" for line in ["The file held this before:", *lines])
    return record, journal + remarks.encode(errors="surrogateescape")


def _as_journal(text: bytes) -> Record | None:
    """Only a journal of whole lines can be followed by a torn one."""
    with suppress(Error):
        return Record.parse(text + b"1. chance", recover=True)
    return None


def _create(path: Path, text: bytes) -> None:
    """The file appears whole or not at all, and never in another's place."""
    with _draft(path, text) as draft:
        try:
            os.link(draft, path)
        except OSError:  # the name is taken, which `touch` then says, or the disk has no links
            path.touch(0o600, exist_ok=False)
            draft.replace(path)
    try:
        _sync_folder(path.parent)
    except OSError:
        path.unlink()
        raise


@contextmanager
def _draft(path: Path, text: bytes) -> Iterator[Path]:
    """A private file beside `path`, whose text is on the disk."""
    descriptor, name = tempfile.mkstemp(prefix=".journal-", dir=path.parent)
    try:
        with FileIO(descriptor, "r+") as file:
            _write_from(file, 0, text, undo_to=0)
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def _locked(path: Path) -> Iterator[FileIO]:
    with FileIO(path, "r+") as file:
        if sys.platform == "win32":
            file.seek(1 << 30)  # a locked byte cannot be read, and no journal reaches this one
            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
            file.seek(0)
        else:
            fcntl.flock(file, fcntl.LOCK_EX)
        yield file


def _write_from(file: FileIO, start: int, text: bytes, undo_to: int) -> None:
    try:
        file.seek(start)
        while start < len(text):
            start += os.write(file.fileno(), text[start:])
        _sync(file.fileno())
    except BaseException:
        with suppress(OSError):
            file.truncate(undo_to)
        raise


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # whose fsync leaves the data in the drive's cache
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    if sys.platform == "win32":  # which cannot open a folder
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        _sync(descriptor)
    except OSError as error:
        if error.errno != errno.EINVAL:  # some network disks cannot sync one
            raise
    finally:
        os.close(descriptor)


def _changed(path: Path) -> OSError:
    return OSError(f"someone else has changed {path} since it was opened; open it again")
