"""Games in which Python functions hold some of the seats."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, cast

from tablerules._encoding import encoding_of
from tablerules._errors import BadArgumentError, Error
from tablerules._native import CHANCE, OVER, Record, Rng, State, View
from tablerules._policy import Policy, Turn, name_of
from tablerules._search import choose_action

Bot = str | Callable[[View, Rng], int | str]

# A game under way. It stops to ask a policy, is sent the compact action, and ends with its record.
_Playing = Generator[tuple[Policy, Turn], int, Record]

_GAMES_AT_ONCE = 512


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

    def play(
        self, starts: Iterable[tuple[int, State]], seed: int, rotate: bool
    ) -> Iterator[tuple[int, Record]]:
        """Numbered games as they end, with the seats and the streams that the library would use."""
        at_once = _GAMES_AT_ONCE if any(isinstance(bot, Policy) for bot in self.own) else 1
        to_come = (
            (number, self._game(start, seed, number, rotate), None) for number, start in starts
        )
        ready: list[tuple[int, _Playing, int | None]] = []
        while ready := [*ready, *islice(to_come, at_once - len(ready))]:
            waiting: dict[Policy, list[tuple[int, _Playing, Turn]]] = {}
            for number, game, action in ready:
                try:
                    policy, turn = next(game) if action is None else game.send(action)
                    waiting.setdefault(policy, []).append((number, game, turn))
                except StopIteration as end:
                    yield number, end.value
            ready = []
            for policy, games in waiting.items():
                actions = policy._choose([turn for _, _, turn in games])
                ready += [(*each[:2], action) for each, action in zip(games, actions, strict=True)]

    def _game(self, start: State, seed: int, number: int, rotate: bool) -> _Playing:
        game = start.game
        players = game.players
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
                continue
            try:
                if isinstance(bot, Policy):
                    compact = yield bot, Turn(view, rng, record)
                    record.append(encoding_of(game).expand(view, compact))
                else:
                    record.append(_answer_of(bot, view, rng))
            except Exception as error:
                line_up = ", ".join(_name(each) for each in bots)
                _blame(
                    error,
                    f"the bot {_name(bot)}, in seat {mover} at step {record.step_count + 1} of "
                    f"game {number} of {game.name} (seed {seed}; bots {line_up})",
                )
                raise
        return record

    def named(self, report: dict[str, Any]) -> dict[str, Any]:
        """The report with each function under its own name."""
        names = {name: name for name in report["by_bot"]}
        for index, bot in enumerate(self.own, 1):
            name = name_of(bot)
            names[f"own:{index}"] = f"{name} ({index})" if name in names.values() else name
        report["bots"] = [names[name] for name in report["bots"]]
        report["by_bot"] = {names[name]: side for name, side in report["by_bot"].items()}
        return report


def _name(bot: Bot) -> str:
    return bot if isinstance(bot, str) else name_of(bot)


def _answer_of(bot: Callable[[View, Rng], int | str], view: View, rng: Rng) -> int | str:
    action: Any = bot(view, rng)
    if not isinstance(action, str) and not hasattr(action, "__index__"):
        raise TypeError(f"a bot must give an action's id or its text, not {action!r:.60}")
    return cast("int | str", action)


def _blame(error: Exception, who: str) -> None:
    """Our own errors get it in their message. The bot's are its own, and only gain a note."""
    if isinstance(error, Error):
        error.message = f"{who}: {error.message}"
        error.args = (f"{who}: {error}",)
    else:
        vars(error).setdefault("__notes__", []).append(f"from {who}")  # add_note is new in 3.11
