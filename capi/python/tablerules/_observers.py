"""OpenSpiel's observer protocol: a `tensor`, its parts in `dict`, `set_from` and `string_from`."""

import json
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from tablerules._games import observation_bounds, observation_layout
from tablerules._history import History
from tablerules._native import SPECTATOR, UNBOUNDED, Game

_LARGEST_RECALL = 16384  # numbers in a tensor; no network learns from a longer game's


class HasPast(Protocol):
    """An OpenSpiel state."""

    _past: History


def recall_rows(rules: Game) -> int:
    """The positions in the game's tensor of perfect recall, or 0 if it is too long to have one."""
    facts = rules.facts
    rows = facts.max_player_steps + facts.max_chance_steps + 1
    size = rows * (1 + facts.observation_size + facts.player_ids)
    return rows if facts.max_chance_steps != UNBOUNDED and size <= _LARGEST_RECALL else 0


class Observer:
    """One that has only a string."""

    def __init__(self, *, public: bool = False) -> None:
        self.tensor: NDArray[np.float32] | None = None
        self.dict: dict[str, NDArray[Any]] = {}
        self._public = public

    def set_from(self, state: HasPast, player: int) -> None:
        """Fills the tensor, if there is one."""

    def _viewer(self, player: int) -> int:
        return SPECTATOR if self._public else player


class ViewObserver(Observer):
    """What is to be seen now."""

    def __init__(self, rules: Game, *, public: bool) -> None:
        super().__init__(public=public)
        self.tensor = self._cells = np.zeros(rules.facts.observation_size, np.float32)
        for name, field in observation_layout(rules).items():
            self.dict[name] = np.atleast_1d(field.of(self._cells))

    def set_from(self, state: HasPast, player: int) -> None:
        """Writes the observation."""
        self._cells[:] = state._past.position.observe(self._viewer(player))

    def string_from(self, state: HasPast, player: int) -> str:
        """The view's JSON."""
        return state._past.position.view(self._viewer(player)).to_json()


class PrivateObserver(Observer):
    """What a player sees now and a spectator does not."""

    def string_from(self, state: HasPast, player: int) -> str:
        """The fields in which their views differ, as JSON."""
        position = state._past.position
        own, public = (position.view(viewer).to_dict()["view"] for viewer in (player, SPECTATOR))
        return json.dumps({name: value for name, value in own.items() if value != public[name]})


class RecallObserver(Observer):
    """All that has been seen so far. The tensor has a row for each position, then zeros."""

    def __init__(self, rules: Game, *, public: bool) -> None:
        super().__init__(public=public)
        rows, facts = recall_rows(rules), rules.facts
        if not rows:
            return
        low, high = observation_bounds(rules)
        self._low, self._span = low.astype(np.float32), np.maximum(high.astype(np.float32) - low, 1)
        self.tensor = np.zeros(rows * (1 + facts.observation_size + facts.player_ids), np.float32)
        reached, views, actions = np.split(self.tensor, [rows, rows * (1 + facts.observation_size)])
        self.dict = {
            "reached": reached,
            "observations": views.reshape(rows, -1),
            "own_actions": actions.reshape(rows, -1),
        }

    def set_from(self, state: HasPast, player: int) -> None:
        """Writes each observation, scaled to lie from 0 to 1, and the viewer's own actions."""
        if self.tensor is None:
            return
        viewer = self._viewer(player)
        sights = [*state._past.seen(viewer), (state._past.position.observe(viewer), None)]
        self.tensor.fill(0)
        self.dict["reached"][: len(sights)] = 1
        views = np.array([cells for cells, _ in sights])
        self.dict["observations"][: len(sights)] = (views - self._low) / self._span
        for row, (_, action) in enumerate(sights):
            if action is not None:
                self.dict["own_actions"][row, action] = 1

    def string_from(self, state: HasPast, player: int) -> str:
        """The viewer's own actions and its events, and then its view."""
        viewer = self._viewer(player)
        return state._past.told(viewer) + state._past.position.view(viewer).to_json()
