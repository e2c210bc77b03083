"""A network as a bot."""

import operator
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tablerules import _native
from tablerules._batch import BatchArrays
from tablerules._encoding import encoding_of
from tablerules._errors import BadArgumentError
from tablerules._guided import GuidedSearch, Network
from tablerules._native import Recall, Record, Rng, View

Chooser = Callable[[NDArray[np.float32], NDArray[np.bool_]], ArrayLike]


class Turn(NamedTuple):
    """A decision, the random stream of its seat, and what went before where that is known."""

    view: View
    rng: Rng
    past: Record | Recall | None = None


class Policy:
    """A bot that simulations, tournaments and batches ask about many games at once.

    Args:
        function: From features and masks, with a row for each decision, to compact actions.
        name: What reports call it. By default, the function's name.
        rows: If it is given, every call has just so many rows, so that JAX compiles it once. More
            decisions take several calls, and fewer are filled up with copies.
    """

    _function: Chooser | None = None  # unless it searches

    def __init__(
        self, function: Chooser, *, name: str | None = None, rows: int | None = None
    ) -> None:
        self.__name__ = name or name_of(function)
        self._function = function if rows is None else _FixedRows(function, rows).actions
        self._decide: Callable[[Sequence[Turn]], ArrayLike] = partial(_ask, self._function)

    @classmethod
    def searching(
        cls,
        network: Network,
        iterations: int,
        *,
        name: str | None = None,
        rows: int | None = None,
        **settings: Any,
    ) -> "Policy":
        """One that plays by a `GuidedSearch` with these settings, and with its seat's luck."""
        policy = cls.__new__(cls)
        policy.__name__ = name or f"{name_of(network)}:{iterations}"
        asked = network if rows is None else _FixedRows(network, rows).pair
        policy._decide = partial(_search, asked, iterations, settings)
        return policy

    def __call__(self, view: View, rng: Rng) -> int:
        """The id of its action in one decision."""
        return encoding_of(view.game).expand(view, self._choose([Turn(view, rng)])[0])

    def _choose(self, turns: Sequence[Turn]) -> list[int]:
        """Its compact actions, which may not be legal."""
        return list(self._checked(self._decide(turns), len(turns)).tolist())

    def _answer(
        self, batch: _native.Batch, slots: NDArray[np.intp], out: BatchArrays, compact: bool
    ) -> ArrayLike:
        """Its actions in those slots of a batch, whose decisions `out` shows."""
        if compact and self._function is not None:
            return self._checked(
                self._function(out.observations[slots], out.masks[slots]), len(slots)
            )
        recall = batch.recall if self._function is None else lambda _: None
        turns = [
            Turn(batch.state(slot).view(seat), batch.fork_rng(slot), recall(slot))
            for slot, seat in zip(slots.tolist(), out.to_move[slots].tolist(), strict=True)
        ]
        actions = self._choose(turns)
        if compact:
            return actions
        expand = encoding_of(batch.game).expand
        return [expand(turn.view, action) for turn, action in zip(turns, actions, strict=True)]

    def _checked(self, answer: ArrayLike, rows: int) -> NDArray[Any]:
        actions = np.asarray(answer)
        if actions.shape != (rows,) or actions.dtype.kind not in "iu":
            raise BadArgumentError(
                f"{self.__name__} must give an integer for each of its {rows} rows, "
                f"not {actions.dtype} in the shape {actions.shape}"
            )
        return actions


def name_of(function: object) -> str:
    """What a report calls a function."""
    return getattr(function, "__name__", type(function).__name__)


class _FixedRows:
    """Calls a function with just so many rows at a time, and joins what it gives."""

    def __init__(self, function: Callable[..., Any], rows: int) -> None:
        self._function, self._rows = function, operator.index(rows)
        if self._rows < 1:
            raise BadArgumentError(f"rows must be 1 or more, not {rows}")

    def actions(self, features: NDArray[Any], masks: NDArray[Any]) -> ArrayLike:
        blocks = [self._whole(self._function(*block)) for block in self._blocks(features, masks)]
        return np.concatenate(blocks)[: len(masks)]

    def pair(self, features: NDArray[Any], masks: NDArray[Any]) -> tuple[ArrayLike, ArrayLike]:
        blocks = [
            tuple(map(self._whole, self._function(*block)))
            for block in self._blocks(features, masks)
        ]
        priors, values = map(np.concatenate, zip(*blocks, strict=True))
        return priors[: len(masks)], values[: len(masks)]

    def _blocks(self, *arrays: NDArray[Any]) -> Iterator[list[NDArray[Any]]]:
        # The last is filled up with a real decision, since an empty mask gives a softmax NaN.
        for first in range(0, len(arrays[0]), self._rows):
            rows = np.arange(first, first + self._rows)
            yield [array.take(rows, axis=0, mode="clip") for array in arrays]

    def _whole(self, answer: ArrayLike) -> NDArray[Any]:
        array = np.asarray(answer).copy()  # a copy, in case the function uses its memory again
        if array.shape[:1] != (self._rows,):
            raise BadArgumentError(
                f"{name_of(self._function)} must answer for each of its {self._rows} rows, "
                f"not in the shape {array.shape}"
            )
        return array


def _ask(function: Chooser, turns: Sequence[Turn]) -> ArrayLike:
    encoding = encoding_of(turns[0].view.game)
    features = np.array([encoding.features(turn.view) for turn in turns])
    return function(features, np.array([encoding.mask(turn.view) for turn in turns]))


def _search(
    network: Network, iterations: int, settings: dict[str, Any], turns: Sequence[Turn]
) -> ArrayLike:
    views, rngs = [turn.view for turn in turns], [turn.rng for turn in turns]
    recalls = [
        past.recall(view.viewer) if isinstance(past, Record) else past
        for view, _, past in turns
        if past is not None
    ]
    search = GuidedSearch(views, iterations, rngs, recalls=recalls or None, **settings)
    return search.run(network).actions
