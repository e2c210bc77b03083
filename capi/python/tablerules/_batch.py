"""Many games stepped in one call, for learners."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tablerules import _native
from tablerules._encoding import Encoding
from tablerules._errors import BadArgumentError
from tablerules._games import check_seed, list_text, start_of
from tablerules._locks import Exclusive
from tablerules._native import SPECTATOR, Game, State, View

EncodingName = Literal["cells", "features"]


class BatchArrays(NamedTuple):
    """What a batch writes, with a row for each slot.

    The first three tell of the decision that now waits, which after an ending is the first of the
    next episode. The rest tell what the step did.

    Attributes:
        observations: As the seat to move sees the game: int16 cells, or float32 features.
        masks: Over the player ids, or the compact actions: true where the action is legal.
        to_move: The seat, or OVER if the slot has stopped or its game was over from the start.
        rewards: By seat: the returns where terminated, and else 0.
        terminated: The game ended.
        truncated: It did not, but the turn limit was reached.
        last_observations: Written only in the rows of those two: the end as the seat that just
            acted sees it, or the decision that was cut off.
    """

    observations: NDArray[Any]
    masks: NDArray[np.bool_]
    to_move: NDArray[np.int32]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    last_observations: NDArray[Any]


class BatchExtras(NamedTuple):
    """What else a batch writes, if it is given these. One that is None is not worked out.

    Attributes:
        actors: The seat that acted, or OVER if the slot sat out.
        actor_rewards: That seat's reward.
        scores: By seat, at the decision that now waits. Secret ones are here too.
        evaluations: Likewise the game's own guess at the returns, or 0 if it makes none.
        last_scores: The scores that go with `last_observations`, in the same rows.
        last_evaluations: Likewise. At a game's end they are its returns.
    """

    actors: NDArray[np.int32] | None = None
    actor_rewards: NDArray[np.float32] | None = None
    scores: NDArray[np.int32] | None = None
    evaluations: NDArray[np.float32] | None = None
    last_scores: NDArray[np.int32] | None = None
    last_evaluations: NDArray[np.float32] | None = None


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
        encoding: With "features", observations, masks and actions are those of `Encoding`.
        autoreset: Without it, a slot stops at the end of its episode. It then keeps its flag and
            its last observation, but gives its rewards only once.

    Attributes:
        encoding: The batch's `Encoding`, or None.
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
        encoding: EncodingName = "cells",
        autoreset: bool = True,
    ) -> None:
        check_seed(seed)
        if encoding not in ("cells", "features"):
            raise BadArgumentError(f"encoding must be 'cells' or 'features', not {encoding!r}")
        start, seating = start_of(source), list_text(seats)
        plan = games, seed, threads, rotate, turn_limit, relative, encoding == "features", autoreset
        self._adopt(_native.Batch(start, seating, *plan), threads)

    def _adopt(self, handle: _native.Batch, threads: int) -> "Batch":
        self._handle = handle
        self._threads = threads
        self._make_lock()
        self.encoding = Encoding(handle.game) if handle.has_features else None
        self._arrays, self._model_extras = self.new_arrays(), self.new_extras()
        self._lent = _native.Arrays((*self._arrays, *BatchExtras()), handle.has_features)
        return self

    @property
    def game(self) -> Game:
        """The game in every slot."""
        return self._handle.game

    def __len__(self) -> int:
        return self._handle.games

    def new_arrays(self) -> BatchArrays:
        """Zeroed arrays of the shapes and types that `out` must have."""
        games, facts, coding = len(self), self.game.facts, self.encoding
        shape = games, coding.feature_size if coding else facts.observation_size
        kind = np.float32 if coding else np.int16
        return BatchArrays(
            observations=np.zeros(shape, kind),
            masks=np.zeros((games, coding.action_count if coding else facts.player_ids), np.bool_),
            to_move=np.zeros(games, np.int32),
            rewards=np.zeros((games, facts.players), np.float32),
            terminated=np.zeros(games, np.bool_),
            truncated=np.zeros(games, np.bool_),
            last_observations=np.zeros(shape, kind),
        )

    def new_extras(self) -> BatchExtras:
        """The same for `extras`."""
        by_seat = len(self), self.game.players
        return BatchExtras(
            actors=np.zeros(len(self), np.int32),
            actor_rewards=np.zeros(len(self), np.float32),
            scores=np.zeros(by_seat, np.int32),
            evaluations=np.zeros(by_seat, np.float32),
            last_scores=np.zeros(by_seat, np.int32),
            last_evaluations=np.zeros(by_seat, np.float32),
        )

    def observe(
        self, out: BatchArrays | None = None, *, extras: BatchExtras | None = None
    ) -> BatchArrays:
        """Writes the waiting decisions, as a step in which every slot sits out would."""
        with self._lock:
            self._handle.observe(self._lend(out, extras))
        return out or self._arrays

    def step(
        self,
        actions: ArrayLike,
        out: BatchArrays | None = None,
        *,
        active: ArrayLike | None = None,
        extras: BatchExtras | None = None,
    ) -> BatchArrays:
        """Applies an action in each slot, and plays on to the agent's next decision.

        The results go straight into `out`, or else into the batch's own arrays, which the next call
        overwrites. A slot where `active` is false sits the step out, and its action is ignored.

        Raises:
            IllegalMoveError: It names the slot, and nothing has changed.
        """
        ids = integers(actions, "actions")
        flags = None if active is None else self._flags(active, len(ids))
        with self._lock:
            self._handle.step(ids, flags, self._lend(out, extras))
        return out or self._arrays

    def reset(self, slots: ArrayLike | None = None) -> BatchArrays:
        """Begins the next episode in these slots, or in all, and gives `observe()`.

        Here and below, `slots` is a number, a list of them, or a bool for each slot.
        """
        self._restart(slots)
        return self.observe()

    def set(self, slots: ArrayLike, states: State | Iterable[State]) -> None:
        """Has their episodes begin anew at these states, or all at one. Then call `observe`.

        Chance and the bots play on from there to the agent's first decision.
        """
        chosen = self._slots(slots)
        given = (states,) * len(chosen) if isinstance(states, State) else tuple(states)
        if len(given) != len(chosen):
            raise BadArgumentError(f"there are {len(given)} states for {len(chosen)} slots")
        with self._lock:
            self._handle.set(chosen, given)

    def copy_slots(self, sources: ArrayLike, slots: ArrayLike) -> None:
        """Has each slot take over the episode that its source, or the one source, was in.

        It keeps its own random streams, so copies of one slot meet different luck.
        """
        origins, chosen = self._slots(sources), self._slots(slots)
        if len(origins) == 1:
            origins = origins.repeat(len(chosen))
        if len(origins) != len(chosen):
            raise BadArgumentError(f"there are {len(origins)} sources for {len(chosen)} slots")
        with self._lock:
            self._handle.copy_slots(origins, chosen)

    def resample(self, slots: ArrayLike | None = None) -> None:
        """Draws afresh whatever the mover cannot see, in these slots or in all."""
        chosen = self._slots(slots)
        with self._lock:
            self._handle.resample(chosen)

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

    def _restart(self, slots: ArrayLike | None) -> NDArray[np.int32]:
        chosen = self._slots(slots)
        with self._lock:
            self._handle.reset(chosen)
        return chosen

    def _views(self) -> tuple[View, ...]:
        """The waiting decisions, with a spectator's view for a slot that has none."""
        movers = np.empty(len(self), np.int32)
        wanted = [movers if name == "to_move" else None for name in BatchArrays._fields]
        with self._lock:
            self._handle.observe(_native.Arrays((*wanted, *BatchExtras()), False))
            viewers = np.where(movers < 0, SPECTATOR, movers).tolist()
            return tuple(self._handle.state(slot).view(seat) for slot, seat in enumerate(viewers))

    def _slots(self, slots: ArrayLike | None) -> NDArray[np.int32]:
        given = np.arange(len(self)) if slots is None else np.atleast_1d(slots)
        if given.dtype == np.bool_:
            if given.shape != (len(self),):
                raise BadArgumentError(f"slots as bools must be {len(self)}, not {given.size}")
            given = np.flatnonzero(given)
        return integers(given, "slots") if given.size else np.zeros(0, np.int32)

    def _flags(self, active: ArrayLike, actions: int) -> NDArray[np.uint8]:
        given = np.asarray(active)
        if given.shape != (len(self),) or not _is_mask(given):
            raise BadArgumentError(f"active must be a bool for each of the {len(self)} slots")
        if actions != len(self):
            raise BadArgumentError(f"there are {actions} actions for {len(self)} games")
        return np.ascontiguousarray(given, np.uint8)

    def _lend(self, out: BatchArrays | None, extras: BatchExtras | None) -> _native.Arrays:
        if out is None or out is self._arrays:
            if extras is None:
                return self._lent
            out = self._arrays
        else:
            for name, given, model in zip(out._fields, out, self._arrays, strict=True):
                _check_array(name, given, model)
        extras = extras or BatchExtras()
        for name, extra, like in zip(BatchExtras._fields, extras, self._model_extras, strict=True):
            if extra is not None:
                _check_array(name, extra, like)
        return _native.Arrays((*out, *extras), self.encoding is not None)


def _is_mask(given: NDArray[Any]) -> bool:
    return given.dtype == np.bool_ or (given.dtype.kind in "iu" and not (given >> 1).any())


def _check_array(name: str, given: object, model: Any) -> None:
    types = (np.bool_, np.int8, np.uint8) if model.dtype == np.bool_ else (model.dtype,)
    if not isinstance(given, np.ndarray) or given.shape != model.shape or given.dtype not in types:
        raise BadArgumentError(f"{name} must be an array of {model.dtype} in shape {model.shape}")
    if not given.flags.carray:
        raise BadArgumentError(f"{name} must be writable, aligned and contiguous")


def integers(values: ArrayLike, name: str) -> NDArray[np.int32]:
    """A list of actions or slots as the C ABI takes it."""
    given = np.asarray(values)
    if given.ndim != 1 or given.dtype.kind not in "iu":
        raise BadArgumentError(f"{name} must be a flat array of integers")
    narrow = np.ascontiguousarray(given, np.int32)
    if narrow is not given and (wrapped := narrow != given).any():
        at = wrapped.argmax()
        if name == "actions":
            raise BadArgumentError(f"game {at} of the batch: {given[at]} is not an action id")
        raise BadArgumentError(f"{given[at]} is not one of the {name}")
    return narrow
