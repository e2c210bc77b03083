"""What a client may say. Nothing of a client's is used before it has passed through here."""

import json
from dataclasses import dataclass
from typing import Any

BOTS = ("easy", "normal", "hard")
LONGEST_NAME = 24
TIMEOUTS = (0.1, 86400)


class RefusalError(Exception):
    """The client is told why, and nothing has changed."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None


@dataclass(frozen=True)
class Create:
    game: str
    options: str
    seats: list[Seat]
    timeout: float | None


@dataclass(frozen=True)
class Join:
    key: str


@dataclass(frozen=True)
class Move:
    """It names no seat, since the connection's key has settled that."""

    action: str
    ticket: int


def parse(frame: str | bytes) -> Create | Join | Move:
    try:
        message = json.loads(frame) if isinstance(frame, str) else None
    except (ValueError, RecursionError):
        message = None
    match message:
        case {"type": "join", "key": key, **rest} if not rest:
            return Join(text(key))
        case {"type": "move", "action": action, "ticket": ticket, **rest} if not rest:
            if type(ticket) is int and 0 <= ticket < 2**31:
                return Move(text(action), ticket)
        case {"type": "create", "game": game, "seats": [*seats], **rest}:
            if rest.keys() <= {"options", "timeout"}:
                options, timeout = text(rest.get("options", "")), seconds(rest.get("timeout"))
                return Create(text(game), options, [seat(each) for each in seats], timeout)
    raise RefusalError("bad-message", "that is not a well-formed create, join or move")


def text(value: Any) -> str:
    if isinstance(value, str) and value.isprintable():
        return value
    raise RefusalError("bad-message", "a field that takes printable text has something else")


def seconds(value: Any) -> float | None:
    least, most = TIMEOUTS
    if value is None or (type(value) in (int, float) and least <= value <= most):
        return None if value is None else float(value)
    raise RefusalError("bad-room", f"the timeout must be from {least} to {most} seconds, or null")


def seat(value: Any) -> Seat:
    match value:
        case {"name": str(name), **rest} if rest.keys() <= {"bot"}:
            if not (name.strip() and name.isprintable() and len(name) <= LONGEST_NAME):
                raise RefusalError("bad-room", f"a name has 1 to {LONGEST_NAME} printable letters")
            if (bot := rest.get("bot")) is None or bot in BOTS:
                return Seat(name, None if bot is None else str(bot))
    raise RefusalError("bad-room", f"a seat has a name, and perhaps a bot: {', '.join(BOTS)}")
