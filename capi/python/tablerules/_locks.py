"""Locks for the handles that belong to one thread at a time."""

import os
import threading
import weakref
from contextlib import AbstractContextManager


class Exclusive:
    """A base for a class that uses its handle only `with self._lock`.

    A signal's handler may take it again, to save a checkpoint, so the object must be whole
    wherever Python code runs.
    """

    _lock: AbstractContextManager[object]

    def _make_lock(self) -> None:
        self._lock = self._real_lock = threading.RLock()
        _ALL.add(weakref.ref(self, _ALL.discard))


class _Torn(AbstractContextManager[object]):
    """Stands for a lock whose holder stayed in the parent process, with its work half done."""

    def __enter__(self) -> None:
        raise RuntimeError("another thread was using this object when the process forked")

    def __exit__(self, *details: object) -> None:
        """Is never reached."""


# A WeakSet forgets in Python code, and a Ctrl-C that came then would be ignored.
_ALL: set[weakref.ref[Exclusive]] = set()


def _after_fork() -> None:
    for reference in _ALL.copy():
        if (owner := reference()) is None:
            continue
        if owner._real_lock.acquire(blocking=False):
            owner._real_lock.release()
        else:
            owner._lock = _Torn()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
