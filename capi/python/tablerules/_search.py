"""Bots."""

import copy
import secrets
import time
from collections.abc import Sequence
from typing import Any, cast

from tablerules import _native
from tablerules._errors import BadArgumentError
from tablerules._locks import Exclusive
from tablerules._native import Recall, Rng, View
from tablerules._slices import SLICE_SECONDS, slices


class Search(Exclusive):
    """A bot thinking about one decision. Slicing the work never changes its answer.

    `bot` is "random", "easy", "normal", "hard", "mcts" or "mcts:N". The viewer must be able to
    act. The search takes one draw from `rng`, and does not keep it. Its guesses agree with the
    viewer's `recall`. It takes at most `memory` bytes, from 256 KiB to 1 GiB, or else 4 MiB. A copy
    thinks its way to the same point, and goes on by itself.
    """

    def __init__(
        self,
        view: View,
        bot: str,
        rng: Rng,
        recall: Recall | None = None,
        *,
        memory: int | None = None,
    ) -> None:
        if not isinstance(rng, Rng):
            raise TypeError(f"rng must be an Rng, not {rng!r:.60}")
        try:
            luck = rng.save()
        except BadArgumentError:  # a secure one, whose draw a copy could not repeat
            luck = (rng := Rng(secrets.randbits(64))).save()
        self._plan = view, bot, luck, copy.copy(recall), memory
        rng.restore(self._begin().save())

    def _begin(self) -> Rng:
        """The library works without the GIL, so it gets only what no other thread has."""
        view, bot, luck, recall, memory = self._plan
        rng = Rng(0)
        rng.restore(luck)
        self._search = _native.Search(view, bot, rng, recall)
        if memory is not None:
            self._search.limit_memory(memory)
        self._make_lock()
        return rng

    def __getstate__(self) -> tuple[Any, int]:
        return self._plan, self.run(0)

    def __setstate__(self, saved: tuple[Any, int]) -> None:
        (view, bot, luck, recall, *memory), left = saved
        self._plan = view, bot, luck, recall, memory[0] if memory else None  # 1.1 stored none
        self._begin()
        self.run(self.run(0) - left)

    def run(self, iterations: int | None = None) -> int:
        """Thinks for up to `iterations` more, or to the end, and gives the number left."""
        if iterations is not None and iterations < 0:
            raise BadArgumentError(f"iterations must be from 0, not {iterations}")
        with self._lock:
            left = self._search.run(0)
            for size in slices(left if iterations is None else min(iterations, left), least=16):
                left = self._search.run(size)
            return left

    def run_for(self, milliseconds: float) -> int:
        """Thinks for as long as fits in that time, and for a moment at least. See `run`."""
        longest = SLICE_SECONDS * 1000
        end = time.perf_counter() * 1000 + milliseconds
        with self._lock:
            while milliseconds > longest:
                left = self._search.run_for(longest)
                milliseconds = end - time.perf_counter() * 1000
                if left == 0 or milliseconds <= 0:
                    return left
            return self._search.run_for(milliseconds)

    def best(self) -> int:
        """The best action so far. It is always legal."""
        with self._lock:
            return self._search.best()

    def stats(self) -> list[dict[str, Any]]:
        """The actions that it has tried, the likeliest first.

        Each has its `action`, its `visits`, its `value` from 0 (the worst ending) to 1, and the
        `probability` that it is chosen.
        """
        with self._lock:
            return cast("list[dict[str, Any]]", self._search.stats())

    def hint(self, names: Sequence[str] = ()) -> dict[str, Any]:
        """The likeliest `action` so far, and why, as English `text` and as a `message`."""
        with self._lock:
            return self._search.hint(names)


def choose_action(
    view: View, bot: str, rng: Rng, recall: Recall | None = None, *, memory: int | None = None
) -> int:
    """A bot's whole decision, as a simulation makes it. See `Search`."""
    search = Search(view, bot, rng, recall, memory=memory)
    search.run()
    return search.best()
