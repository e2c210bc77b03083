"""One seat against bots, as Gymnasium environments. Needs the extra `tablerules[gymnasium]`.

Importing this module registers every game, so `gymnasium.make("tablerules/turn-the-tide")` and
`gymnasium.make_vec` work too.
"""

import copy
import operator
import warnings
from collections.abc import Sequence
from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from tablerules._batch import BatchArrays, EncodingName, Seats, integers, seat_list
from tablerules._episodes import Episodes
from tablerules._errors import BadArgumentError
from tablerules._games import OptionValue, game_names, load, observation_bounds, start_of
from tablerules._modules import listeners
from tablerules._native import Game, State
from tablerules._policy import Policy
from tablerules._rendering import RENDER_MODES, Frame, check_render_mode, render

__all__ = ["Env", "VectorEnv"]

Array = NDArray[Any]
Info = dict[str, Any]
Seeds = int | Sequence[int | None] | None

_METADATA = {"render_modes": list(RENDER_MODES), "render_fps": 2}
_FORFEIT = (
    "an illegal action has forfeited an episode. Choose among info['action_mask'] or "
    "action_masks(); or pass illegal='lose' to allow this, or illegal='raise' to see the rule"
)


class VectorEnv(gymnasium.vector.VectorEnv[Array, Array, Array]):
    """Many games in one batch. The reward is the agent's return, at the end.

    `info["action_mask"]` is 1 for the legal actions, or for all where an episode has terminated.
    `info["seat"]` is where the agent sits. A step or a reset that raises, as at Ctrl-C, is undone.

    Args:
        source: A game's name, a game, or the state that every episode begins at.
        num_envs: The number of games.
        opponents: One bot for all the other seats, or one for each, clockwise from the agent. A
            bot is a name or a `Policy`.
        seat: Where the agent sits. By default the seed decides its first seat, and it then moves
            one seat on from episode to episode.
        encoding: "features", or "cells" for relative observations and action ids.
        turn_limit: An episode is truncated after this many actions, or never if 0.
        max_episode_steps: The same, under Gymnasium's name. The lower of the two holds.
        illegal: What an action outside the mask does. Gymnasium's tools take any action of the
            space to be allowed, so "lose" ends the episode with the least payoff and sets
            `info["illegal_action"]`. "warn" does so with a warning. "raise" raises
            IllegalMoveError and changes nothing.
        autoreset_mode: Any of Gymnasium's.
        threads: How many share a step.
        render_mode: "ansi", "human" or "rgb_array". Each game is drawn as the agent sees it.
        **options: The game's, if `source` is a name.
    """

    metadata = {**_METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        source: str | Game | State,
        num_envs: int,
        opponents: Seats = "random",
        *,
        seat: int | None = None,
        encoding: EncodingName = "features",
        turn_limit: int = 0,
        max_episode_steps: int | None = None,
        illegal: Literal["warn", "lose", "raise"] = "warn",
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int = 1,
        render_mode: str | None = None,
        **options: OptionValue,
    ) -> None:
        if options and not isinstance(source, str):
            raise BadArgumentError(f"options such as {min(options)!r} go only with a game's name")
        if illegal not in ("warn", "lose", "raise"):
            raise BadArgumentError(f"illegal must be 'warn', 'lose' or 'raise', not {illegal!r}")
        check_render_mode(render_mode)
        start = start_of(load(source, **options) if isinstance(source, str) else source)
        self.game = start.game
        self.num_envs, self.render_mode, self._illegal = num_envs, render_mode, illegal
        self.metadata = {**self.metadata, "autoreset_mode": AutoresetMode(autoreset_mode)}
        self._episodes = Episodes(
            start,
            num_envs,
            seat,
            seats=_seating(self.game.players, seat or 0, opponents),
            encoding=encoding,
            turn_limit=_lower_limit(turn_limit, max_episode_steps),
            threads=threads,
        )

        coding = self._episodes.batch.encoding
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

    @property
    def autoreset_mode(self) -> AutoresetMode:
        """When a game that has ended restarts."""
        return AutoresetMode(self.metadata["autoreset_mode"])

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, Info]:
        """Begins new episodes.

        Args:
            seed: It decides all the deals from here on. With a list, each game is dealt as an
                `Env` with its seed would be. Without one, the deals go on, unless `np_random` has
                been replaced or drawn from: then a seed is drawn from it.
            options: Only the games where "reset_mask" is true are reset. They start at "state".
        """
        self._episodes, result = self._reset(seed, options)
        return result

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Info]:
        """Takes an action in each game, and plays on to the agent's next decision."""
        self._episodes, result = self._step(actions)
        return result

    def action_masks(self) -> NDArray[np.bool_]:
        """The masks that the last info held, as bools."""
        return self._begun().masks.copy()

    def render(self) -> tuple[Any, ...] | None:
        """Each game as the agent sees it."""
        return None if self.render_mode is None else self._frames(self._begun())

    def __copy__(self) -> "VectorEnv":
        return copy.deepcopy(self)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_backup"}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved)
        if "_episodes" not in saved:
            self._episodes = Episodes.from_release_1_1(vars(self))
            self._episodes.luck = self._luck() if self._episodes.begun else ""

    # The next two give the episodes as they leave them. Until the caller keeps those, in one
    # assignment, the environment stands on a copy of the old ones.

    def _reset(
        self, seed: Seeds, options: dict[str, Any] | None
    ) -> tuple[Episodes, tuple[Array, Info]]:
        chosen, start = self._read_options(options or {})
        episodes, generator = self._take_episodes(), (self._np_random, self._np_random_seed)
        try:
            self._seed(episodes, chosen, seed)
            episodes.restart(chosen, start)
            return episodes, self._show(episodes, episodes.observe())
        except BaseException:
            self._np_random, self._np_random_seed = generator
            raise

    def _step(self, given: ArrayLike) -> tuple[Episodes, tuple[Array, Array, Array, Array, Info]]:
        mode, ended = self.metadata["autoreset_mode"], self._begun().ended
        if mode == AutoresetMode.DISABLED and ended.any():
            raise gymnasium.error.ResetNeeded(f"game {ended.argmax()} has ended: reset it")
        actions = integers(given, "actions")
        forfeits = self._forfeits(actions)

        episodes = self._take_episodes()
        out, rewards = episodes.step(actions, forfeits)
        terminated, truncated = out.terminated | forfeits, out.truncated
        info = _info_where(np.ones_like(forfeits), illegal_action=forfeits)
        if mode == AutoresetMode.SAME_STEP and episodes.ended.any():
            info |= _final_info(episodes, out, forfeits)
            episodes.restart(episodes.ended)
            out = episodes.observe()
        observations, shown = self._show(episodes, out)
        return episodes, (observations, rewards, terminated, truncated, info | shown)

    def _take_episodes(self) -> Episodes:
        # The copy outlives the step: freeing it on the way out would be a moment for Ctrl-C to
        # lose the results of a step that is done.
        self._backup = None
        episodes = self._episodes
        self._episodes = self._backup = copy.copy(episodes)
        return episodes

    def _begun(self) -> Episodes:
        if not self._episodes.begun:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._episodes

    def _read_options(self, options: dict[str, Any]) -> tuple[NDArray[np.bool_], State | None]:
        if unknown := options.keys() - {"reset_mask", "state"}:
            words = f"reset takes the options 'state' and 'reset_mask', and ignores {unknown}"
            warnings.warn(words, stacklevel=4)
        chosen = np.asarray(options.get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise BadArgumentError(f"reset_mask must be a bool for each of {self.num_envs} games")
        if not chosen.all() and not self._episodes.begun:
            raise BadArgumentError("the first reset must be of every game")
        return chosen, start_of(options["state"]) if "state" in options else None

    def _seed(self, episodes: Episodes, chosen: NDArray[np.bool_], seed: Any) -> None:
        slots, own = np.flatnonzero(chosen), {}
        if isinstance(seed, Sequence | np.ndarray):
            if len(seed) != self.num_envs:
                raise BadArgumentError(f"there are {len(seed)} seeds for {self.num_envs} games")
            own = {slot: _seed_of(seed[slot]) for slot in slots.tolist() if seed[slot] is not None}
            seed = None
        if seed is not None:
            episodes.share_seed(slots, _seed_of(seed))
            super().reset(seed=operator.index(seed))
        elif episodes.luck != self._luck():
            episodes.share_seed(slots, _draw_seed(self.np_random))
        episodes.give_seeds(own)
        episodes.luck = self._luck()

    def _luck(self) -> str:
        """Changes whenever `np_random` is seeded, replaced or drawn from."""
        return repr((self.np_random.bit_generator.state, self.np_random_seed))

    def _forfeits(self, actions: NDArray[np.int32]) -> NDArray[np.bool_]:
        if len(actions) != self.num_envs:
            raise BadArgumentError(f"there are {len(actions)} actions for {self.num_envs} games")
        episodes = self._episodes
        playing = ~episodes.ended
        if (outside := ((actions < 0) | (actions >= self._actions)) & playing).any():
            slot = outside.argmax()
            raise BadArgumentError(
                f"game {slot}: {actions[slot]} is not in {self.single_action_space}"
            )
        legal = episodes.masks[np.arange(self.num_envs), actions * playing]
        illegal: NDArray[np.bool_] = playing & ~legal
        if self._illegal != "lose" and illegal.any():
            if self._illegal == "raise":
                episodes.batch.step(actions, active=illegal)  # raises, with the rule
            warnings.warn(_FORFEIT, stacklevel=4)
        return illegal

    def _show(self, episodes: Episodes, out: BatchArrays) -> tuple[Array, Info]:
        if self.render_mode == "human":
            self._frames(episodes)
        everywhere = np.ones(self.num_envs, np.bool_)
        masks, seats = episodes.masks.astype(np.int8), episodes.seats.copy()
        return out.observations, _info_where(everywhere, action_mask=masks, seat=seats)

    def _frames(self, episodes: Episodes) -> tuple[Frame, ...]:
        return tuple(render(view, self.render_mode) for view in episodes.views())


def _shared(name: str) -> Any:
    """An attribute of an `Env` that is really its vector's."""
    return property(
        lambda env: getattr(env._one, name), lambda env, value: setattr(env._one, name, value)
    )


class Env(gymnasium.Env[Array, Any]):
    """One game, with the arguments of `VectorEnv`."""

    metadata = _METADATA
    _np_random = _shared("_np_random")
    _np_random_seed = _shared("_np_random_seed")

    def __init__(
        self, source: str | Game | State, opponents: Seats = "random", **settings: Any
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
        """Begins the next episode, at `options["state"]` if there is one."""
        episodes, (seen, info) = self._one._reset(seed, options)
        result = seen[0], _first(info)
        self._one._episodes = episodes
        return result

    def step(self, action: Any) -> tuple[Array, float, bool, bool, Info]:
        """Takes an action, and plays on to the agent's next decision."""
        actions = np.reshape(action, -1)
        episodes, (seen, rewards, terminated, truncated, info) = self._one._step(actions)
        result = seen[0], float(rewards[0]), bool(terminated[0]), bool(truncated[0]), _first(info)
        self._one._episodes = episodes
        return result

    def action_masks(self) -> Array:
        """True for the legal actions. MaskablePPO looks for this."""
        mask: Array = self._one.action_masks()[0]
        return mask

    def render(self) -> Any:
        """The game as the agent sees it."""
        frames = self._one.render()
        return frames and frames[0]

    def __copy__(self) -> "Env":
        return copy.deepcopy(self)


def _info_where(present: NDArray[np.bool_], **values: Any) -> Info:
    """Beside each key, Gymnasium's vectors say which games have it."""
    return values | {f"_{key}": present.copy() for key in values}


def _final_info(episodes: Episodes, out: BatchArrays, forfeits: NDArray[np.bool_]) -> Info:
    ended = episodes.ended
    last = np.full(len(ended), None, object)
    for slot in np.flatnonzero(ended):
        last[slot] = out.observations[slot].copy()
    final = _info_where(
        ended,
        action_mask=(episodes.masks & ended[:, None]).astype(np.int8),
        seat=episodes.seats * ended,
        illegal_action=forfeits.copy(),
    )
    return _info_where(ended, final_obs=last, final_info=final)


def _first(info: Info) -> Info:
    return {
        key: values[0] if key == "action_mask" else values[0].item()
        for key, values in info.items()
        if not key.startswith("_")
    }


def _draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**64, dtype=np.uint64))


def _seed_of(given: Any) -> int:
    """A long seed, such as an unseeded environment's `np_random_seed`, gives that one's deals."""
    seed = operator.index(given)
    if seed < 0:
        raise BadArgumentError(f"the seed must be from 0, not {seed}")
    return seed if seed < 2**64 else _draw_seed(seeding.np_random(seed)[0])


def _lower_limit(turn_limit: int, max_episode_steps: int | None) -> int:
    if max_episode_steps is None or max_episode_steps == -1:  # as gymnasium.make takes it
        return turn_limit
    if max_episode_steps < 1:
        raise BadArgumentError(f"max_episode_steps must be from 1, not {max_episode_steps}")
    return min(turn_limit or max_episode_steps, max_episode_steps)


def _seating(players: int, seat: int, opponents: Seats) -> list[str | Policy]:
    if not 0 <= seat < players:
        raise BadArgumentError(f"seat must be from 0 to {players - 1}, not {seat}")
    bots = seat_list(opponents)
    if any(isinstance(bot, str) and bot.strip().lower() == "agent" for bot in bots):
        raise BadArgumentError("opponents must be bots; for self-play, use a Batch or PettingZoo")
    if len(bots) == 1:
        bots *= players - 1
    if len(bots) != players - 1:
        raise BadArgumentError(f"there are {len(bots)} opponents for {players - 1} other seats")
    clockwise: list[str | Policy] = ["agent", *bots]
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
