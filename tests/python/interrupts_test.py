"""Ctrl-C, other signals and other threads, while the library works. None of these is timed: the
work would take far longer than the signal, or the interruption is put at each line in turn."""

import contextlib
import copy
import itertools
import linecache
import signal
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import tablerules as tr
from tablerules import gymnasium, pettingzoo

GAME = tr.load("goofspiel")
SLOW = "mcts:1000000"
PACKAGE = str(Path(tr.__file__).parent)


@contextlib.contextmanager
def ctrl_c_soon(handler=signal.default_int_handler):
    previous = signal.signal(signal.SIGINT, handler)
    timer = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            yield
    finally:
        timer.join()
        signal.signal(signal.SIGINT, previous)


def test_making_a_batch_answers():
    with ctrl_c_soon():
        tr.Batch(GAME, 4096, seats=[SLOW, "agent"], threads=2)


@pytest.mark.parametrize(
    "work",
    [
        lambda batch: batch.step([0] * len(batch)),
        lambda batch: batch.set(range(len(batch)), GAME.start().apply("prize 1").apply("bid 1")),
    ],
    ids=["step", "set"],
)
def test_a_batch_is_as_it_was_and_a_handler_may_save_it(work):
    batch = tr.Batch(GAME, 1024, seats=["agent", SLOW])
    saves = [batch.save()]

    def checkpoint(*_):
        saves.append(batch.save())
        raise KeyboardInterrupt

    with ctrl_c_soon(checkpoint):
        work(batch)
    assert saves == [batch.save()] * 2
    batch.reset(0)  # it still works


def test_an_environment_answers_while_its_opponents_think():
    envs = gymnasium.VectorEnv(GAME, 1024, SLOW, seat=1)
    with ctrl_c_soon():
        envs.reset()


def test_a_guided_search_answers_while_it_needs_no_network():
    view = tr.load("goofspiel", cards=2).start().apply("prize 1").view(0)
    search = tr.GuidedSearch([view] * 4, 1_000_000, tr.Rng(1))
    with ctrl_c_soon():
        search.run(lambda features, masks: (masks, np.zeros(len(masks))))
    with pytest.raises(tr.BadArgumentError, match="not finished"):
        search.results()


@contextlib.contextmanager
def interrupted_at(line):
    """Raises KeyboardInterrupt at the package's n-th line. Gives a list that says if it did."""
    lines, raised, previous = itertools.count(), [], sys.gettrace()

    def trace(frame, event, _):
        if not frame.f_code.co_filename.startswith(PACKAGE):
            return None
        # Python handles no signal on its way to release a lock, or to return a variable.
        source = linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip()
        can_stop = event == "line" and not source.startswith(("with ", "return result"))
        if can_stop and next(lines) == line:
            raise KeyboardInterrupt
        return trace

    sys.settrace(trace)
    try:
        yield raised
    except KeyboardInterrupt:
        raised.append(line)
    finally:
        sys.settrace(previous)


def first_legal(env):
    return env.step(env.action_masks().argmax(axis=-1))


def bid(table):
    table.step(table.position.legal_actions()[0])
    return table.position, table.agent_selection, table.rewards


def bid_together(table):
    return table.step(dict.fromkeys(table.agents, table.position.legal_actions()[0]))


SHORT = tr.load("goofspiel", cards=3)


@pytest.mark.parametrize(
    ("env", "steps", "call"),
    [
        (gymnasium.VectorEnv(SHORT, 2, "mcts:2", turn_limit=2), 2, first_legal),
        (gymnasium.VectorEnv(SHORT, 2, autoreset_mode="SameStep"), 1, first_legal),
        (gymnasium.Env(SHORT), 0, first_legal),
        (gymnasium.Env("turn-the-tide"), 0, lambda env: env.reset()),
        (pettingzoo.Env(GAME), 1, bid),
        (pettingzoo.ParallelEnv(GAME), 0, bid_together),
    ],
    ids=["next step", "same step", "one", "reset", "turns", "parallel"],
)
def test_an_environments_call_that_is_interrupted_is_undone(env, steps, call):
    env.reset(seed=1)
    for _ in range(steps):
        call(env)
    twin = copy.copy(env)
    expected = [call(twin), call(twin)]
    for line in itertools.count():
        twin = copy.copy(env)
        with interrupted_at(line) as raised:
            call(twin)
        if not raised:
            break
        assert data_equivalence([call(twin), call(twin)], expected, exact=True), f"at line {line}"
    assert line > 10


@pytest.mark.parametrize("call", [lambda: GAME.parse_action("fold"), lambda: tr.Rng(-1)])
def test_ctrl_c_is_not_lost_in_a_call_that_fails(call):
    with interrupted_at(0) as raised:
        call()
    assert raised


def test_freeing_runs_no_python_code_in_which_ctrl_c_would_be_ignored():
    things, calls = [tr.Batch(GAME, 1), tr.load("goofspiel", cards=11, players=5)], []
    sys.setprofile(lambda frame, event, _: event == "call" and calls.append(frame))
    things.clear()
    sys.setprofile(None)
    assert not calls


@pytest.mark.parametrize(
    "make", [tr.Sampler, lambda view, recall: tr.Search(view, "normal", tr.Rng(1), recall)]
)
def test_other_threads_run_while_a_recall_is_retraced(make):
    record = tr.Simulation(tr.load("jelly-monster-lab", max_turns=150)).record(0)
    while record.end.to_move < 0:
        record.truncate(record.step_count - 1)
    view, recall = record.end.view(record.end.to_move), record.recall(record.end.to_move)
    ticks, stop = [], threading.Event()

    def tick():
        while not stop.wait(0.0001):
            ticks.append(None)

    # Python is told never to take the GIL from this thread, so the other runs only if it is let go.
    interval, thread = sys.getswitchinterval(), threading.Thread(target=tick)
    sys.setswitchinterval(1000)
    thread.start()
    before = len(ticks)
    for _ in range(200):
        if len(ticks) == before:
            make(view, recall)
    after = len(ticks)
    sys.setswitchinterval(interval)
    stop.set()
    thread.join()
    assert after > before
