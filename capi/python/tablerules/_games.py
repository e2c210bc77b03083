"""Choosing a game, and reading its description."""

import re
import weakref
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablerules import _native
from tablerules._errors import BadArgumentError, BadOptionError
from tablerules._modules import announced
from tablerules._native import Game, State

OptionValue = bool | int | str | Iterable[int | str]

# A WeakValueDictionary forgets in Python code, and a Ctrl-C that came then would be ignored.
_IN_USE: dict[State, weakref.ref[Game]] = {}


def game_names() -> list[str]:
    """The names that `load` knows, with those that installed distributions announce."""
    return list(dict.fromkeys([*_native.game_names().split(), *announced()]))


def load(name: str, /, **options: OptionValue) -> Game:
    """A game by name, such as `load("turn-the-tide", players=3)`.

    An underscore in a keyword stands for a hyphen in the option's name.
    """
    return shared(Game(name, ";".join(_setting(key, value) for key, value in options.items())))


def shared(game: Game) -> Game:
    """The one object for this game and its options. The extension module calls this too."""
    start = game.start()
    return _IN_USE.setdefault(start, weakref.ref(game, partial(_IN_USE.pop, start)))() or game


def _setting(keyword: str, value: OptionValue) -> str:
    key = keyword.replace("_", "-")
    words = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    text = " ".join(map(str, words))
    if separator := re.search(r"[;,\r\n]", key + text) or re.search("[=:]", key):
        raise BadOptionError(f"the option {key!r} may not hold {separator[0]!r}", key)
    return f"{key}={text}"


def start_of(source: Game | State) -> State:
    """Where games from `source` begin."""
    if isinstance(source, State):
        return source
    if isinstance(source, Game):
        return source.start()
    raise TypeError(f"expected a Game from tablerules.load(), or a State, not {source!r}")


def list_text(names: str | Sequence[str]) -> str:
    """A list of bots or seats as the C ABI takes it."""
    return names if isinstance(names, str) else ",".join(names)


@dataclass(frozen=True)
class ObservationField:
    """A named part of an observation. Each of its cells is from `min` to `max`."""

    name: str
    offset: int
    size: int
    dimensions: tuple[int, ...]
    min: int
    max: int

    def of(self, observations: NDArray[Any]) -> NDArray[Any]:
        """This field of one observation, or of an array of them, in its shape and with no copy."""
        cells = observations[..., self.offset : self.offset + self.size]
        return cells.reshape(observations.shape[:-1] + self.dimensions)


def observation_layout(game: Game) -> dict[str, ObservationField]:
    """The fields of the game's observations by name, in order."""
    return {
        field["name"]: ObservationField(**field | {"dimensions": tuple(field["dimensions"])})
        for field in game.describe()["observation"]
    }


def observation_bounds(game: Game) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    """The least and the most that each cell of an observation can be."""
    fields = observation_layout(game).values()
    sizes = [field.size for field in fields]
    low = np.repeat([field.min for field in fields], sizes).astype(np.int16)
    high = np.repeat([field.max for field in fields], sizes).astype(np.int16)
    return low, high


def library_path() -> Path:
    """The shared library with the C ABI that the installed package carries, for `ctypes`."""
    folder = Path(_native.__file__).parent
    for pattern in ("libtablerules.*", "tablerules.dll"):
        for path in folder.glob(pattern):
            return path
    raise FileNotFoundError(f"the tablerules library is not in {folder}")


def check_seed(seed: int) -> None:
    """Raises unless the seed fits the C ABI."""
    if not 0 <= seed < 2**64:
        raise BadArgumentError(f"the seed must be from 0 to 2**64 - 1, not {seed}")
