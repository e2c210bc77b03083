"""What a client may say. Nothing of a client's is used before it has passed through here."""

import json
from dataclasses import dataclass
from typing import Any

BOTS = ("easy", "normal", "hard", *(f"skill:{skill}" for skill in range(101)))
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
    chance: Seat | None


@dataclass(frozen=True)
class Join:
    key: str


@dataclass(frozen=True)
class Move:
    """It names no seat, since the connection's key has settled that."""

    action: str
    ticket: int


@dataclass(frozen=True)
class Draw:
    """Chance's person leaves one draw to the computer, or all until a player is to move."""

    ticket: int
    all: bool


Message = Create | Join | Move | Draw


def parse(frame: str | bytes) -> Message:
    try:
        message = json.loads(frame) if isinstance(frame, str) else None
    except (ValueError, RecursionError):
        message = None
    match message:
        case {"type": "join", "key": key, **rest} if not rest:
            return Join(text(key))
        case {"type": "move", "action": action, "ticket": ticket, **rest} if not rest:
            if is_ticket(ticket):
                return Move(text(action), ticket)
        case {"type": "draw", "ticket": ticket, **rest} if rest.keys() <= {"all"}:
            if is_ticket(ticket) and type(rest.get("all", False)) is bool:
                return Draw(ticket, bool(rest.get("all")))
        case {"type": "create", "game": game, "seats": [*seats], **rest}:
            if rest.keys() <= {"options", "timeout", "chance"}:
                options, timeout = text(rest.get("options", "")), seconds(rest.get("timeout"))
                chance = dealer(rest.get("chance"))
                return Create(text(game), options, [seat(each) for each in seats], timeout, chance)
    raise RefusalError("bad-message", "that is not a well-formed create, join, move or draw")


def is_ticket(value: Any) -> bool:
    return type(value) is int and 0 <= value < 2**31


def text(value: Any) -> str:
    if isinstance(value, str) and value.isprintable():
        return value
    raise RefusalError("bad-message", "a field that takes printable text has something else")


def seconds(value: Any) -> float | None:
    least, most = TIMEOUTS
    if value is None or (type(value) in (int, float) and least <= value <= most):
        return None if value is None else float(value)
    raise RefusalError("bad-room", f"the timeout must be from {least} to {most} seconds, or null")


def dealer(value: Any) -> Seat | None:
    if value is None:
        return None
    if (found := seat(value)).bot:
        raise RefusalError("bad-room", "chance's seat is a person's, or else is left out")
    return found


def seat(value: Any) -> Seat:
    match value:
        case {"name": str(name), **rest} if rest.keys() <= {"bot"}:
            if not (name.strip() and name.isprintable() and len(name) <= LONGEST_NAME):
                raise RefusalError("bad-room", f"a name has 1 to {LONGEST_NAME} printable letters")
            if (bot := rest.get("bot")) is None or bot in BOTS:
                return Seat(name, None if bot is None else str(bot))
    raise RefusalError(
        "bad-room",
        "a seat has a name, and perhaps a bot: easy, normal, hard, or skill:0 to skill:100",
    )
