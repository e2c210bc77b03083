"""A game as a network takes it."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablerules import _native
from tablerules._games import ObservationField, start_of
from tablerules._native import Game, View


class Encoding:
    """Features from 0 to 1, and compact actions, both from the viewer's side of the table.

    Attributes:
        game: The game that it is for.
        feature_size: The length of `features(view)`.
        action_count: The number of compact actions, and the length of `mask(view)`.
        layout: The named parts of the features, in order.
    """

    def __init__(self, game: Game) -> None:
        self.game = start_of(game).game
        self._handle = _native.Encoding(self.game)
        description = self._handle.describe()
        self.feature_size: int = description["feature_size"]
        self.action_count: int = description["action_count"]
        self.layout = {
            field["name"]: ObservationField(
                field["name"], field["offset"], field["size"], tuple(field["dimensions"]), 0, 1
            )
            for field in description["features"]
        }

    def features(self, view: View) -> NDArray[np.float32]:
        """What the viewer knows."""
        features = np.empty(self.feature_size, np.float32)
        self._handle.features(view, features)
        return features

    def mask(self, view: View) -> NDArray[np.bool_]:
        """True for each compact action that the viewer may take."""
        mask = np.empty(self.action_count, np.uint8)
        self._handle.mask(view, mask)
        return mask.view(np.bool_)

    def compact(self, view: View, action: int | str) -> int:
        """The compact action for an id, or its text. Raises IllegalMoveError."""
        return self._handle.compact(view, action)

    def expand(self, view: View, compact: int) -> int:
        """The id for a compact action. Raises IllegalMoveError."""
        return self._handle.expand(view, compact)

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoding, (self.game,)


@lru_cache(maxsize=16)
def encoding_of(game: Game) -> Encoding:
    """A shared one, since making it takes longer than a small search."""
    return Encoding(game)
