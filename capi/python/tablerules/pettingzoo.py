"""Every game as a PettingZoo environment. Needs the extra `tablerules[pettingzoo]`."""

import copy
import functools
import secrets
from collections.abc import Callable, Mapping
from typing import Any, Concatenate, ParamSpec, TypeVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo import ParallelEnv as _ParallelBase
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from tablerules._errors import BadArgumentError
from tablerules._games import OptionValue, check_seed, load, observation_bounds, start_of
from tablerules._native import CHANCE, SPECTATOR, Game, Rng, State
from tablerules._rendering import RENDER_MODES, Frame, check_render_mode, render

__all__ = ["Env", "ParallelEnv", "env", "parallel_env"]

Observation = dict[str, NDArray[Any]]
Infos = dict[str, dict[str, Any]]

_Env = TypeVar("_Env", bound="_Table")
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def env(
    name: str,
    /,
    *,
    render_mode: str | None = None,
    relative: bool = False,
    max_cycles: int | None = None,
    **options: OptionValue,
) -> AECEnv:
    """An environment for a game by name, such as `env("turn-the-tide", players=3)`."""
    game = load(name, **options)
    return OrderEnforcingWrapper(
        Env(game, render_mode=render_mode, relative=relative, max_cycles=max_cycles)
    )


def parallel_env(
    name: str,
    /,
    *,
    render_mode: str | None = None,
    relative: bool = False,
    max_cycles: int | None = None,
    **options: OptionValue,
) -> "ParallelEnv":
    """The same with the parallel API, in which a round of sealed bids is one step."""
    return ParallelEnv(
        load(name, **options), render_mode=render_mode, relative=relative, max_cycles=max_cycles
    )


def _whole_or_undone(
    method: Callable[Concatenate[_Env, _Arguments], _Result],
) -> Callable[Concatenate[_Env, _Arguments], _Result]:
    """For a method that replaces attributes, and changes none in place."""

    @functools.wraps(method)
    def guarded(env: _Env, /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
        before = vars(env).copy()
        try:
            return method(env, *args, **kwargs)
        except BaseException:
            env.__dict__ = before
            raise

    return guarded


class _Table:
    """What the two APIs share."""

    max_cycles: int | None = None
    last_seed: int | None = None
    _actions = 0  # in this episode; in the parallel API, steps

    def __init__(
        self,
        source: Game | State,
        *,
        render_mode: str | None = None,
        relative: bool = False,
        max_cycles: int | None = None,
    ) -> None:
        check_render_mode(render_mode)
        if max_cycles is not None and max_cycles < 1:
            raise BadArgumentError(f"max_cycles must be from 1, not {max_cycles}")
        self.max_cycles = max_cycles
        self.position = self._start = start_of(source)
        game = self._start.game
        self.metadata = {
            "name": f"{game.name.replace('-', '_')}_v{game.describe()['rules']}",
            "render_modes": list(RENDER_MODES),
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._ids = game.facts.player_ids
        self.action_spaces = {agent: spaces.Discrete(self._ids) for agent in self._seats}
        self.observation_spaces = {agent: _observation_space(game) for agent in self._seats}
        low, high = (np.tile(bound, game.players) for bound in observation_bounds(game))
        self.state_space = spaces.Box(low, high, dtype=np.int16)
        self._relative = relative
        self._seed: int | None = None
        self._episodes = 0

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """A dict of "observation" and "action_mask"."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The player ids."""
        return self.action_spaces[agent]

    def state(self) -> NDArray[np.int16]:
        """For a central critic: every seat's observation in turn, numbered as at the table."""
        return np.concatenate([self.position.observe(seat) for seat in self._seats.values()])

    def render(self) -> Frame:
        """What a spectator sees: text for "ansi", printed for "human", pixels for "rgb_array"."""
        return render(self.position.view(SPECTATOR), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def __copy__(self: _Env) -> _Env:
        return copy.deepcopy(self)

    def _begin(self, seed: int | None, options: dict[str, Any] | None) -> None:
        start = start_of((options or {}).get("state", self._start))
        if start.game != self._start.game:
            raise BadArgumentError("the starting state is of another game or options")
        if seed is not None:
            check_seed(seed)
            self._seed, self._episodes = seed, 0
        if self._seed is None:  # drawn for each episode, or else every copy would share it
            self.last_seed, self._episodes = secrets.randbits(64), 0
        else:
            self.last_seed = self._seed
        self._chance = Rng.stream(self.last_seed, self._episodes, CHANCE)
        self._episodes += 1
        self._actions = 0
        self.agents = list(self.possible_agents)
        self._arrive_at(start)

    def _arrive_at(self, position: State) -> None:
        self._chance = copy.copy(self._chance)
        self.position = position.play_to_decision(self._chance)
        if self.render_mode == "human":
            self.render()

    def _is_cut_off(self, actions_a_cycle: int) -> bool:
        if self.max_cycles is None or self.position.is_over:
            return False
        return self._actions >= self.max_cycles * actions_a_cycle

    def _observation(self, seat: int, actions: list[int]) -> Observation:
        mask = np.zeros(self._ids, np.int8)
        mask[actions] = 1
        cells = self.position.observe(seat, relative=self._relative)
        return {"observation": cells, "action_mask": mask}

    def _rewards(self) -> dict[str, float]:
        returns = self.position.returns
        return {agent: returns[self._seats[agent]] for agent in self.agents}


class Env(_Table, AECEnv):
    """Agents "player_0" onwards take turns, and the environment draws chance.

    Rewards are the game's returns. An illegal action raises IllegalMoveError and changes nothing.
    After `reset(seed=s)`, the k-th episode draws chance as game number k of that seed does. With
    `max_cycles`, it is truncated after that many actions times the number of players.

    Attributes:
        position: The whole state, secrets included.
        last_seed: The seed of this episode. Until one is given, each episode draws a fresh one,
            and `reset(seed=last_seed)` deals it again.
    """

    @_whole_or_undone
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begins the next episode. It starts at `options["state"]`, if there is one."""
        self._begin(seed, options)
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: Infos = {agent: {} for agent in self.agents}
        self._report()

    def step(self, action: int | None) -> None:
        """Plays the selected agent's action, which is None once its episode is over."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            if action is None:
                # If a wrapper ended this agent alone, the others cannot play on without it.
                self.truncations.update(
                    {it: True for it in self.agents if not self.terminations[it]}
                )
            self._was_dead_step(action)
        elif action is None:
            raise BadArgumentError(f"{agent} must act, so None is not an action")
        else:
            self._play(agent, action)

    @_whole_or_undone
    def _play(self, agent: str, action: int) -> None:
        self._arrive_at(self.position.apply(action))
        self._actions += 1
        self._cumulative_rewards = self._cumulative_rewards | {agent: 0.0}
        self._report()

    def observe(self, agent: str) -> Observation:
        """What the agent knows. Only the selected agent's mask has legal actions."""
        seat, position = self._seats[agent], self.position
        return self._observation(seat, position.legal_actions() if seat == position.to_move else [])

    def _report(self) -> None:
        self.rewards = self._rewards()
        self._accumulate_rewards()
        if self.position.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[self.position.to_move]
        if self._is_cut_off(len(self.possible_agents)):
            self.truncations = dict.fromkeys(self.agents, True)


class ParallelEnv(_Table, _ParallelBase):
    """As `Env`, but all the seats that the game waits for act in one step.

    Any other agent has an empty mask, and its action is ignored and may be left out. A cycle is
    one step.
    """

    @_whole_or_undone
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        """Begins the next episode. It starts at `options["state"]`, if there is one."""
        self._begin(seed, options)
        return self._observations(), {agent: {} for agent in self.agents}

    @_whole_or_undone
    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """Plays the waiting agents' actions. If one is illegal, none is played."""
        if strangers := actions.keys() - self._seats.keys():
            raise BadArgumentError(f"there is no agent {strangers.pop()!r}")
        if not self.agents:
            return {}, {}, {}, {}, {}
        position = self.position
        for seat in self.position.waiting_for:
            agent = self.possible_agents[seat]
            if actions.get(agent) is None:
                raise BadArgumentError(f"{agent} must act, and was given no action")
            position = position.apply(actions[agent], seat)
        self._arrive_at(position)
        self._actions += 1

        observations, rewards, agents = self._observations(), self._rewards(), self.agents
        terminations = dict.fromkeys(agents, self.position.is_over)
        truncations = dict.fromkeys(agents, self._is_cut_off(1))
        if self.position.is_over or self._is_cut_off(1):
            self.agents = []
        return observations, rewards, terminations, truncations, {agent: {} for agent in agents}

    def _observations(self) -> dict[str, Observation]:
        seats = {agent: self._seats[agent] for agent in self.agents}
        return {
            agent: self._observation(seat, self.position.legal_actions(seat))
            for agent, seat in seats.items()
        }


def _observation_space(game: Game) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(*observation_bounds(game), dtype=np.int16),
        action_mask=spaces.Box(0, 1, (game.facts.player_ids,), np.int8),
    )
