"""Games between bots, and the report on them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Any

from tablerules import _native
from tablerules._errors import BadArgumentError, OverLimitError
from tablerules._games import check_seed, start_of
from tablerules._native import Game, Record, State, Totals
from tablerules._network import add_bots, networks_named
from tablerules._own_bots import Bot, LineUp
from tablerules._policy import name_of
from tablerules._slices import slices


@dataclass(frozen=True)
class Simulation:
    """An endless numbered run of games. Game number i depends on these fields and on i alone.

    Attributes:
        source: A game, or the state that every game begins at.
        seed: From 0 to 2**64 - 1.
        bots: One for each seat or one for all, as a list or as text like "mcts,random". A
            function `f(view, rng)` that gives an action is a bot too, and so is a `Policy`. Their
            games take one thread.
        rotate: In game i, each bot sits i seats further clockwise.
        details: Also count lead changes and what the winners did, which is several times slower.
    """

    source: Game | State
    seed: int = 0
    bots: Bot | Sequence[Bot] = "random"
    rotate: bool = False
    details: bool = False

    def __getstate__(self) -> dict[str, Any]:
        """It carries the networks that its bots name, for another process to add."""
        return {**vars(self), "networks": networks_named(LineUp(self.bots).bots)}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        add_bots(saved.pop("networks", {}))
        vars(self).update(saved)

    def totals(
        self,
        first: int,
        count: int,
        *,
        threads: int = 1,
        progress: Callable[[int], object] | None = None,
    ) -> Totals:
        """Plays `count` games from number `first`. `progress` hears how many more are done."""
        check_range(first, count)
        start, run = start_of(self.source), self._run()
        if LineUp(self.bots).own:
            return self._totals_by_hand(first, count, progress)
        totals = run.totals(start, 0, 0, threads, self.details)
        for size in slices(count, least=threads):
            totals += run.totals(start, first, size, threads, self.details)
            first += size
            if progress:
                progress(size)
        return totals

    def report(self, totals: Totals) -> dict[str, Any]:
        """The designer's report on totals of this simulation, or of others with another seed."""
        return LineUp(self.bots).named(self._run().report(start_of(self.source).game, totals))

    def record(self, number: int) -> Record:
        """The record of one game."""
        check_range(number, 1)
        start, run, line_up = start_of(self.source), self._run(), LineUp(self.bots)
        if line_up.own:
            return next(line_up.play([(number, start)], self.seed, self.rotate))[1]
        return run.record(start, number)

    def _totals_by_hand(
        self, first: int, count: int, progress: Callable[[int], object] | None
    ) -> Totals:
        if self.details:
            raise BadArgumentError("details are counted only for the library's own bots")
        totals, run = Simulation(self.source).totals(0, 0), self._run()
        starts = zip(range(first, first + count), repeat(start_of(self.source)))
        for number, record in LineUp(self.bots).play(starts, self.seed, self.rotate):
            totals += run.totals_of(record, number)
            if progress:
                progress(1)
        return totals

    def _run(self) -> _native.Run:
        check_seed(self.seed)
        line_up = LineUp(self.bots)
        # Totals keep the functions' names, so that those of different functions do not add up.
        names = {
            f"own:{number}": "=" + name_of(bot).replace(",", " ")
            for number, bot in enumerate(line_up.own, 1)
        }
        bots = ",".join(bot + names.get(bot, "") for bot in line_up.text().split(","))
        return _native.Run(bots, self.seed, self.rotate)


def check_range(first: int, count: int) -> None:
    """Raises unless every game in the range has a number."""
    if first < 0 or count < 0:
        raise BadArgumentError(f"cannot play {count} games from number {first}")
    if first + count > 2**64:
        raise OverLimitError("the last game's number does not fit in 64 bits")


def simulate(
    source: Game | State,
    games: int,
    *,
    seed: int = 0,
    bots: Bot | Sequence[Bot] = "random",
    rotate: bool = False,
    details: bool = False,
    first: int = 0,
    threads: int = 1,
    progress: Callable[[int], object] | None = None,
) -> dict[str, Any]:
    """Plays games and gives the report of `tablerules simulate --json`, without the seconds.

    The number of threads never changes it. See `Simulation` for the other arguments.
    """
    run = Simulation(source, seed, bots, rotate, details)
    return run.report(run.totals(first, games, threads=threads, progress=progress))
