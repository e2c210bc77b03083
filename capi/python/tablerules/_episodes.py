"""The games under a Gymnasium environment: which is dealt next, and where the agent sits in it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablerules import _native
from tablerules._batch import Batch, BatchArrays, BatchExtras
from tablerules._native import OVER, Rng, State, View


class _Undealt(Batch):
    """Plays nothing until it is told which games."""

    def _begin(self) -> None:
        pass


class Episodes:
    """Each slot plays numbered games of a seed, as a simulation numbers and seats them.

    Copies share the arrays, so those are replaced and never changed.

    Attributes:
        begun: There has been a reset.
        luck: The environment's mark of the generator that the seeds came from.
        ended: The slots that wait to be restarted.
        masks: The legal actions, or all where there is no decision.
        seats: The agent's.
    """

    masks: NDArray[np.bool_]

    def __init__(self, start: State, slots: int, seat: int | None, **settings: Any) -> None:
        self.batch: Batch = _Undealt(
            start, slots, seed=0, rotate=seat is None, relative=True, autoreset=False, **settings
        )
        self.begun, self.luck = False, ""
        self.ended = np.zeros(slots, np.bool_)
        self.seats = np.full(slots, seat or 0, np.int64)
        self._rotations = start.game.players if seat is None else 1
        self._least_payoff = start.game.facts.min_payoff
        self._has_limit = settings["turn_limit"] > 0
        # For each slot: its seed, the number of its next game, and the step to the one after.
        self._deals = np.zeros((3, slots), np.uint64)

    @classmethod
    def from_release_1_1(cls, saved: dict[str, Any]) -> "Episodes":
        """Takes them out of the attributes of a `VectorEnv` that it pickled."""
        batch: Batch = saved.pop("_batch")
        settings = {key: value for key, value in saved.pop("_settings").items() if key != "rotate"}
        made = cls(saved.pop("_start"), len(batch), saved.pop("_seat"), **settings)
        if saved.pop("_begun"):
            made.batch, made.begun = batch, True
            made.ended, made.masks, made.seats = map(saved.pop, ("_ended", "_masks", "_seats"))
            made._deals[0], made._deals[2] = batch.seed, len(batch)
            made._deals[1] = [batch.game_number(slot) + len(batch) for slot in range(len(batch))]
        return made

    def __copy__(self) -> "Episodes":
        twin = Episodes.__new__(Episodes)
        vars(twin).update(vars(self), batch=self.batch.clone())
        return twin

    def share_seed(self, slots: NDArray[np.intp], seed: int) -> None:
        """From their next episodes on, these slots share out the games of the seed."""
        # Game i has the agent in seat i, round the table. So each stride ends one seat on.
        stride = len(self.batch) + (1 - len(self.batch)) % self._rotations
        self._deals = self._deals.copy()
        self._deals[0, slots] = seed
        self._deals[1, slots] = self._first_game(seed) + slots
        self._deals[2, slots] = stride

    def give_seeds(self, seeds: dict[int, int]) -> None:
        """Likewise each of these slots plays all the games of its own seed."""
        self._deals = self._deals.copy()
        for slot, seed in seeds.items():
            self._deals[:, slot] = np.array([seed, self._first_game(seed), 1], np.uint64)

    def restart(self, chosen: NDArray[np.bool_], start: State | None = None) -> None:
        """Begins the next episodes. Then call `observe`."""
        slots = np.flatnonzero(chosen).astype(np.int32)
        seeds, numbers, strides = self._deals.take(slots, axis=1)
        self.batch._play(_native.Batch.reset_to, slots, seeds, numbers, start)
        self._deals = self._deals.copy()
        self._deals[1, slots] = numbers + strides
        if self._rotations > 1:
            self.seats = self.seats.copy()
            self.seats[slots] = numbers % np.uint64(self._rotations)
        self.begun, self.ended = True, self.ended & ~chosen

    def observe(self) -> BatchArrays:
        """The waiting decisions."""
        extras = self._extras()
        out = self.batch.observe(extras=extras)
        self._find_masks(out, extras)
        return out

    def step(
        self, actions: NDArray[np.int32], forfeits: NDArray[np.bool_]
    ) -> tuple[BatchArrays, NDArray[np.float32]]:
        """Restarts what had ended and plays the rest. Gives the agent's rewards too."""
        restarted = self.ended
        if restarted.any():
            self.restart(restarted)
        extras = self._extras()
        out = self.batch.step(actions, active=~(restarted | forfeits), extras=extras)
        rewards = out.rewards[np.arange(len(actions)), self.seats]
        rewards[forfeits] = self._least_payoff
        self.ended = out.terminated | out.truncated | forfeits
        self._find_masks(out, extras)
        return out, rewards

    def views(self) -> list[View]:
        """The agent's."""
        return [self.batch.state(slot).view(seat) for slot, seat in enumerate(self.seats.tolist())]

    def _first_game(self, seed: int) -> int:
        return Rng(seed).below(self._rotations)

    def _extras(self) -> BatchExtras | None:
        return BatchExtras(last_masks=self.batch._zeros("last_masks")) if self._has_limit else None

    def _find_masks(self, out: BatchArrays, extras: BatchExtras | None) -> None:
        # Samplers and softmaxes need some action, so where there is no decision they get them all.
        masks = out.masks.copy()
        masks[self.ended | (out.to_move == OVER)] = True
        if extras is not None and extras.last_masks is not None:
            masks[out.truncated] = extras.last_masks[out.truncated]
        self.masks = masks
