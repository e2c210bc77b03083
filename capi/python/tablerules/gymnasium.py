"""One seat against bots, as Gymnasium environments. Needs the extra `tablerules[gymnasium]`.

Importing this module registers every game, so `gymnasium.make("tablerules/turn-the-tide")` and
`gymnasium.make_vec` work too.
"""

from collections.abc import Sequence
from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from tablerules._batch import Batch, BatchArrays, BatchExtras, EncodingName, integers
from tablerules._errors import BadArgumentError
from tablerules._games import (
    OptionValue,
    check_seed,
    game_names,
    list_text,
    load,
    observation_bounds,
    start_of,
)
from tablerules._modules import listeners
from tablerules._native import OVER, Game, State

__all__ = ["Env", "VectorEnv"]

Array = NDArray[Any]
Info = dict[str, Any]


class VectorEnv(gymnasium.vector.VectorEnv[Array, Array, Array]):
    """Many games in one batch. The reward is the agent's return, at the end.

    `info["action_mask"]` is true for the legal actions; where an episode has ended, the action is
    ignored and the mask is all true. `info["seat"]` is where the agent sits.

    Args:
        source: A game's name, a game, or the state that every episode begins at.
        num_envs: The number of games.
        opponents: One bot for all the other seats, or one for each, clockwise from the agent.
        seat: Where the agent sits. By default it moves one seat on from game to game.
        encoding: "features", or "cells" for relative observations and action ids.
        turn_limit: An episode is truncated after this many actions, or never if 0.
        illegal: What an action outside the mask does. Gymnasium's tools take any action of the
            space to be allowed, so "lose" ends the episode with the least payoff and sets
            `info["illegal_action"]`. "raise" raises IllegalMoveError and changes nothing.
        autoreset_mode: Any of Gymnasium's.
        threads: How many share a step.
        render_mode: With "ansi", `render` draws each game as the agent sees it.
        **options: The game's, if `source` is a name.
    """

    metadata = {"render_modes": ["ansi"], "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        source: str | Game | State,
        num_envs: int,
        opponents: str | Sequence[str] = "random",
        *,
        seat: int | None = None,
        encoding: EncodingName = "features",
        turn_limit: int = 0,
        illegal: Literal["lose", "raise"] = "lose",
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int = 1,
        render_mode: str | None = None,
        **options: OptionValue,
    ) -> None:
        if options and not isinstance(source, str):
            raise BadArgumentError(f"options such as {min(options)!r} go only with a game's name")
        if illegal not in ("lose", "raise"):
            raise BadArgumentError(f"illegal must be 'lose' or 'raise', not {illegal!r}")
        if render_mode not in (None, "ansi"):
            raise BadArgumentError(f"render_mode must be 'ansi', not {render_mode!r}")
        self._start = start_of(load(source, **options) if isinstance(source, str) else source)
        self.game = self._start.game
        self.num_envs, self.render_mode = num_envs, render_mode
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self._mode}
        self._seat, self._illegal = seat, illegal
        self._settings: dict[str, Any] = {
            "seats": _seating(self.game.players, seat or 0, opponents),
            "rotate": seat is None,
            "encoding": encoding,
            "turn_limit": turn_limit,
            "threads": threads,
        }
        self._batch = self._new_batch(0)
        self._begun = False

        coding = self._batch.encoding
        if coding is None:
            self.single_observation_space = spaces.Box(
                *observation_bounds(self.game), dtype=np.int16
            )
        else:
            self.single_observation_space = spaces.Box(0, 1, (coding.feature_size,), np.float32)
        self._actions = coding.action_count if coding else self.game.facts.player_ids
        self.single_action_space = spaces.Discrete(self._actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, Info]:
        """Begins new episodes: in every game, or where `options["reset_mask"]` is true.

        With a seed, episode k of game j is game number `k * num_envs + j` of that seed.
        """
        chosen = (options or {}).get("reset_mask")
        if chosen is not None and (seed is not None or not self._begun):
            raise BadArgumentError("a reset_mask goes with no seed, and after a whole reset")
        if seed is not None:
            check_seed(seed)
            super().reset(seed=int(seed))
        if seed is None and self._begun:
            self._restart(
                np.ones(self.num_envs, np.bool_) if chosen is None else np.asarray(chosen)
            )
        else:
            first = self.np_random.integers(2**64, dtype=np.uint64) if seed is None else seed
            self._batch = self._new_batch(int(first))
            self._ended = np.zeros(self.num_envs, np.bool_)
            self._seats = np.zeros(self.num_envs, np.int64)
            self._find_seats(np.arange(self.num_envs))
            self._begun = True
        return self._show(self._batch.observe())

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Info]:
        """Takes an action in each game, and plays on to the agent's next decision."""
        if not self._begun:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        if self._mode == AutoresetMode.DISABLED and self._ended.any():
            raise gymnasium.error.ResetNeeded(f"game {self._ended.argmax()} has ended: reset it")
        chosen = integers(actions, "actions")
        forfeits = self._forfeits(chosen)
        restarted = self._ended.copy()
        if restarted.any():
            self._restart(restarted)
        rewards = np.zeros(self.num_envs, np.float32)
        extras = BatchExtras(actor_rewards=rewards)
        out = self._batch.step(chosen, active=~(restarted | forfeits), extras=extras)
        rewards[forfeits] = self.game.facts.min_payoff
        terminated, truncated = out.terminated | forfeits, out.truncated.copy()
        self._ended = terminated | truncated

        info: Info = {"illegal_action": forfeits, "_illegal_action": np.ones_like(forfeits)}
        if self._mode == AutoresetMode.SAME_STEP and self._ended.any():
            last = np.full(self.num_envs, None, object)
            for row in np.flatnonzero(self._ended):
                last[row] = out.observations[row].copy()
            ended = self._ended.copy()
            final = {"seat": self._seats.copy(), "_seat": ended}
            info |= {
                "final_obs": last,
                "_final_obs": ended,
                "final_info": final,
                "_final_info": ended,
            }
            self._restart(ended)
            out = self._batch.observe()
        observations, shown = self._show(out)
        return observations, rewards, terminated, truncated, info | shown

    def action_masks(self) -> NDArray[np.bool_]:
        """The masks that the last info held."""
        return self._masks.copy()

    def render(self) -> tuple[Any, ...] | None:
        """Each game as the agent sees it."""
        if self.render_mode is None:
            return None
        seats = enumerate(self._seats.tolist())
        return tuple(str(self._batch.state(row).view(seat)) for row, seat in seats)

    def _new_batch(self, seed: int) -> Batch:
        return Batch(
            self._start, self.num_envs, seed=seed, relative=True, autoreset=False, **self._settings
        )

    def _restart(self, chosen: NDArray[np.bool_]) -> None:
        rows = self._batch._restart(chosen)
        self._ended[rows] = False
        self._find_seats(rows)

    def _find_seats(self, rows: Array) -> None:
        if self._seat is not None:
            self._seats[rows] = self._seat
            return
        players = self.game.players
        self._seats[rows] = [self._batch.game_number(row) % players for row in rows.tolist()]

    def _forfeits(self, actions: NDArray[np.int32]) -> NDArray[np.bool_]:
        if len(actions) != self.num_envs:
            raise BadArgumentError(f"there are {len(actions)} actions for {self.num_envs} games")
        outside = (actions < 0) | (actions >= self._actions)
        if (outside := outside & ~self._ended).any():
            row = outside.argmax()
            raise BadArgumentError(
                f"game {row}: {actions[row]} is not in {self.single_action_space}"
            )
        illegal: NDArray[np.bool_] = ~self._masks[np.arange(self.num_envs), actions * ~self._ended]
        if self._illegal == "raise" and illegal.any():
            self._batch.step(actions, active=illegal)  # raises, with the rule that forbids it
        return illegal

    def _show(self, out: BatchArrays) -> tuple[Array, Info]:
        self._masks: NDArray[np.bool_] = out.masks | (self._ended | (out.to_move == OVER))[:, None]
        everywhere = np.ones(self.num_envs, np.bool_)
        return out.observations.copy(), {
            "action_mask": self._masks.copy(),
            "_action_mask": everywhere,
            "seat": self._seats.copy(),
            "_seat": everywhere,
        }


class Env(gymnasium.Env[Array, Any]):
    """One game, with the arguments of `VectorEnv`. Its mask is of int8, which `sample` takes."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, source: str | Game | State, opponents: str | Sequence[str] = "random", **settings: Any
    ) -> None:
        self._one = VectorEnv(
            source, 1, opponents, autoreset_mode=AutoresetMode.DISABLED, **settings
        )
        self.game, self.render_mode = self._one.game, self._one.render_mode
        self.observation_space = self._one.single_observation_space
        self.action_space = self._one.single_action_space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, Info]:
        """Begins the next episode. After a seed, the k-th is game number k of that seed."""
        observations, info = self._one.reset(seed=seed)
        super().reset(seed=None if seed is None else int(seed))
        return observations[0], _first(info)

    def step(self, action: Any) -> tuple[Array, float, bool, bool, Info]:
        """Takes an action, and plays on to the agent's next decision."""
        seen, rewards, terminated, truncated, info = self._one.step(np.reshape(action, -1))
        return seen[0], float(rewards[0]), bool(terminated[0]), bool(truncated[0]), _first(info)

    def action_masks(self) -> Array:
        """True for the legal actions. MaskablePPO looks for this."""
        mask: Array = self._one.action_masks()[0]
        return mask

    def render(self) -> Any:
        """The game as the agent sees it."""
        pictures = self._one.render()
        return pictures and pictures[0]


def _first(info: Info) -> Info:
    return {
        key: values[0].astype(np.int8) if key == "action_mask" else values[0].item()
        for key, values in info.items()
        if not key.startswith("_")
    }


def _seating(players: int, seat: int, opponents: str | Sequence[str]) -> list[str]:
    if not 0 <= seat < players:
        raise BadArgumentError(f"seat must be from 0 to {players - 1}, not {seat}")
    bots = list_text(opponents).split(",")
    if any(bot.strip().lower() == "agent" for bot in bots):
        raise BadArgumentError("opponents must be bots; for self-play, use a Batch or PettingZoo")
    if len(bots) == 1:
        bots *= players - 1
    if len(bots) != players - 1:
        raise BadArgumentError(f"there are {len(bots)} opponents for {players - 1} other seats")
    clockwise = ["agent", *bots]
    return [clockwise[(place - seat) % players] for place in range(players)]


def _register(name: str) -> None:
    gymnasium.register(
        f"tablerules/{name}",
        entry_point=f"{__name__}:Env",
        vector_entry_point=f"{__name__}:VectorEnv",
        kwargs={"source": name},
    )


for _name in game_names():
    _register(_name)
listeners.append(_register)
