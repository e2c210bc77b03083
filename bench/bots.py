"""Holds the bots to their targets: fairness, exploitability, strength and levels."""

import argparse
import math
import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import page
import rivals

import tablerules as tr

Row = tuple[str, str, str]
THREADS = os.cpu_count() or 1


def interval(share: float, games: int, z: float = 1.96) -> str:
    """Wilson's, which errs on the wide side where wins are shared."""
    centre = (share * games + z * z / 2) / (games + z * z)
    reach = z * math.sqrt(games * share * (1 - share) + z * z / 4) / (games + z * z)
    return f"{share:.0%} ({abs(centre - reach):.0%} to {centre + reach:.0%})"


def duel(name: str, ours: str | rivals.Player, theirs: str | rivals.Player, games: int) -> str:
    return interval(won(name, [ours, theirs] * (tr.load(name).players // 2), games), games)


def won(name: str, bots: Sequence[str | rivals.Player], games: int) -> float:
    """The first bot's share of the wins, with its share of the draws."""
    with ProcessPoolExecutor(THREADS) as pool:
        return sum(pool.map(partial(won_in, name, bots), range(games))) / games


def won_in(name: str, bots: Sequence[str | rivals.Player], number: int) -> float:
    report = tr.simulate(tr.load(name), 1, first=number, bots=bots, rotate=True)
    side = next(iter(report["by_bot"].values()))
    return float(side["wins"] + report["draws"] * side["seats"] / len(bots))


def seats(games: int) -> Iterator[Row]:
    games *= 20
    for name in ("goofspiel", "turn-the-tide"):
        report = tr.simulate(tr.load(name), games, bots="mcts:300", threads=THREADS)
        shares = ", ".join(interval(seat["rate"], games, 2.576) for seat in report["win_rates"])
        yield f"{name}: each seat, `mcts:300` in all, at 99%", shares, "even"


def exploits(games: int) -> Iterator[Row]:
    yield "goofspiel, four cards: a best response", f"{rivals.best_response(4):.0%}", "58% at most"
    yield "goofspiel: the guesser", duel("goofspiel", rivals.guesser, "mcts", games), "55% at most"
    yield "blob-ball: the runner", duel("blob-ball", rivals.runner, "mcts", games), "15% at most"
    share = won("primordial-soup", [rivals.saver, *["mcts"] * 3], games)
    yield "primordial-soup: saving for `struggle`, one seat", interval(share, games), "30% at most"


def thinking(games: int) -> Iterator[Row]:
    for name in tr.game_names():
        yield f"{name}: `hard` against its policy", duel(name, "hard", "mcts:1", games), "70%"
        for less in (100, 1000):
            share = duel(name, f"mcts:{10 * less}", f"mcts:{less}", games)
            yield f"{name}: `mcts:{10 * less}` against `mcts:{less}`", share, "55%"


def levels(games: int) -> Iterator[Row]:
    for name in tr.game_names():
        for better, worse in (("normal", "easy"), ("hard", "normal")):
            yield f"{name}: `{better}` against `{worse}`", duel(name, better, worse, games), "70%"
        for skill in range(0, 100, 20):
            share = duel(name, f"skill:{skill + 20}", f"skill:{skill}", games)
            yield f"{name}: `skill:{skill + 20}` against `skill:{skill}`", share, "over 50%"


def times(games: int) -> Iterator[Row]:
    for name in tr.game_names():
        before = time.process_time()
        report = tr.simulate(tr.load(name), 1 + games // 50, bots="mcts")
        seconds = (time.process_time() - before) / report["decisions"]
        yield f"{name}: processor time for a move", f"{1000 * seconds:.0f} ms", "100 ms at most"


def main() -> None:
    sections: dict[str, Callable[[int], Iterator[Row]]] = {
        each.__name__: each for each in (seats, exploits, thinking, levels, times)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(sections)} (default: all)")
    parser.add_argument("--games", type=int, default=100, help="for each row (default: 100)")
    args = parser.parse_args()
    if unknown := set(args.sections) - set(sections):
        parser.error(f"there is no section {unknown.pop()}")
    print(page.table(["test", "measured", "target"], []), end="")
    for section in args.sections or sections:
        for row in sections[section](args.games):
            print("| " + " | ".join(row) + " |", flush=True)


if __name__ == "__main__":
    main()
