"""Many games stepped in one call, for learners."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tablerules import _native
from tablerules._errors import BadArgumentError
from tablerules._games import list_text, start_of
from tablerules._locks import Exclusive
from tablerules._native import Game, State
from tablerules._simulation import check_seed


class BatchArrays(NamedTuple):
    """What a batch writes, with a row for each slot.

    The first three tell of the decision that now waits, which after an ending is the first of the
    next episode. The rest tell what the step did.

    Attributes:
        observations: As the seat to move sees the game.
        masks: Over the player ids: true where the action is legal.
        to_move: The seat, or OVER if the game ended before the agent's first turn.
        rewards: By seat: the returns where terminated, and else 0.
        terminated: The game ended.
        truncated: It did not, but the turn limit was reached.
        last_observations: Written only in the rows of those two: the end as the seat that just
            acted sees it, or the decision that was cut off.
    """

    observations: NDArray[np.int16]
    masks: NDArray[np.bool_]
    to_move: NDArray[np.int32]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    last_observations: NDArray[np.int16]


class Batch(Exclusive):
    """Games that each wait for the caller, who is called the agent.

    Episode k of slot j is game number `k * games + j` of the seed, whatever the threads.

    Args:
        source: A game, or the state that every episode begins at.
        games: The number of slots, up to 65,536.
        seed: From 0 to 2**64 - 1.
        seats: "agent" or a bot for each seat. By default the agent has them all.
        rotate: In game i, everyone sits i seats further clockwise.
        turn_limit: The agent's actions in an episode, or 0 for no limit.
        relative: Observations number the seats clockwise from the viewer.
        threads: How many share a step.
    """

    def __init__(
        self,
        source: Game | State,
        games: int,
        *,
        seed: int = 0,
        seats: str | Sequence[str] = "",
        rotate: bool = False,
        turn_limit: int = 0,
        relative: bool = False,
        threads: int = 1,
    ) -> None:
        check_seed(seed)
        start, seating = start_of(source), list_text(seats)
        self._adopt(
            _native.Batch(start, seating, games, seed, threads, rotate, turn_limit, relative),
            threads,
        )

    def _adopt(self, handle: _native.Batch, threads: int) -> "Batch":
        self._handle = handle
        self._threads = threads
        self._make_lock()
        self._arrays = self.new_arrays()
        self._lent = _native.Arrays(tuple(self._arrays))
        return self

    @property
    def game(self) -> Game:
        """The game in every slot."""
        return self._handle.game

    def __len__(self) -> int:
        return self._handle.games

    def new_arrays(self) -> BatchArrays:
        """Zeroed arrays of the shapes and types that `out` must have."""
        games, facts = len(self), self.game.facts
        return BatchArrays(
            observations=np.zeros((games, facts.observation_size), np.int16),
            masks=np.zeros((games, facts.player_ids), np.bool_),
            to_move=np.zeros(games, np.int32),
            rewards=np.zeros((games, facts.players), np.float32),
            terminated=np.zeros(games, np.bool_),
            truncated=np.zeros(games, np.bool_),
            last_observations=np.zeros((games, facts.observation_size), np.int16),
        )

    def observe(self, out: BatchArrays | None = None) -> BatchArrays:
        """Writes the waiting decisions, with zero rewards and flags. See `step` for `out`."""
        with self._lock:
            self._handle.observe(self._lend(out))
        return out or self._arrays

    def step(self, actions: ArrayLike, out: BatchArrays | None = None) -> BatchArrays:
        """Applies an action in each slot, and plays on to the agent's next decision.

        A game that ends is restarted. The results go straight into `out`, or else into the batch's
        own arrays, which the next call overwrites.

        Raises:
            IllegalMoveError: It names the slot, and nothing has changed.
        """
        ids = _action_ids(actions)
        with self._lock:
            self._handle.step(ids, self._lend(out))
        return out or self._arrays

    def state(self, slot: int) -> State:
        """The position in a slot, secrets included."""
        with self._lock:
            return self._handle.state(slot)

    def game_number(self, slot: int) -> int:
        """The number of the game in a slot, as `Simulation` counts them."""
        with self._lock:
            return self._handle.game_number(slot)

    def save(self) -> str:
        """Lines of JSON that hold everything but the number of threads."""
        with self._lock:
            return self._handle.save()

    @classmethod
    def restore(cls, text: str, *, threads: int = 1) -> "Batch":
        """A batch that goes on exactly as the saved one would."""
        return cls.__new__(cls)._adopt(_native.Batch.restore(text, threads), threads)

    def clone(self) -> "Batch":
        """An independent copy, with arrays of its own."""
        with self._lock:
            return Batch.__new__(type(self))._adopt(self._handle.clone(), self._threads)

    __copy__ = clone

    def __deepcopy__(self, memo: object) -> "Batch":
        return self.clone()

    def __getstate__(self) -> tuple[str, int]:
        return self.save(), self._threads

    def __setstate__(self, saved: tuple[str, int]) -> None:
        self._adopt(_native.Batch.restore(*saved), saved[1])

    def _lend(self, out: BatchArrays | None) -> _native.Arrays:
        if out is None or out is self._arrays:
            return self._lent
        for name, given, model in zip(out._fields, out, self._arrays, strict=True):
            _check_array(name, given, model)
        return _native.Arrays(tuple(out))


def _check_array(name: str, given: object, model: Any) -> None:
    types = (np.bool_, np.int8, np.uint8) if model.dtype == np.bool_ else (model.dtype,)
    if not isinstance(given, np.ndarray) or given.shape != model.shape or given.dtype not in types:
        raise BadArgumentError(f"{name} must be an array of {model.dtype} in shape {model.shape}")
    if not given.flags.carray:
        raise BadArgumentError(f"{name} must be writable, aligned and contiguous")


def _action_ids(actions: ArrayLike) -> NDArray[np.int32]:
    given = np.asarray(actions)
    if given.ndim != 1 or given.dtype.kind not in "iu":
        raise BadArgumentError("actions must be a flat array of integers, one for each game")
    ids = np.ascontiguousarray(given, np.int32)
    if ids is not given and (wrapped := ids != given).any():
        slot = wrapped.argmax()
        raise BadArgumentError(f"game {slot} of the batch: {given[slot]} is not an action id")
    return ids
