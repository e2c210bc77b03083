"""Work done from Python. Each case runs for about `seconds`, and gives the steps done a second."""

import ctypes
import random
import time
from collections.abc import Callable
from functools import cache
from typing import Any, Literal

import numpy as np
import pyspiel

import tablerules

Encoding = Literal["cells", "features"]


def _rate(work: Callable[[], int], seconds: float, repeats: int = 100) -> float:
    steps = 0
    began = time.thread_time()
    while (spent := time.thread_time() - began) < seconds:
        steps += sum(work() for _ in range(repeats))  # since reading that clock is a system call
    return steps / spent


def _their_goofspiel() -> Any:
    """Two players and 13 cards, like ours. The two bid in turn, which is its faster form."""
    return pyspiel.load_game_as_turn_based("goofspiel(players=2,num_cards=13,points_order=random)")


def our_loop(seconds: float) -> float:
    """Random games, by listing the actions and applying one."""
    rules, uniform = tablerules.load("goofspiel"), random.Random(1).random

    def play() -> int:
        state, steps = rules.start(), 0
        while actions := state.legal_actions():
            state = state.apply(actions[int(uniform() * len(actions))])
            steps += 1
        return steps

    return _rate(play, seconds)


def ctypes_loop(seconds: float) -> float:
    """The same loop through ctypes, the binding that the package would have without nanobind."""
    library, uniform = ctypes.PyDLL(str(tablerules.library_path())), random.Random(1).random
    legal, apply, free = library.tbr_state_legal, library.tbr_state_apply, library.tbr_state_free
    game, count, ids = ctypes.c_void_p(), ctypes.c_int32(), (ctypes.c_int32 * 13)()
    library.tbr_game_new(b"goofspiel", -1, b"", 0, ctypes.byref(game), None)
    whoever, room, counted = tablerules.WHOEVER, len(ids), ctypes.byref(count)

    def play() -> int:
        state, steps = ctypes.c_void_p(), 0
        library.tbr_state_new(game, ctypes.byref(state), None)
        while legal(state, whoever, ids, room, counted, None) == 0 and count.value:
            actions, before, state = ids[: count.value], state, ctypes.c_void_p()
            action = actions[int(uniform() * len(actions))]
            apply(before, whoever, action, ctypes.byref(state), None)
            free(before)
            steps += 1
        free(state)
        return steps

    rate = _rate(play, seconds)
    library.tbr_game_free(game)
    return rate


def pyspiel_loop(seconds: float) -> float:
    """The same loop on OpenSpiel's Goofspiel, whose states change in place."""
    rules, uniform = _their_goofspiel(), random.Random(1).random

    def play() -> int:
        state, steps = rules.new_initial_state(), 0
        while actions := state.legal_actions():
            state.apply_action(actions[int(uniform() * len(actions))])
            steps += 1
        return steps

    return _rate(play, seconds)


def has_secrets(game: str) -> bool:
    return tablerules.load(game).facts.has_secrets


@cache
def _decisions(game: str) -> list[tablerules.View]:
    """64 views from random games, whose viewers have a choice."""
    rules, rng = tablerules.load(game), tablerules.Rng(1)
    state, views = rules.start(), list[tablerules.View]()
    while len(views) < 7 * 64:
        state = (rules.start() if state.is_over else state).play_to_decision(rng)
        if not state.is_over:
            if len(state.legal_actions()) > 1:
                views.append(state.view(state.to_move))
            state = state.apply(state.random_action(rng))
    return views[::7]


def searches(game: str, guided: bool, iterations: int = 50) -> float:
    """Iterations of the bots' search, or of the same guided by a network that costs nothing."""
    views, rng = _decisions(game), tablerules.Rng(1)
    leaves = len(views) * views[0].game.players
    priors = np.ones((leaves, tablerules.Encoding(views[0].game).action_count), np.float32)
    values = np.zeros(leaves, np.float32)

    began = time.thread_time()
    if guided:
        search = tablerules.GuidedSearch(views, iterations, rng)
        search.run(lambda _, masks: (priors[: len(masks)], values[: len(masks)]))
    else:
        for view in views:
            tablerules.Search(view, f"mcts:{iterations}", rng).run()
    return len(views) * iterations / (time.thread_time() - began)


@cache
def script(
    game: tablerules.Game, games: int, steps: int, encoding: Encoding = "cells"
) -> np.ndarray[Any, Any]:
    """Random legal actions for the steps of a new batch, so that choosing them is not timed."""
    played, rng = tablerules.Batch(game, games, seed=0, encoding=encoding), np.random.default_rng(1)
    masks, rows = played.observe().masks, np.zeros((steps, games), np.int32)
    for actions in rows:
        actions[:] = (masks * (1 + rng.random(masks.shape, np.float32))).argmax(axis=1)
        masks = played.step(actions).masks
    return rows


def processor_steps(
    game: tablerules.Game, games: int, steps: int, encoding: Encoding = "cells", repeats: int = 10
) -> float:
    """Steps of a batch on one thread, with masks, and with observations or features."""
    rows, spent = script(game, games, steps, encoding), 0.0
    for _ in range(repeats):
        played = tablerules.Batch(game, games, seed=0, encoding=encoding)
        played.observe()  # touches the arrays' pages
        began = time.process_time()
        for actions in rows:
            played.step(actions)
        spent += time.process_time() - began
    return repeats * rows.size / spent


def chess_batch() -> float:
    return processor_steps(tablerules.load("chess"), 1024, 100, encoding="features", repeats=3)


def batch(seconds: float, games: int, threads: int) -> float:
    """Steps of Turn the Tide, with observations and masks, by the clock."""
    game = tablerules.load("turn-the-tide")
    rows, steps, spent = script(game, games, 96), 0, 0.0
    while spent < seconds:
        played = tablerules.Batch(game, games, seed=0, threads=threads)
        played.observe()  # touches the arrays' pages
        began = time.perf_counter()
        for actions in rows:
            played.step(actions)
        spent += time.perf_counter() - began
        steps += rows.size
    return steps / spent
