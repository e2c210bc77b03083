from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import numpy
from numpy.typing import NDArray

import tablerules._errors


CHANCE: int = -1

OVER: int = -2

SPECTATOR: int = -3

REFEREE: int = -4

WHOEVER: int = -5

UNBOUNDED: int = -1

def version() -> str: ...

def game_names() -> str: ...

def load_module(arg: str, /) -> str: ...

def add_bot(arg0: str, arg1: bytes, /) -> None: ...

def describe_network(arg: bytes, /) -> dict[str, Any]: ...

def network_metadata(arg: Game, /) -> dict[str, Any]: ...

class Facts:
    """The sizes and bounds of a game under its options."""

    @property
    def players(self) -> int: ...

    @property
    def player_ids(self) -> int:
        """Action ids from 0 are the players'."""

    @property
    def chance_ids(self) -> int:
        """This many ids after those are chance's."""

    @property
    def max_moves(self) -> int:
        """The longest list of legal actions."""

    @property
    def max_events(self) -> int:
        """The most events from one step."""

    @property
    def min_score(self) -> int: ...

    @property
    def max_score(self) -> int: ...

    @property
    def max_player_steps(self) -> int: ...

    @property
    def max_chance_steps(self) -> int:
        """A number, or UNBOUNDED."""

    @property
    def observation_size(self) -> int: ...

    @property
    def has_secrets(self) -> bool: ...

    @property
    def payoff_kind(self) -> str:
        """'zero-sum', 'general' or 'shared'."""

    @property
    def min_payoff(self) -> float:
        """No return at an end is lower."""

    @property
    def max_payoff(self) -> float:
        """None is higher."""

    def __repr__(self) -> str: ...

    def __eq__(self, other: object, /) -> bool: ...

    def __hash__(self) -> int: ...

    def __copy__(self) -> Facts: ...

    def __deepcopy__(self, arg: object, /) -> Facts: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __setstate__(self, arg: str, /) -> None: ...

class Game:
    """A game under one set of options. It never changes."""

    def __init__(self, name: str, options: str = '') -> None:
        """Takes options as text, such as 'players=3; chain=true'."""

    def start(self) -> State:
        """The position before any step."""

    def parse_position(self, text: str) -> State:
        """
        The position that is written in the game's own short form, such as FEN.
        """

    @property
    def name(self) -> str: ...

    @property
    def options(self) -> dict[str, Any]:
        """The value of every option, defaults included."""

    @property
    def players(self) -> int: ...

    @property
    def facts(self) -> Facts: ...

    def describe(self) -> dict[str, Any]:
        """
        The title, facts, options, the vocabularies, observation's layout, components and labels.
        """

    def schema(self, document: str) -> dict[str, Any]:
        """
        The JSON Schema of a 'snapshot', 'view' or 'event', or of 'derived' or 'components'.
        """

    def parse_action(self, text: str) -> int:
        """The id of an action in the game's notation."""

    def action_text(self, action: int) -> str:
        """An action in the game's notation."""

    def action_data(self, action: int | str) -> dict[str, Any]:
        """An action's kind and arguments, such as {'kind': 'bid', 'card': 3}."""

    def __repr__(self) -> str: ...

    def __eq__(self, other: object, /) -> bool: ...

    def __hash__(self) -> int: ...

    def __copy__(self) -> Game: ...

    def __deepcopy__(self, arg: object, /) -> Game: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __setstate__(self, arg: str, /) -> None: ...

    @property
    def lesson(self) -> str:
        """How to play, in a few paragraphs."""

    @property
    def components(self) -> dict[str, Any]:
        """
        A list of rows for each type of value, each with its name, value, label, help and
        figures. It is built afresh each time, so keep it.
        """

    def action_label(self, action: int | str, names: Sequence[str] = ()) -> str:
        """
        What to put on an action's button. `names` has one for each seat, or none.
        """

    def row_label(self, vocabulary: str, row: dict[str, Any], names: Sequence[str] = ()) -> str:
        """
        For people, one of the 'actions', 'events', 'refusals' or 'prompts' given as data.

        Components go by their labels, and seats by their `names`.
        """

    @property
    def messages(self) -> dict[str, Any]:
        """
        The title, lesson, seats, options and components as messages for your own gettext.
        """

    def action_message(self, action: int | str, names: Sequence[str] = ()) -> Any:
        """What `action_label` gives, as a message for your own gettext."""

    def row_message(self, vocabulary: str, row: dict[str, Any], names: Sequence[str] = ()) -> Any:
        """What `row_label` gives, as a message for your own gettext."""

class Rng:
    """
    Random numbers, the same on every platform for a seed. A server uses Rng.secure().
    """

    def __init__(self, seed: int) -> None:
        """The seed is from 0 to 2**64 - 1."""

    @staticmethod
    def secure() -> Rng:
        """
        Asks the operating system for every draw, so nobody can predict it. It cannot be saved.
        """

    @staticmethod
    def stream(seed: int, game: int, mover: int) -> Rng:
        """
        The stream that simulations and batches give to a seat, or CHANCE, in that game.
        """

    def below(self, bound: int) -> int:
        """An even draw from 0 to bound - 1."""

    def __copy__(self) -> Rng: ...

    def __deepcopy__(self, arg: object, /) -> Rng: ...

    def save(self) -> int:
        """Its whole state, as a number."""

    def restore(self, saved: int) -> None:
        """Goes back to what save() gave."""

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __setstate__(self, arg: int, /) -> None: ...

def shapes(game: Game) -> dict[str, Any]: ...

class State:
    """
    A whole position, secrets included. It never changes.

    An action is an id or its text. A seat is a player, CHANCE or WHOEVER, which is
    the lowest waiting seat; a server passes the seat of the client that asks.
    """

    @property
    def game(self) -> Game: ...

    @property
    def to_move(self) -> int:
        """The lowest waiting seat, CHANCE or OVER."""

    @property
    def is_over(self) -> bool: ...

    @property
    def waiting_for(self) -> list[int]:
        """The seats that may act now."""

    @property
    def prompt(self) -> dict[str, Any]:
        """The kind of step and its subject, such as {'kind': 'bid', 'prize': 4}."""

    @property
    def prompt_text(self) -> str:
        """The prompt in words."""

    def picture(self) -> str:
        """The position drawn in text."""

    def svg(self) -> str:
        """The position drawn as one SVG document."""

    def to_json(self) -> str:
        """One line of JSON, which names the game and its options."""

    def to_dict(self) -> dict[str, Any]:
        """The same document as plain data."""

    @staticmethod
    def from_json(text: str | bytes) -> State:
        """Reads what to_json() wrote, and refuses a position that is impossible."""

    def __str__(self) -> str: ...

    def __repr__(self) -> str: ...

    def __eq__(self, other: object, /) -> bool: ...

    def __hash__(self) -> int: ...

    def __copy__(self) -> State: ...

    def __deepcopy__(self, arg: object, /) -> State: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __setstate__(self, arg: str, /) -> None: ...

    def legal_actions(self, seat: int = WHOEVER) -> list[int]:
        """Action ids in rising order. A seat that may not act has none."""

    def weights(self, seat: int = WHOEVER) -> list[int]:
        """Chance's odds, parallel to legal_actions(). A player's are all 1."""

    def random_action(self, rng: Rng, seat: int = WHOEVER) -> int:
        """Chance's action by weight, or a player's evenly."""

    def check(self, action: int | str, seat: int = WHOEVER) -> tablerules._errors.IllegalMoveError | None:
        """The error that apply() would raise, or None if the action is legal."""

    def position_text(self) -> str:
        """What Game.parse_position() reads. It may hold less than a snapshot."""

    def apply(self, action: int | str, seat: int = WHOEVER) -> State:
        """The next state. Raises IllegalMoveError."""

    def events(self, action: int | str, viewer: int, seat: int = WHOEVER) -> list[dict[str, Any]]:
        """
        What that step does, as a seat, SPECTATOR or REFEREE may see it.

        A hidden value is None. Ask only about a step that is really taken: the events of a
        bid that is merely tried reveal the others.
        """

    def event_texts(self, action: int | str, viewer: int, seat: int = WHOEVER) -> list[str]:
        """The same events in words."""

    def play_to_decision(self, rng: Rng) -> State:
        """
        The state after chance's draws, where a player must decide or the game is over.
        """

    def play_out(self, rng: Rng) -> State:
        """The end of a random game from here."""

    @property
    def scores(self) -> list[int]:
        """By seat. Some games keep them secret until the end."""

    @property
    def winners(self) -> list[int]:
        """Nobody before the end, or after a draw."""

    @property
    def returns(self) -> list[float]:
        """
        By seat: 0 until the end, and then the payoff. Unless the game declares one,
        that is the share of the win less the mean share.
        """

    def view(self, viewer: int) -> View:
        """What a seat or SPECTATOR knows, or REFEREE, who sees every secret."""

    def observe(self, viewer: int, *, relative: bool = False) -> Annotated[NDArray[numpy.int16], dict(shape=(None,))]:
        """The same as view(viewer).observe(), without making the view."""

class View:
    """What one viewer knows, and nothing else. It never changes."""

    @property
    def game(self) -> Game: ...

    @property
    def to_move(self) -> int:
        """The lowest waiting seat, CHANCE or OVER."""

    @property
    def is_over(self) -> bool: ...

    @property
    def waiting_for(self) -> list[int]:
        """The seats that may act now."""

    @property
    def prompt(self) -> dict[str, Any]:
        """The kind of step and its subject, such as {'kind': 'bid', 'prize': 4}."""

    @property
    def prompt_text(self) -> str:
        """The prompt in words."""

    def picture(self) -> str:
        """The position drawn in text."""

    def svg(self) -> str:
        """The position drawn as one SVG document."""

    def to_json(self) -> str:
        """One line of JSON, which names the game and its options."""

    def to_dict(self) -> dict[str, Any]:
        """The same document as plain data."""

    @staticmethod
    def from_json(text: str | bytes) -> View:
        """Reads what to_json() wrote, and refuses a position that is impossible."""

    def __str__(self) -> str: ...

    def __repr__(self) -> str: ...

    def __eq__(self, other: object, /) -> bool: ...

    def __hash__(self) -> int: ...

    def __copy__(self) -> View: ...

    def __deepcopy__(self, arg: object, /) -> View: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __setstate__(self, arg: str, /) -> None: ...

    @property
    def viewer(self) -> int:
        """A seat, SPECTATOR or REFEREE."""

    def legal_actions(self) -> list[int]:
        """The viewer's action ids, in rising order."""

    def check(self, action: int | str) -> tablerules._errors.IllegalMoveError | None:
        """Why the viewer may not take the action, or None if it is legal."""

    def observe(self, *, relative: bool = False) -> Annotated[NDArray[numpy.int16], dict(shape=(None,))]:
        """
        The view as a flat array. `relative` numbers the seats clockwise from the viewer.
        """

    @property
    def scores(self) -> list[int | None]:
        """By seat, with None where the viewer may not know it."""

    @property
    def winners(self) -> list[int]:
        """Nobody before the end, or after a draw."""

    @property
    def derived(self) -> dict[str, Any]:
        """
        The figures that follow from the view by a rule, such as the round and the pool.
        """

    def preview(self, action: int | str) -> dict[str, Any]:
        """
        What the viewer's action would do. It tells no secret. Raises IllegalMoveError.

        'events' are the step's, up to the first thing that chance or a secret decides.
        'cost' is what the viewer pays in them. 'complete' says that they are all, and that
        neither chance nor a secret has a say next.
        """

class Recall:
    """
    What one viewer's events have told it, for a Sampler or a Search.

    It may begin at any step, and must then be told every event, in order. In a game whose
    views forget nothing that matters, it stays blank.
    """

    def __init__(self, game: Game, viewer: int, events: Iterable[dict[str, Any]] = ()) -> None: ...

    def remember(self, events: Iterable[dict[str, Any]]) -> None:
        """Events as the viewer was told them, such as one step's."""

    @property
    def events(self) -> list[dict[str, Any]]:
        """Those that it has kept, which are all that it takes to make it again."""

    def __copy__(self) -> Recall: ...

    @property
    def viewer(self) -> int: ...

    @property
    def game(self) -> Game: ...

    def __eq__(self, other: object, /) -> bool: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    __hash__: None = None

class Sampler:
    """
    Draws whole states whose view is the given one, and which agree with the viewer's recall.
    """

    def __init__(self, view: View, recall: Recall | None = None) -> None: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def draw(self, rng: Rng) -> State:
        """One such state."""

class Record:
    """A game and its steps, every one of them legal."""

    def __init__(self, start: State) -> None: ...

    @staticmethod
    def parse(text: str | bytes, recover: bool = False) -> Record:
        """
        Takes a record or a journal, as text or as a file's bytes in UTF-8 or UTF-16.

        A journal's torn last line is refused with the code 'torn-line', or dropped to recover.
        """

    def text(self) -> str:
        """
        The game as it stands. Fails while a bid is ahead of its turn; the journal never does.
        """

    def append(self, action: int | str, seat: int = WHOEVER, ticket: int | None = None, note: str = '') -> None:
        """
        Takes a step by any seat that may act, with a line of your own as its note.

        A ticket other than the seat's current one is refused with the code 'stale-ticket'.
        """

    def add_note(self, key: str, value: str) -> None:
        """A header line of your own. The key begins with 'x-'."""

    @property
    def notes(self) -> list[tuple[str, str]]:
        """Each note's key and value."""

    @property
    def start(self) -> State: ...

    @property
    def end(self) -> State: ...

    @property
    def actions(self) -> list[int]:
        """
        In the order of the seats. A bid joins them once the lower seats' bids are in.
        """

    def ticket(self, seat: int) -> int:
        """
        The actions that this seat, or CHANCE, has ever made. Undo does not lower it.
        """

    @property
    def steps(self) -> list[tuple[int, int]]:
        """Each seat and action, in the order of arrival."""

    @property
    def step_count(self) -> int:
        """len(steps), without making the list."""

    def step_note(self, step: int) -> str:
        """The note that steps[step] came with, or ''."""

    def journal(self, since: int | None = None) -> str:
        """
        Text that only grows, which parse() reads.

        With `since`, what it has gained since the record last came to have that many steps.
        JournalFile keeps it in a file.
        """

    def state_at(self, steps: int) -> State:
        """The state after that many steps."""

    def recall(self, viewer: int) -> Recall:
        """What that viewer's events have told it, for a Sampler or a Search."""

    def events(self, viewer: int, since: int = 0) -> list[list[dict[str, Any]]]:
        """
        For each step after the first `since`, its events as that viewer may see them.
        """

    def fair_undo(self, seat: int) -> int | None:
        """
        The steps to keep so as to take back that seat's last one, for truncate().

        None if chance has acted since, or if that step or a later one has shown anyone a
        secret. Whether it may also take back other people's steps is for you to say.
        """

    def truncate(self, steps: int) -> None:
        """Undoes all but the first steps. The journal gains a line."""

    def review(self, seats: Sequence[int], names: Sequence[str] = (), iterations: int = 0) -> dict[str, Any]:
        """
        Each seat's 'chances' to win after each step, their 'graph' as SVG, and the costliest
        'mistakes' of these seats. It gives each decision `iterations`, or 200.
        """

    def prepare_review(self, seats: Sequence[int], pieces: int, iterations: int = 0) -> int:
        """
        Does so many pieces of review()'s work ahead, and gives the number left.
        """

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __setstate__(self, arg: str, /) -> None: ...

class Search:
    def __init__(self, view: View, bot: str, rng: Rng, recall: Recall | None = None) -> None: ...

    def run(self, iterations: int) -> int: ...

    def run_for(self, milliseconds: float) -> int: ...

    def limit_memory(self, memory: int) -> None: ...

    def stats(self) -> dict[str, Any]: ...

    def hint(self, names: Sequence[str]) -> dict[str, Any]: ...

    def best(self) -> int: ...

class Totals:
    """
    What a range of games came to. Ranges add up with +, unless they share a game or differ in more than their seed.
    """

    @property
    def digest(self) -> int:
        """A hash of every game's moves and scores."""

    def to_json(self) -> str:
        """One line of JSON, for sending between machines."""

    @staticmethod
    def from_json(text: str) -> Totals:
        """Reads what to_json() wrote."""

    def __add__(self, arg: Totals, /) -> Totals: ...

    def __eq__(self, other: object, /) -> bool: ...

    def __hash__(self) -> int: ...

    def __copy__(self) -> Totals: ...

    def __deepcopy__(self, arg: object, /) -> Totals: ...

    def __reduce__(self) -> tuple[Any, ...]: ...

    def __setstate__(self, arg: str, /) -> None: ...

class Run:
    def __init__(self, bots: str, seed: int, rotate: bool) -> None: ...

    def totals(self, start: State, first: int, count: int, threads: int, details: bool) -> Totals: ...

    def record(self, start: State, number: int) -> Record: ...

    def totals_of(self, record: Record, number: int) -> Totals: ...

    def report(self, game: Game, totals: Totals) -> dict[str, Any]: ...

def standings(start: State, names: str, seed: int, games: int, played: Sequence[tuple[int, int, int]]) -> dict[str, Any]: ...

def perft(state: State, depth: int, threads: int) -> int: ...

class Encoding:
    def __init__(self, arg: Game, /) -> None: ...

    def describe(self) -> dict[str, Any]: ...

    def features(self, arg0: View, arg1: Annotated[NDArray[numpy.float32], dict(shape=(None,), order='C', device='cpu')], /) -> None: ...

    def mask(self, arg0: View, arg1: Annotated[NDArray[numpy.uint8], dict(shape=(None,), order='C', device='cpu')], /) -> None: ...

    def compact(self, arg0: View, arg1: int | str, /) -> int: ...

    def expand(self, arg0: View, arg1: int, /) -> int: ...

class Arrays:
    def __init__(self, arrays: tuple[object, ...], features: bool, /) -> None: ...

class Batch:
    def __init__(self, start: State, seats: str, games: int, seed: int, threads: int, rotate: bool, turn_limit: int, relative: bool, features: bool, autoreset: bool) -> None: ...

    @staticmethod
    def restore(text: str, threads: int) -> Batch: ...

    def save(self) -> str: ...

    def clone(self) -> Batch: ...

    def describe(self) -> dict[str, Any]: ...

    @property
    def is_slow(self) -> bool: ...

    @property
    def game(self) -> Game: ...

    def state(self, arg: int, /) -> State: ...

    def game_number(self, arg: int, /) -> int: ...

    def observe(self, arg: Arrays, /) -> None: ...

    def step(self, actions: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], active: Annotated[NDArray[numpy.uint8], dict(shape=(None,), order='C', device='cpu', writable=False)] | None, out: Arrays) -> None: ...

    def answer(self, arg0: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], arg1: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], arg2: Arrays, /) -> None: ...

    def recall(self, arg: int, /) -> Recall: ...

    def fork_rng(self, arg: int, /) -> Rng: ...

    def game_numbers(self, arg: Annotated[NDArray[numpy.uint64], dict(shape=(None,), order='C', device='cpu')], /) -> None: ...

    def reset(self, arg: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], /) -> None: ...

    def reset_to(self, slots: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], seeds: Annotated[NDArray[numpy.uint64], dict(shape=(None,), order='C', device='cpu', writable=False)], numbers: Annotated[NDArray[numpy.uint64], dict(shape=(None,), order='C', device='cpu', writable=False)], start: State | None) -> None: ...

    def set(self, arg0: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], arg1: tuple[State, ...], /) -> None: ...

    def copy_slots(self, arg0: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], arg1: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], /) -> None: ...

    def resample(self, arg: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu', writable=False)], /) -> None: ...

class Guided:
    def __init__(self, arg0: Encoding, arg1: tuple[View, ...], arg2: tuple[Recall, ...], arg3: Sequence[int], arg4: int, arg5: float, arg6: float, arg7: float, arg8: int, /) -> None: ...

    def think_for(self, milliseconds: float) -> int: ...

    def clone(self) -> Guided: ...

    def leaves(self, arg0: Annotated[NDArray[numpy.float32], dict(shape=(None,), order='C', device='cpu')], arg1: Annotated[NDArray[numpy.uint8], dict(shape=(None,), order='C', device='cpu')], /) -> None: ...

    def answer(self, arg0: Annotated[NDArray[numpy.float32], dict(shape=(None,), order='C', device='cpu', writable=False)], arg1: Annotated[NDArray[numpy.float32], dict(shape=(None,), order='C', device='cpu', writable=False)], /) -> None: ...

    def results(self, arg0: Annotated[NDArray[numpy.float32], dict(shape=(None,), order='C', device='cpu')], arg1: Annotated[NDArray[numpy.uint8], dict(shape=(None,), order='C', device='cpu')], arg2: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu')], arg3: Annotated[NDArray[numpy.float32], dict(shape=(None,), order='C', device='cpu')], arg4: Annotated[NDArray[numpy.float32], dict(shape=(None,), order='C', device='cpu')], arg5: Annotated[NDArray[numpy.int32], dict(shape=(None,), order='C', device='cpu')], /) -> None: ...
