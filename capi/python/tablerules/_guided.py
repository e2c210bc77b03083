"""The bots' search over many decisions at once, with a network for its policy and its values."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tablerules import _native
from tablerules._batch import Batch
from tablerules._encoding import encoding_of
from tablerules._errors import BadArgumentError
from tablerules._locks import Exclusive
from tablerules._native import Recall, Rng, View
from tablerules._spares import views_of_each

Network = Callable[[NDArray[np.float32], NDArray[np.bool_]], tuple[ArrayLike, ArrayLike]]
"""From features and masks to priors and values. See `GuidedSearch.answer`."""


class GuidedResults(NamedTuple):
    """What a guided search found, with a row for each root.

    Where the viewer may not act, the action is -1 and all else but the features is 0.

    Attributes:
        features: As the network was shown the root, which is from before any sealed bid.
        masks: True for each legal compact action.
        visits: The iterations that began with each. A forced move takes none.
        policies: The priors as the search has improved them: what a network should learn.
        values: The return that the viewer can expect.
        actions: The compact action that the search chooses.
    """

    features: NDArray[np.float32]
    masks: NDArray[np.bool_]
    visits: NDArray[np.int32]
    policies: NDArray[np.float32]
    values: NDArray[np.float32]
    actions: NDArray[np.int32]


class GuidedSearch(Exclusive):
    """Searches that wait together for a network. Call `run`, or else the other three by hand.

    Args:
        roots: Views of one game, or a batch with features, for the decision in each of its slots.
        iterations: For each root.
        rng: Each root's luck is drawn from it, or from its own in a list.
        noise: The scale of the Gumbel noise on a root's log priors. With 1, the moves that it looks
            at are a draw from the priors.
        temperature: Above 0, actions are drawn from the policies to the power of 1 / this.
        exploration: PUCT's constant, for values from 0 to 1.
        recalls: One for each root, which its guesses at the secrets then agree with.
        threads: How many share the work. It never changes a result.

    Attributes:
        encoding: The `Encoding` of the features and the actions.
    """

    def __init__(
        self,
        roots: Batch | View | Iterable[View],
        iterations: int,
        rng: Rng | Sequence[Rng],
        *,
        noise: float = 0,
        temperature: float = 0,
        exploration: float = 1.4,
        recalls: Sequence[Recall] | None = None,
        threads: int = 1,
    ) -> None:
        views = _views_of(roots)
        rngs = [rng] * len(views) if isinstance(rng, Rng) else rng
        if not isinstance(rngs, Sequence) or not all(isinstance(each, Rng) for each in rngs):
            raise TypeError(f"rng must be an Rng or a list of them, not {rng!r:.60}")
        for name, given in ("generators", rngs), ("recalls", recalls):
            if given is not None and len(given) != len(views):
                raise BadArgumentError(f"there are {len(given)} {name} for {len(views)} roots")
        for name, number in ("exploration", exploration), ("threads", threads):
            if number <= 0:  # to C, 0 means the default
                raise BadArgumentError(f"{name} must be above 0, not {number}")

        self.encoding = encoding_of(views[0].game)
        seeds = [each.below(2**30) << 30 | each.below(2**30) for each in rngs]
        plan = iterations, exploration, noise, temperature, threads
        self._handle = _native.Guided(
            self.encoding._handle, views, tuple(recalls or ()), seeds, *plan
        )
        self._roots, self._waiting = len(views), 0
        self._spare = self._new_rows(0)
        self._make_lock()

    def run(self, network: Network) -> GuidedResults:
        """Searches to the end. `network(features, masks)` gives what `answer` takes."""
        while len((leaves := self.leaves())[0]):
            priors, values = network(*leaves)
            self.answer(priors, values)
            del leaves, priors, values  # so that their memory can serve the next leaves
        return self.results()

    def leaves(self) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Searches on, and gives the features and masks of the decisions that need the network.

        They have no rows once the search is finished. They never change.
        """
        with self._lock:
            while (count := self._handle.think_for(milliseconds=50)) < 0:
                pass  # Python sees Ctrl-C here
            self._waiting = count
            if count > len(self._spare[0]) or any(views_of_each(self._spare)):
                self._spare = self._new_rows(count)
            features, masks = self._spare[0][:count], self._spare[1][:count]
            if count:
                self._handle.leaves(features.ravel(), masks.view(np.uint8).ravel())
            return features, masks

    def answer(self, priors: ArrayLike, values: ArrayLike) -> None:
        """Takes the network's word on those leaves. An error changes nothing.

        Args:
            priors: For each leaf, a probability for each compact action. Only the legal actions'
                count, and they need not add up to 1.
            values: For each leaf, the return that its decider can expect; or a row with every
                seat's, clockwise from the decider, which a game with "general" payoffs needs.
        """
        odds, worth = _floats(priors, "priors"), _floats(values, "values")
        with self._lock:
            if count := self._waiting:
                _check_shape("priors", odds, (count, self.encoding.action_count))
                players = self.encoding.game.players
                _check_shape("values", worth, (count,), (count, 1), (count, players))
            self._handle.answer(odds.ravel(), worth.ravel())
            self._waiting = 0

    def results(self) -> GuidedResults:
        """What it found, in new arrays, once `leaves` has given none."""
        features, masks = self._new_rows(self._roots)
        visits, policies = np.empty(masks.shape, np.int32), np.empty(masks.shape, np.float32)
        values, actions = np.empty(self._roots, np.float32), np.empty(self._roots, np.int32)
        rows = features.ravel(), masks.view(np.uint8).ravel(), visits.ravel(), policies.ravel()
        with self._lock:
            self._handle.results(*rows, values, actions)
        return GuidedResults(features, masks, visits, policies, values, actions)

    def __copy__(self) -> "GuidedSearch":
        twin = GuidedSearch.__new__(type(self))
        with self._lock:
            vars(twin).update(vars(self), _handle=self._handle.clone(), _spare=self._new_rows(0))
        twin._make_lock()
        return twin

    def __deepcopy__(self, memo: object) -> "GuidedSearch":
        return self.__copy__()

    def _new_rows(self, count: int) -> list[NDArray[Any]]:
        return [
            np.empty((count, self.encoding.feature_size), np.float32),
            np.empty((count, self.encoding.action_count), np.bool_),
        ]


def _views_of(roots: Batch | View | Iterable[View]) -> tuple[View, ...]:
    if isinstance(roots, Batch):
        if roots.encoding is None:
            raise BadArgumentError('the actions are compact, so make the batch with "features"')
        return roots._views()
    views = (roots,) if isinstance(roots, View) else tuple(roots)
    if not views:
        raise BadArgumentError("a search needs one root or more")
    if not isinstance(views[0], View):
        raise TypeError(f"expected a View, not {type(views[0]).__name__}")
    return views


def _floats(numbers: ArrayLike, name: str) -> NDArray[np.float32]:
    given = np.asarray(numbers)
    if given.dtype.kind not in "biuf":
        raise BadArgumentError(f"{name} must be real numbers, not {given.dtype}")
    return given.astype(np.float32, copy=False)


def _check_shape(name: str, given: NDArray[np.float32], *shapes: tuple[int, ...]) -> None:
    if given.shape not in shapes:
        wanted = " or ".join(map(str, dict.fromkeys(shapes)))
        raise BadArgumentError(f"{name} must have the shape {wanted}, not {given.shape}")
