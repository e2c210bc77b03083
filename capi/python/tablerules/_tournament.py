"""Ratings for bots, the caller's among them."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any

from tablerules import _native
from tablerules._errors import BadArgumentError
from tablerules._games import start_of
from tablerules._native import Game, State
from tablerules._own_bots import Bot
from tablerules._simulation import simulate


def tournament(
    source: Game | State,
    games: int,
    *,
    bots: str | Sequence[Bot],
    seed: int = 0,
    threads: int = 1,
    progress: Callable[[int], object] | None = None,
) -> dict[str, Any]:
    """Has every pair of bots play the same games, and gives `tablerules tournament --json`.

    A bot is a name, a function or a `Policy`. See `simulate` for the other arguments.
    """
    game = start_of(source).game
    players = game.players
    if players < 2 or game.facts.payoff_kind == "shared":
        raise BadArgumentError("a tournament needs a game whose seats play against each other")
    if games < 1:
        raise BadArgumentError(f"each pair must play one game or more, not {games}")
    entrants = _by_name(source, bots.split(",") if isinstance(bots, str) else bots)
    names = sorted(entrants)

    # At a table of three or five, each has the spare seat in half of the games.
    swapped = games // 2 if players % 2 else 0
    meetings = [
        (pair, first, count)
        for a, b in combinations(names, 2)
        for pair, first, count in (((a, b), 0, games - swapped), ((b, a), games - swapped, swapped))
        if count
    ]
    run: dict[str, Any] = {"seed": seed, "rotate": True, "threads": threads, "progress": progress}
    seats = [(players + 1) // 2, players // 2]
    matches, rows = [], []
    for (a, b), first, count in meetings:
        line_up = [entrants[b if place % 2 else a] for place in range(players)]
        report = simulate(source, count, bots=line_up, first=first, **run)
        wins = report["by_bot"][a]["wins"] + report["draws"] * seats[0] / players
        matches.append({"bots": [a, b], "seats": seats.copy(), "wins": [wins, count - wins]})
        rows.append((names.index(a), names.index(b), seats[0], seats[1], count, min(wins, count)))

    numbers = iter(_native.rate(rows))
    ratings = {name: {key: next(numbers) for key in ("rating", "low", "high")} for name in names}
    ranked = dict(sorted(ratings.items(), key=lambda entry: -entry[1]["rating"]))
    return {"game": game.name, "seed": str(seed), "ratings": ranked, "matches": matches}


def _by_name(source: Game | State, bots: Sequence[Bot]) -> dict[str, Bot]:
    entrants: dict[str, Bot] = {}
    for bot in bots:
        if isinstance(bot, str) and "," in bot:
            raise BadArgumentError(f"{bot!r} is more than one bot")
        name = simulate(source, 0, bots=[bot])["bots"][0]
        if name in entrants:
            raise BadArgumentError(f"the bots have the name {name} twice")
        entrants[name] = bot
    if len(entrants) < 2:
        raise BadArgumentError("a tournament needs two bots or more")
    return entrants
