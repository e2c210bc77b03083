"""Every game as an OpenSpiel game. Needs the extra `tablerules[openspiel]`.

Importing this module registers them: "turn-the-tide" becomes
`pyspiel.load_game("tablerules_turn_the_tide(players=3)")`. Simultaneous bids are made in turn, in
secret. Players' actions keep their ids, and chance's are numbered from 0.
"""

import contextlib
import json
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import quote, unquote

import pyspiel

from tablerules import _native
from tablerules._errors import BadArgumentError, BadSnapshotError, Error
from tablerules._games import game_names, load
from tablerules._history import History
from tablerules._modules import listeners
from tablerules._observers import (
    Observer,
    PrivateObserver,
    RecallObserver,
    ViewObserver,
    recall_rows,
)

__all__ = ["Game", "State", "short_name"]

_MOVERS = {_native.CHANCE: pyspiel.PlayerId.CHANCE, _native.OVER: pyspiel.PlayerId.TERMINAL}
_UTILITIES = {
    "zero-sum": pyspiel.GameType.Utility.ZERO_SUM,
    "general": pyspiel.GameType.Utility.GENERAL_SUM,
    "shared": pyspiel.GameType.Utility.IDENTICAL,
}
_CHANCE_STEPS_A_MOVE = 16  # several times what players who do nothing but fight come to
_LONGEST = 2**29  # OpenSpiel adds lengths up in 32 bits


def short_name(name: str) -> str:
    """OpenSpiel's name for one of our games."""
    return "tablerules_" + name.replace("-", "_")


class Game(pyspiel.Game):
    """One of our games, as OpenSpiel sees it.

    Attributes:
        rules: The tablerules game.
    """

    name: str  # set by the subclass that is registered for each game

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        options = {key: _unescape(value) for key, value in (params or {}).items()}
        self.rules = load(self.name, **options)
        self._has_tensor = recall_rows(self.rules) > 0
        facts = self.rules.facts
        info = pyspiel.GameInfo(
            num_distinct_actions=facts.player_ids,
            max_chance_outcomes=facts.chance_ids,
            num_players=facts.players,
            min_utility=facts.min_payoff,
            max_utility=facts.max_payoff,
            utility_sum=0.0 if facts.payoff_kind == "zero-sum" else None,
            # Shimmy cuts a game off here, and counts chance's steps and the start as well.
            max_game_length=1 + min(facts.max_player_steps, _LONGEST) + _most_chance_steps(facts),
        )
        escaped = {key: _escape(value) for key, value in options.items()}
        super().__init__(_game_type(self.rules), info, escaped)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)

    def new_initial_state(
        self, snapshot: str | Mapping[str, Any] | _native.State | None = None
    ) -> "State":
        """The position before any step, or that of a snapshot: its JSON, its dict or its state."""
        if snapshot is None:
            return State(self)
        if isinstance(snapshot, Mapping):
            snapshot = json.dumps(dict(snapshot))
        if not isinstance(snapshot, _native.State):
            snapshot = _native.State.from_json(snapshot)
        if snapshot.game != self.rules:
            raise BadSnapshotError(f"the snapshot is of {snapshot.game!r}, not of {self.rules!r}")
        return State(self, History(snapshot))

    def max_chance_nodes_in_history(self) -> int:
        """The most steps that chance takes."""
        return _most_chance_steps(self.rules.facts)

    def action_to_string(self, player: int, action: int) -> str:
        """An action in the game's notation."""
        first = self.rules.facts.player_ids if player == pyspiel.PlayerId.CHANCE else 0
        return self.rules.action_text(first + action)

    def information_state_tensor_shape(self) -> Any:
        """Raises SpielError where there is no such tensor."""
        _require_tensor(self)
        return super().information_state_tensor_shape()

    def information_state_tensor_size(self) -> Any:
        """Raises SpielError where there is no such tensor."""
        _require_tensor(self)
        return super().information_state_tensor_size()

    def make_observer(self, *arguments: Any) -> Any:
        """The C++ face of `make_py_observer`, which would not pass its None on."""
        if self.make_py_observer(*arguments) is None:
            return None
        return super().make_observer(*arguments)

    def make_py_observer(
        self,
        iig_obs_type: pyspiel.IIGObservationType | None = None,
        params: Mapping[str, Any] | None = None,
    ) -> Observer | None:
        """An observer of one player's knowledge or of the public's, or else None."""
        if isinstance(iig_obs_type, Mapping):  # OpenSpiel leaves out a type that it does not have
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ValueError(f"observers take no parameters, but were given {params}")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        whose = pyspiel.PrivateInfoType
        if kind.private_info == whose.ALL_PLAYERS and self.rules.facts.has_secrets:
            return None
        public = kind.private_info == whose.NONE
        if not kind.public_info:
            # OpenSpiel's playthrough takes it that a game with a public observer has this one too.
            return None if public or kind.perfect_recall else PrivateObserver()
        return (RecallObserver if kind.perfect_recall else ViewObserver)(self.rules, public=public)


class State(pyspiel.State):
    """A position and the way to it."""

    # OpenSpiel's own list of the steps cannot be shortened from Python. After an undo it is too
    # long, so whatever would read it is answered from `_past`.
    _undone = False

    def __init__(self, game: Game, root: History | None = None) -> None:
        super().__init__(game)
        self._past = root or History(game.rules.start())
        self._first_chance_id = game.rules.facts.player_ids

    @property
    def position(self) -> _native.State:
        """The tablerules state."""
        return self._past.position

    def current_player(self) -> int:
        """The lowest waiting seat, or OpenSpiel's id for chance or the end."""
        return _mover(self.position)

    def is_terminal(self) -> bool:
        """Whether the game is over."""
        return self.position.is_over

    def returns(self) -> list[float]:
        """By seat: 0 until the end, and then the payoff."""
        return self.position.returns

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Chance's actions with their probabilities."""
        actions = self.position.legal_actions(_native.CHANCE)
        weights = self.position.weights(_native.CHANCE)
        total = sum(weights)
        return [
            (action - self._first_chance_id, weight / total)
            for action, weight in zip(actions, weights, strict=True)
        ]

    def resample_from_infostate(self, player: int, uniform: Callable[[], float]) -> "State":
        """A state that the player cannot tell from this one. With secrets it has no history."""
        game = self.get_game()
        if not game.rules.facts.has_secrets:
            twin: State = self.clone()
            return twin
        rng = _native.Rng(int(uniform() * 2**53))
        return State(game, self._past.resample(player, rng, with_sights=game._has_tensor))

    def information_state_tensor(self, *player: int) -> Any:
        """Raises SpielError where there is no such tensor."""
        _require_tensor(self.get_game())
        return super().information_state_tensor(*player)

    def undo_action(self, player: int, action: int) -> None:
        """Takes back the last step, which must be this one."""
        before = self._past.before
        if before is None:
            raise BadArgumentError("there is no step to undo")
        last = _mover(before.position), self._their_id(self._past.action)
        if (player, action) != last:
            raise BadArgumentError(f"the last player and action were {last}, not {player, action}")
        self._past, self._undone = before, True

    def history(self) -> list[int]:
        """The actions so far."""
        return [self._their_id(action) for _, action in self._past.steps()]

    def history_str(self) -> str:
        """The same as text."""
        return ", ".join(map(str, self.history()))

    def move_number(self) -> int:
        """The number of steps so far."""
        return len(self._past.steps()) if self._undone else int(super().move_number())

    def is_initial_state(self) -> bool:
        """Whether no step has been taken."""
        return self._past.before is None

    def is_initial_non_chance_state(self) -> Any:
        """Whether a player is to move, and none has yet."""
        return pyspiel.State.is_initial_non_chance_state(self._without_undone())

    def full_history(self) -> Any:
        """The actions so far, with their players."""
        return pyspiel.State.full_history(self._without_undone())

    def serialize(self) -> Any:
        """The text that the game's `deserialize_state` reads."""
        return pyspiel.State.serialize(self._without_undone())

    def __reduce__(self) -> tuple[Any, ...]:
        # pyspiel's own pickling aborts the process under protocols 0 and 1.
        return _unpickle_state, (self.get_game(), self.serialize())

    def _without_undone(self) -> "State":
        if not self._undone:
            return self
        twin = State(self.get_game(), self._past.root())
        for action in self.history():
            twin.apply_action(action)
        return twin

    def _to_struct(self) -> dict[str, Any]:
        return self.position.to_dict()

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.legal_actions(player)

    def _apply_action(self, action: int) -> None:
        self._past = self._past.apply(self._id(self.current_player(), action))

    def _action_to_string(self, player: int, action: int) -> str:
        return self.position.game.action_text(self._id(player, action))

    def _id(self, player: int, action: int) -> int:
        return action + self._first_chance_id if player == pyspiel.PlayerId.CHANCE else action

    def _their_id(self, action: int) -> int:
        return action - self._first_chance_id if action >= self._first_chance_id else action

    def __str__(self) -> str:
        return str(self.position)


def _unpickle_state(game: Game, text: str) -> Any:
    return game.deserialize_state(text)


def _mover(position: _native.State) -> int:
    mover = position.to_move
    return int(_MOVERS.get(mover, mover))


def _most_chance_steps(facts: _native.Facts) -> int:
    """OpenSpiel needs a number even where only luck ends a run of ties."""
    if facts.max_chance_steps != _native.UNBOUNDED:
        return facts.max_chance_steps
    return min(1000 + _CHANCE_STEPS_A_MOVE * facts.max_player_steps, _LONGEST)


def _require_tensor(game: Game) -> None:
    if not game._has_tensor:
        raise pyspiel.SpielError(
            f"{game.name} is too long to have an information state tensor under these options; "
            "use the observation tensor, or the information state string"
        )


def _escape(value: Any) -> Any:
    """OpenSpiel saves a game as `name(key=value,...)`, and has no way to quote those signs."""
    return quote(value, safe=" +@:/") if isinstance(value, str) else value


def _unescape(value: Any) -> Any:
    return unquote(value) if isinstance(value, str) else value


def _game_type(rules: _native.Game) -> pyspiel.GameType:
    description, facts, kinds = rules.describe(), rules.facts, pyspiel.GameType
    defaults = load(rules.name).describe()["options"]
    seats = {option["name"]: option for option in defaults}.get("players", {})
    return pyspiel.GameType(
        short_name=short_name(rules.name),
        long_name=f"{description['title']} (tablerules)",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC
        if facts.chance_ids
        else kinds.ChanceMode.DETERMINISTIC,
        information=kinds.Information.IMPERFECT_INFORMATION
        if facts.has_secrets
        else kinds.Information.PERFECT_INFORMATION,
        utility=_UTILITIES[facts.payoff_kind],
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=seats.get("max", facts.players),
        min_num_players=seats.get("min", facts.players),
        provides_information_state_string=True,
        provides_information_state_tensor=recall_rows(rules) > 0,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            option["name"].replace("-", "_"): _escape(option["value"]) for option in defaults
        },
    )


def _register(name: str) -> None:
    # A class for each game, which pickle can find here. pyspiel also keeps what it is given until
    # after Python has shut down, which a class survives and a function does not.
    subclass = type(short_name(name), (Game,), {"name": name, "__module__": __name__})
    globals()[subclass.__name__] = subclass
    pyspiel.register_game(_game_type(load(name)), subclass)


for _name in game_names():
    with contextlib.suppress(Error):  # a broken distribution says why when its game is asked for
        _register(_name)
listeners.append(_register)
