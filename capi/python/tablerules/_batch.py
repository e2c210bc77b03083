"""Many games stepped in one call, for learners."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tablerules import _native
from tablerules._encoding import Encoding
from tablerules._errors import BadArgumentError, IllegalMoveError
from tablerules._games import check_seed, start_of
from tablerules._locks import Exclusive
from tablerules._native import SPECTATOR, Game, Recall, State, View
from tablerules._network import bots_lent, networks_named
from tablerules._spares import views_of_each

if TYPE_CHECKING:
    from tablerules._policy import Policy

EncodingName = Literal["cells", "features"]
Seats: TypeAlias = "str | Policy | Sequence[str | Policy]"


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
        last_observations: Only in the rows of those two: the end as the seat that just acted sees
            it, or the decision that was cut off.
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
        last_masks: Likewise: the legal actions of a decision that was cut off.
    """

    actors: NDArray[np.int32] | None = None
    actor_rewards: NDArray[np.float32] | None = None
    scores: NDArray[np.int32] | None = None
    evaluations: NDArray[np.float32] | None = None
    last_scores: NDArray[np.int32] | None = None
    last_evaluations: NDArray[np.float32] | None = None
    last_masks: NDArray[np.bool_] | None = None


_Shapes = dict[str, tuple[tuple[int, ...], type[np.generic]]]


class _Spare:
    """One of a batch's own sets of arrays, and the library's views of it."""

    def __init__(self, arrays: list[NDArray[Any]], features: bool) -> None:
        self.arrays = arrays
        self.lent = _native.Arrays((*self.views(), *BatchExtras()), features)

    def views(self) -> BatchArrays:
        return BatchArrays._make(map(np.ndarray.view, self.arrays))

    def clear_endings(self) -> None:
        """So that no result depends on which arrays the caller has kept."""
        *_, terminated, truncated, last_observations = self.arrays
        if np.count_nonzero(ended := terminated | truncated):
            last_observations[ended] = 0


_MOST_SPARES = 3  # for the results of two steps that a learner holds, and those of the next


class Batch(Exclusive):
    """Games that each wait for the caller, who is called the agent.

    Episode k of slot j is game number `k * games + j` of the seed, whatever the threads. The arrays
    that a call returns never change, unless they are passed as `out`.

    Args:
        source: A game, or the state that every episode begins at.
        games: The number of slots, up to 65,536.
        seed: From 0 to 2**64 - 1. By default it is a fresh one, which `seed` tells.
        seats: "agent", a bot's name or a `Policy` for each seat. By default the agent has them all.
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
        seed: int | None = None,
        seats: Seats = "",
        rotate: bool = False,
        turn_limit: int = 0,
        relative: bool = False,
        threads: int = 1,
        encoding: EncodingName = "cells",
        autoreset: bool = True,
    ) -> None:
        seed = secrets.randbits(64) if seed is None else seed
        check_seed(seed)
        if encoding not in ("cells", "features"):
            raise BadArgumentError(f"encoding must be 'cells' or 'features', not {encoding!r}")
        start, listed = start_of(source), seat_list(seats)
        policies = list(dict.fromkeys(seat for seat in listed if not isinstance(seat, str)))
        seating = ",".join(
            seat if isinstance(seat, str) else f"own:{policies.index(seat) + 1}" for seat in listed
        )
        plan = games, seed, threads, rotate, turn_limit, relative, encoding == "features", autoreset
        self._adopt(_native.Batch(start, seating, *plan), threads, policies)
        self._begin()

    def _begin(self) -> None:
        self._play(_native.Batch.reset, self._slots(None))

    def _adopt(self, handle: _native.Batch, threads: int, policies: Sequence["Policy"]) -> "Batch":
        plan = handle.describe()
        seats = plan["seats"].split(",")
        own = {seat for seat in seats if seat.partition(":")[0] == "own"}
        if own != {f"own:{number + 1}" for number in range(len(policies))}:
            raise BadArgumentError(
                f"the seats {plan['seats']} need {len(own)} of the policies, not {len(policies)}"
            )
        self._handle, self._threads, self._policies = handle, threads, tuple(policies)
        # For each place in the list of seats: its policy's number, from 1, or else 0.
        self._owners = np.array([int(seat[4:]) if seat in own else 0 for seat in seats])
        self._rotates: bool = plan["rotate"]
        self._networks = networks_named(seats)
        self._games: int = plan["games"]
        self._seed = int(plan["seed"])
        self.encoding = Encoding(handle.game) if plan.get("features") else None
        self._shapes = _shapes_of(handle.game, self._games, self.encoding)
        self._spares: list[_Spare] = []
        self._make_lock()
        return self

    @property
    def game(self) -> Game:
        """The game in every slot."""
        return self._handle.game

    @property
    def seed(self) -> int:
        """The one that was given or drawn. Another batch with it deals the same games."""
        return self._seed

    def __len__(self) -> int:
        return self._games

    def new_arrays(self) -> BatchArrays:
        """Zeroed arrays of the shapes and types that `out` must have."""
        return BatchArrays._make(map(self._zeros, BatchArrays._fields))

    def new_extras(self) -> BatchExtras:
        """The same for `extras`."""
        return BatchExtras._make(map(self._zeros, BatchExtras._fields))

    def observe(
        self, out: BatchArrays | None = None, *, extras: BatchExtras | None = None
    ) -> BatchArrays:
        """Gives the waiting decisions, as a step in which every slot sits out would."""
        with self._lock:
            out, lent = self._lend(out, extras)
            self._handle.observe(lent)
        return out

    def step(
        self,
        actions: ArrayLike,
        out: BatchArrays | None = None,
        *,
        active: ArrayLike | None = None,
        extras: BatchExtras | None = None,
    ) -> BatchArrays:
        """Applies an action in each slot, and plays on to the agent's next decision.

        The results go straight into `out`, if it is given. A slot where `active` is false sits the
        step out, and its action is ignored. Ctrl-C leaves the step whole or undone.

        Raises:
            IllegalMoveError: It names the slot, and nothing has changed. If the move was a
                policy's, `out` may have.
        """
        ids = integers(actions, "actions")
        flags = None if active is None else self._flags(active, len(ids))
        with self._lock:
            out, lent = self._lend(out, extras)
            self._play(_native.Batch.step, ids, flags, lent, results=(out, lent))
        return out

    def reset(self, slots: ArrayLike | None = None) -> BatchArrays:
        """Begins the next episode in these slots, or in all, and gives `observe()`.

        Here and below, `slots` is a number, a list of them, or a bool for each slot.
        """
        self._play(_native.Batch.reset, self._slots(slots))
        return self.observe()

    def set(self, slots: ArrayLike, states: State | Iterable[State]) -> None:
        """Has their episodes begin anew at these states, or all at one. Then call `observe`.

        Chance and the bots play on from there to the agent's first decision.
        """
        chosen = self._slots(slots)
        given = (states,) * len(chosen) if isinstance(states, State) else tuple(states)
        if len(given) != len(chosen):
            raise BadArgumentError(f"there are {len(given)} states for {len(chosen)} slots")
        self._play(_native.Batch.set, chosen, given)

    def copy_slots(self, sources: ArrayLike, slots: ArrayLike) -> None:
        """Has each slot take over the episode that its source, or the one source, was in.

        It keeps its own random streams, so copies of one slot meet different luck.
        """
        origins, chosen = self._slots(sources), self._slots(slots)
        if len(origins) == 1:
            origins = origins.repeat(len(chosen))
        if len(origins) != len(chosen):
            raise BadArgumentError(f"there are {len(origins)} sources for {len(chosen)} slots")
        self._play(_native.Batch.copy_slots, origins, chosen)

    def resample(self, slots: ArrayLike | None = None) -> None:
        """Draws afresh whatever the mover cannot see, in these slots or in all.

        The draw agrees with the mover's `recall`.
        """
        chosen = self._slots(slots)
        with self._lock:
            try:
                self._handle.resample(chosen)
            except BaseException:  # Ctrl-C cancels the handle for good
                self._handle = self._handle.clone()
                raise

    def recall(self, slot: int) -> Recall:
        """What the slot's mover has been told since its episode began, or was `set`."""
        with self._lock:
            return self._handle.recall(slot)

    def state(self, slot: int) -> State:
        """The position in a slot, secrets included."""
        with self._lock:
            return self._handle.state(slot)

    def game_number(self, slot: int) -> int:
        """The number of the game in a slot, as `Simulation` counts them."""
        with self._lock:
            return self._handle.game_number(slot)

    def save(self) -> str:
        """Lines of JSON that hold everything but the number of threads and the policies."""
        with self._lock:
            return self._handle.save()

    @classmethod
    def restore(cls, text: str, *, threads: int = 1, policies: Sequence["Policy"] = ()) -> "Batch":
        """A batch that goes on exactly as the saved one would.

        It needs each of that one's `policies` again, in the order in which `seats` first had them.
        """
        return cls.__new__(cls)._adopt(_native.Batch.restore(text, threads), threads, policies)

    def clone(self) -> "Batch":
        """An independent copy."""
        twin = Batch.__new__(type(self))
        with self._lock:
            vars(twin).update(vars(self), _handle=self._handle.clone(), _spares=[])
        twin._make_lock()
        return twin

    __copy__ = clone

    def __deepcopy__(self, memo: object) -> "Batch":
        return self.clone()

    def __getstate__(self) -> tuple[Any, ...]:
        return self.save(), self._threads, self._policies, self._networks

    def __setstate__(self, saved: tuple[Any, ...]) -> None:
        text, threads, *more = saved
        policies, networks = more or ((), {})  # release 1.1 had neither
        with bots_lent(networks):
            self._adopt(_native.Batch.restore(text, threads), threads, policies)

    def _play(
        self,
        method: Callable[..., None],
        *arguments: object,
        results: tuple[BatchArrays, _native.Arrays] | None = None,
    ) -> None:
        """Makes a call in which the bots may think, and which writes `results` if it has any."""
        with self._lock:
            handle = self._handle
            # Ctrl-C cancels the handle for good, and a policy may raise. That leaves us this copy.
            if handle.is_slow or self._policies:
                self._handle = handle.clone()
            method(handle, *arguments)
            if self._policies:
                if results is None:
                    results = self._lend(None, None)
                    handle.observe(results[1])
                self._play_policies(handle, *results)
            self._handle = handle

    def _play_policies(self, handle: _native.Batch, out: BatchArrays, lent: _native.Arrays) -> None:
        """Until every slot waits for the agent again."""
        numbers, players = np.zeros(len(self), np.uint64), len(self._owners)
        while True:
            if self._rotates:
                handle.game_numbers(numbers)
            places = (out.to_move - (numbers % np.uint64(players)).astype(np.int32)) % players
            owners = np.where(out.to_move < 0, 0, self._owners[places])
            if not owners.any():
                return
            for number, policy in enumerate(self._policies, 1):
                if not len(slots := np.flatnonzero(owners == number)):
                    continue
                try:
                    actions = policy._answer(handle, slots, out, self.encoding is not None)
                    handle.answer(slots.astype(np.int32), integers(actions, "actions"), lent)
                except IllegalMoveError as error:
                    error.message = f"the bot {policy.__name__}: {error.message}"
                    error.args = (error.message,)
                    raise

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

    def _zeros(self, name: str) -> NDArray[Any]:
        return np.zeros(*self._shapes[name])

    def _lend(
        self, out: BatchArrays | None, extras: BatchExtras | None
    ) -> tuple[BatchArrays, _native.Arrays]:
        """The arrays for a call's results, as the caller and the library take them."""
        if out is None:
            spare = self._free_spare()
            out = spare.views()
            if extras is None:
                return out, spare.lent
        else:
            for name, given in zip(BatchArrays._fields, out, strict=True):
                _check_array(name, given, *self._shapes[name])
        extras = extras or BatchExtras()
        for name, extra in zip(BatchExtras._fields, extras, strict=True):
            if extra is not None:
                _check_array(name, extra, *self._shapes[name])
        return out, _native.Arrays((*out, *extras), self.encoding is not None)

    def _free_spare(self) -> _Spare:
        """Arrays that only the library has a view of."""
        for spare in self._spares:
            if max(views_of_each(spare.arrays)) == 1:
                spare.clear_endings()
                return spare
        if len(self._spares) < _MOST_SPARES:
            arrays = list(self.new_arrays())
        else:  # A caller who keeps every step's rewards has still let the observations go.
            oldest = self._spares.pop(0)
            views = views_of_each(oldest.arrays)
            if views[-1] == 1:
                oldest.clear_endings()
            arrays = [
                array if count == 1 else self._zeros(name)
                for name, array, count in zip(
                    BatchArrays._fields, oldest.arrays, views, strict=True
                )
            ]
        self._spares.append(spare := _Spare(arrays, self.encoding is not None))
        return spare


def seat_list(seats: Seats) -> list["str | Policy"]:
    """One name or policy for each seat that is given."""
    listed: list[str | Policy] = []
    for seat in [seats] if isinstance(seats, str) or not isinstance(seats, Iterable) else seats:
        if not isinstance(seat, str) and not hasattr(seat, "_answer"):
            raise TypeError(f"a seat takes a name or a Policy, not {seat!r:.60}")
        listed += seat.split(",") if isinstance(seat, str) else [seat]
    return listed


def _shapes_of(game: Game, games: int, coding: Encoding | None) -> _Shapes:
    facts = game.facts
    seen = (games, coding.feature_size if coding else facts.observation_size)
    legal = (games, coding.action_count if coding else facts.player_ids)
    by_slot, by_seat = (games,), (games, facts.players)
    waiting: _Shapes = {
        "observations": (seen, np.float32 if coding else np.int16),
        "masks": (legal, np.bool_),
        "scores": (by_seat, np.int32),
        "evaluations": (by_seat, np.float32),
    }
    return {
        **waiting,
        **{f"last_{name}": shape for name, shape in waiting.items()},
        "to_move": (by_slot, np.int32),
        "rewards": (by_seat, np.float32),
        "terminated": (by_slot, np.bool_),
        "truncated": (by_slot, np.bool_),
        "actors": (by_slot, np.int32),
        "actor_rewards": (by_slot, np.float32),
    }


def _is_mask(given: NDArray[Any]) -> bool:
    return given.dtype == np.bool_ or (given.dtype.kind in "iu" and not (given >> 1).any())


def _check_array(name: str, given: object, shape: tuple[int, ...], kind: type[np.generic]) -> None:
    types = (np.bool_, np.int8, np.uint8) if kind is np.bool_ else (kind,)
    if not isinstance(given, np.ndarray) or given.shape != shape or given.dtype not in types:
        raise BadArgumentError(f"{name} must be an array of {np.dtype(kind)} in shape {shape}")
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
