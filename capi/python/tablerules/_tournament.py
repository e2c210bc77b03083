"""Ratings for bots, the caller's among them. The library says which games to play."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from typing import Any

from tablerules import _native
from tablerules._errors import BadArgumentError
from tablerules._games import check_seed, start_of
from tablerules._native import CHANCE, Game, Record, State
from tablerules._own_bots import Bot, LineUp
from tablerules._simulation import Simulation, simulate
from tablerules._slices import slices

# A game's hash, its decisions, and a bit for each winner.
_Outcome = tuple[int, int, int]


def tournament(
    source: Game | State,
    games: int,
    *,
    bots: str | Sequence[Bot],
    seed: int = 0,
    threads: int = 1,
    progress: Callable[[int], object] | None = None,
) -> dict[str, Any]:
    """Plays a match between every two bots, and gives `tablerules tournament --json`.

    A match has `games` games, in pairs with the same luck and the seats swapped. Where they would
    repeat, each pair begins with a few random moves. A bot is a name, a function or a `Policy`.
    See `simulate` for the other arguments.
    """
    check_seed(seed)
    if games < 1:
        raise BadArgumentError(f"a match needs one game or more, not {games}")
    start = start_of(source)
    Simulation(start).totals(0, 0, threads=threads)  # refuses a bad number of threads
    entrants = _by_name(start, bots.split(",") if isinstance(bots, str) else bots)
    names = sorted(entrants)
    played: list[_Outcome] = []
    while "to_play" in (result := _native.standings(start, "\n".join(names), seed, games, played)):
        for wanted in result["to_play"]:
            starts = {
                number: reduce(State.apply, opening, start)
                for number, opening in enumerate(wanted["openings"], wanted["first"])
            }
            outcomes = {}
            for swap in (0, 1):
                sides = [wanted["bots"][(seat + swap) % 2] for seat in range(start.game.players)]
                line_up = [entrants[names[side]] for side in sides]
                for number, record in _play(starts, seed, line_up, threads):
                    outcomes[number, swap] = _outcome_of(record)
                    if progress:
                        progress(1)
            played += [outcomes[game] for game in sorted(outcomes)]
    return result


def _play(
    starts: dict[int, State], seed: int, bots: list[Bot], threads: int
) -> Iterator[tuple[int, Record]]:
    line_up = LineUp(bots)
    if line_up.own:
        yield from line_up.play(starts.items(), seed, rotate=False)
        return
    run, numbers = _native.Run(line_up.text(), seed, False), list(starts)
    with ThreadPoolExecutor(threads) as pool:
        each = pool.map if threads > 1 else map
        for size in slices(len(numbers), least=threads):
            some, numbers = numbers[:size], numbers[size:]
            yield from zip(some, each(run.record, [starts[n] for n in some], some), strict=True)


def _outcome_of(record: Record) -> _Outcome:
    decisions = sum(step[0] != CHANCE for step in record.steps)
    return hash(tuple(record.actions)), decisions, sum(1 << seat for seat in record.end.winners)


def _by_name(start: State, bots: Sequence[Bot]) -> dict[str, Bot]:
    entrants: dict[str, Bot] = {}
    for bot in bots:
        if isinstance(bot, str) and "," in bot:
            raise BadArgumentError(f"{bot!r} is more than one bot")
        name = simulate(start, 0, bots=[bot])["bots"][0].replace("\n", " ")
        if name in entrants:
            raise BadArgumentError(f"the bots have the name {name} twice")
        entrants[name] = bot
    return entrants
