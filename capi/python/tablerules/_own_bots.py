"""Games in which Python functions hold some of the seats."""

from collections.abc import Callable, Sequence
from typing import Any

from tablerules._errors import BadArgumentError
from tablerules._native import CHANCE, OVER, Record, Rng, State, View
from tablerules._search import choose_action

Bot = str | Callable[[View, Rng], int | str]


class LineUp:
    """Bots by seat. The library knows each different function as "own:1", "own:2" and so on."""

    def __init__(self, bots: Bot | Sequence[Bot]) -> None:
        self.bots: list[Bot] = [bots] if isinstance(bots, str) or callable(bots) else list(bots)
        self.own: list[Bot] = []
        for bot in self.bots:
            if not isinstance(bot, str) and not callable(bot):
                raise BadArgumentError(f"a bot is a name or a function, not {bot!r}")
            if callable(bot) and bot not in self.own:
                self.own.append(bot)

    def text(self) -> str:
        """As the C ABI takes it."""
        return ",".join(
            bot if isinstance(bot, str) else f"own:{self.own.index(bot) + 1}" for bot in self.bots
        )

    def play(self, start: State, seed: int, number: int, rotate: bool) -> Record:
        """One numbered game, with the seats and the streams that the library would use."""
        players = start.game.players
        bots = self.bots * players if len(self.bots) == 1 else self.bots
        if len(bots) != players:
            raise BadArgumentError(f"there are {len(bots)} bots for {players} seats")
        streams = {mover: Rng.stream(seed, number, mover) for mover in (CHANCE, *range(players))}
        record = Record(start)
        while (mover := (state := record.end).to_move) != OVER:
            rng = streams[mover]
            if mover == CHANCE:
                record.append(state.random_action(rng))
                continue
            bot, view = bots[(mover - number * rotate) % players], state.view(mover)
            if isinstance(bot, str):
                recall = None if bot == "random" else record.recall(mover)
                record.append(choose_action(view, bot, rng, recall))
            else:
                record.append(bot(view, rng))
        return record

    def named(self, report: dict[str, Any]) -> dict[str, Any]:
        """The report with each function under its own name."""
        names = {name: name for name in report["by_bot"]}
        for index, bot in enumerate(self.own, 1):
            name = getattr(bot, "__name__", type(bot).__name__)
            names[f"own:{index}"] = f"{name} ({index})" if name in names.values() else name
        report["bots"] = [names[name] for name in report["bots"]]
        report["by_bot"] = {names[name]: side for name, side in report["by_bot"].items()}
        return report
