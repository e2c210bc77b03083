"""What is compared with what, and the target for each. Both sides always do the same work."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from statistics import geometric_mean

import othello_batches
import python_cases
import stockfish
from measures import ROOT, SECONDS, Measure, command, openspiel, ours

import tablerules

GAMES = tuple(tablerules.game_names())
SIZES = {"goofspiel-4x12": (4, 12), "goofspiel": (2, 13)}


@dataclass(frozen=True)
class Comparison:
    """Its ratio is our rate over theirs."""

    work: str
    against: str
    target: float | None
    theirs: Measure
    portable: Measure
    native: Measure | None = None
    game: str = ""  # where there is one such row for each game


def both(case: str, unit: str = "items_per_second") -> tuple[Measure, Measure]:
    return ours(case, unit), ours(case, unit, "native")


def mean_of(measures: Iterable[Measure]) -> Measure:
    """Geometric, so that the ratio of two means is the mean of their ratios."""
    kept = list(measures)
    return lambda: geometric_mean(measure() for measure in kept)


def their_goofspiel(players: int, cards: int) -> str:
    # Bidding in turn is OpenSpiel's faster form: the other lists every joint bid.
    game = f"goofspiel(players={players},num_cards={cards},points_order=random)"
    return f"turn_based_simultaneous_game(game={game})"


def peers() -> Iterator[Comparison]:
    for label, (players, cards) in SIZES.items():
        work = f"random Goofspiel games, {players} players and {cards} cards"
        theirs = openspiel("rollouts", their_goofspiel(players, cards), 3_000)
        yield Comparison(work, "OpenSpiel", 40, theirs, *both(f"{label}/playout", "games"))
    for game, count, target in ("othello", 300, 200), ("hearts", 2_000, 25):
        work, theirs = f"random {game.title()} games", openspiel("rollouts", game, count)
        yield Comparison(work, "OpenSpiel", target, theirs, *both(f"{game}/playout", "games"))
    work, theirs = "search iterations on Othello", openspiel("searches", "othello", 1)
    yield Comparison(work, "OpenSpiel's `MCTSBot`", 100, theirs, *both("othello/search"))

    game = their_goofspiel(4, 12)
    work, theirs = "Goofspiel copy and apply, 4 players", openspiel("children", game, 1_500)
    yield Comparison(work, "OpenSpiel's `Child`", 50, theirs, *both("goofspiel-4x12/apply"))
    work, theirs = (
        "Goofspiel list and advance from C, 4 players",
        openspiel("list_and_apply", game, 3_000),
    )
    yield Comparison(work, "OpenSpiel's C++", 15, theirs, ours("goofspiel-4x12/c_steps"))
    theirs, loop = (partial(f, SECONDS) for f in (python_cases.pyspiel_loop, python_cases.our_loop))
    yield Comparison("Goofspiel list and apply in Python", "`pyspiel`", 3, theirs, loop)
    work = "Othello steps in a batch of 1,024, from Python"
    yield Comparison(work, "Pgx", 20, othello_batches.pgx_steps, othello_batches.our_steps)


def chess() -> Iterator[Comparison]:
    positions = stockfish.standard_positions()
    theirs, tool = (
        mean_of(partial(count, each) for each in positions)
        for count in (stockfish.by_engine, stockfish.by_tool)
    )
    yield Comparison("chess perft in the tool", "Stockfish", 3.5, theirs, tool)
    bare, generic = (
        mean_of(ours(f"chess/{case}/{index}") for index in range(len(positions)))
        for case in ("bare", "perft")
    )
    yield Comparison("chess perft from the headers", "a bare loop", 0.95, bare, generic)
    work = "chess steps in a batch of 1,024 with features, from Python"
    yield Comparison(work, "a million a second", 3, lambda: 1e6, python_cases.chess_batch)


def games() -> Iterator[Comparison]:
    for game in GAMES:
        for work, case, against, other, target in [
            ("a batch step with observations", "batch", "its limit", "batch_limit", 0.5),
            ("a batch step with features", "features", "its limit", "features_limit", 0.5),
            ("resetting a slot", "reset", "a batch step", "batch", 0.5),
            ("setting a slot", "set", "a batch step", "batch", 0.5),
            ("copying a slot", "copy_slots", "a batch step", "batch", 0.5),
            ("resampling a slot", "resample", "a batch step", "batch", 0.5),
            ("loading a snapshot", "load", "saving it", "save", 0.5),
        ]:
            if case == "resample" and not python_cases.has_secrets(game):
                continue
            sides = ours(f"{game}/{other}"), ours(f"{game}/{case}")
            yield Comparison(work, against, target, *sides, game=game)

        plain, guided = (partial(python_cases.searches, game, each) for each in (False, True))
        yield Comparison("a guided search iteration", "a plain one", 0.5, plain, guided, game=game)

        work, library = "random steps in the shared library", ours(f"{game}/c_playout")
        headers = ours(f"{game}/playout", build="native")
        yield Comparison(work, "native headers", 0.8, headers, library, game=game)


def loops() -> Iterator[Comparison]:
    for build in ("portable", "native"):
        for label, (players, cards) in SIZES.items():
            work = f"random Goofspiel games, {players} players and {cards} cards, {build}"
            bare, generic = (
                ours(f"{label}/{case}", "games", build) for case in ("bare", "playout")
            )
            yield Comparison(work, "a bare loop", 0.7, bare, generic)
        bare, generic = (ours(f"othello/{case}", build=build) for case in ("bare", "perft"))
        yield Comparison(f"Othello perft, {build}", "a bare loop", 0.95, bare, generic)
    bound, loop = (partial(f, SECONDS) for f in (python_cases.ctypes_loop, python_cases.our_loop))
    yield Comparison("Goofspiel list and apply in Python", "`ctypes`", None, bound, loop)


def threads() -> Iterator[Comparison]:
    """By the clock, so these need an idle machine."""
    position = ROOT / "tests/games/turn_the_tide/perft/step-140.txt"
    for work, on_threads in {
        "simulate": partial(command, "games", "simulate", "turn-the-tide", "--games", 100_000),
        "perft": partial(command, "nodes", "perft", position, "--depth", 8),
    }.items():
        one, two = (on_threads("--threads", count) for count in (1, 2))
        yield Comparison(f"{work} on two threads", "one thread", 1.8, one, two)
    for size in (1024, 8192):
        one, two = (partial(python_cases.batch, SECONDS, size, count) for count in (1, 2))
        yield Comparison(f"a batch of {size:,} on two threads", "one thread", 1.8, one, two)
