"""A network as a bot."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tablerules._encoding import encoding_of
from tablerules._errors import BadArgumentError
from tablerules._guided import GuidedSearch, Network
from tablerules._native import Record, Rng, View

Chooser = Callable[[NDArray[np.float32], NDArray[np.bool_]], ArrayLike]


class Turn(NamedTuple):
    """A decision, the random stream of its seat, and the game so far where that is known."""

    view: View
    rng: Rng
    record: Record | None = None


class Policy:
    """A bot that simulations and tournaments ask about many games at once.

    Args:
        function: From features and masks, with a row for each decision, to compact actions.
        name: What reports call it. By default, the function's name.
    """

    def __init__(self, function: Chooser, *, name: str | None = None) -> None:
        self.__name__ = name or name_of(function)
        self._decide: Callable[[Sequence[Turn]], ArrayLike] = partial(_ask, function)

    @classmethod
    def searching(
        cls, network: Network, iterations: int, *, name: str | None = None, **settings: Any
    ) -> "Policy":
        """One that plays by a `GuidedSearch` with these settings, and with its seat's luck."""
        policy = cls.__new__(cls)
        policy.__name__ = name or f"{name_of(network)}:{iterations}"
        policy._decide = partial(_search, network, iterations, settings)
        return policy

    def __call__(self, view: View, rng: Rng) -> int:
        """The id of its action in one decision."""
        return encoding_of(view.game).expand(view, self._choose([Turn(view, rng)])[0])

    def _choose(self, turns: Sequence[Turn]) -> list[int]:
        """Its compact actions, which may not be legal."""
        actions = np.asarray(self._decide(turns))
        if actions.shape != (len(turns),) or actions.dtype.kind not in "iu":
            raise BadArgumentError(
                f"{self.__name__} must give an integer for each of its {len(turns)} rows, "
                f"not {actions.dtype} in the shape {actions.shape}"
            )
        return list(actions.tolist())


def name_of(function: object) -> str:
    """What a report calls a function."""
    return getattr(function, "__name__", type(function).__name__)


def _ask(function: Chooser, turns: Sequence[Turn]) -> ArrayLike:
    encoding = encoding_of(turns[0].view.game)
    features = np.array([encoding.features(turn.view) for turn in turns])
    return function(features, np.array([encoding.mask(turn.view) for turn in turns]))


def _search(
    network: Network, iterations: int, settings: dict[str, Any], turns: Sequence[Turn]
) -> ArrayLike:
    views, rngs = [turn.view for turn in turns], [turn.rng for turn in turns]
    recalls = [record.recall(view.viewer) for view, _, record in turns if record is not None]
    search = GuidedSearch(views, iterations, rngs, recalls=recalls or None, **settings)
    return search.run(network).actions
