"""Locks for the handles that belong to one thread at a time."""

import os
import threading
from contextlib import AbstractContextManager
from weakref import WeakSet


class Exclusive:
    """A base for a class that uses its handle only `with self._lock`."""

    _lock: AbstractContextManager[object]

    def _make_lock(self) -> None:
        self._lock = self._real_lock = threading.Lock()
        _ALL.add(self)


class _Torn(AbstractContextManager[object]):
    """Stands for a lock whose holder stayed in the parent process, with its work half done."""

    def __enter__(self) -> None:
        raise RuntimeError("another thread was using this object when the process forked")

    def __exit__(self, *details: object) -> None:
        """Is never reached."""


_ALL: WeakSet[Exclusive] = WeakSet()


def _after_fork() -> None:
    for owner in _ALL:
        if owner._real_lock.locked():
            owner._lock = _Torn()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
