"""Bots, perft and simulation, held against the command."""

import json
import math
import os
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import tablerules
from tablerules import Rng, Search, Simulation


def command(*arguments):
    line = [os.environ["TABLERULES"], *map(str, arguments), "--json"]
    return json.loads(subprocess.run(line, check=True, capture_output=True).stdout)


def test_simulate_gives_the_commands_report(game):
    expected = command("simulate", game.name, "--games", 30, "--seed", 5, "--first", 9)
    del expected["seconds"]
    done = []
    assert (
        tablerules.simulate(game, 30, seed=5, first=9, threads=2, progress=done.append) == expected
    )
    assert sum(done) == 30


def test_ranges_add_up(goofspiel):
    run = Simulation(goofspiel, seed=1, bots=["mcts:10", "random"], rotate=True)
    assert run.totals(0, 7) + run.totals(7, 5) == run.totals(0, 12) != run.totals(1, 12)


def lowest(view, rng):
    return view.legal_actions()[0]


def highest(view, rng):
    return view.legal_actions()[-1]


SOUP = tablerules.load("primordial-soup")
DUEL = tablerules.load("goofspiel", cards=4)


@pytest.mark.parametrize(
    ("one", "other", "cause"),
    [
        (Simulation(DUEL, 0, "normal,random"), Simulation(DUEL, 1, "random,normal"), "bots"),
        (Simulation(DUEL, 0, [lowest, "easy"]), Simulation(DUEL, 1, [highest, "easy"]), "highest"),
        (Simulation(DUEL, 0, [lowest, highest]), Simulation(DUEL, 1, [highest, lowest]), "lowest"),
        (Simulation(DUEL), Simulation(DUEL, 1, rotate=True), "rotate"),
        (Simulation(SOUP), Simulation(tablerules.load(SOUP.name, prices="speed=7"), 1), "speed=7"),
        (Simulation(SOUP), Simulation(DUEL, 1), "goofspiel"),
    ],
)
def test_unlike_totals_neither_add_up_nor_pass_for_each_other(one, other, cause):
    theirs = pickle.loads(pickle.dumps(other.totals(0, 2)))
    with pytest.raises(tablerules.BadArgumentError, match=cause):
        one.totals(0, 2) + theirs
    with pytest.raises(tablerules.BadArgumentError, match=cause):
        one.report(theirs)
    assert other.report(theirs)["games"] == 2


def test_totals_of_other_starts_do_not_add_up():
    first, second = (Simulation(DUEL.start().apply(f"prize {n}"), seed=n) for n in (1, 2))
    with pytest.raises(tablerules.BadArgumentError, match="starting position"):
        first.totals(0, 2) + second.totals(0, 2)


@pytest.mark.parametrize("bots", ["easy", [lowest]])
def test_no_game_is_counted_twice_but_other_seeds_add_up(bots):
    run = Simulation(DUEL, 3, bots)
    totals = run.totals(0, 5) + run.totals(10, 5) + Simulation(DUEL, 4, bots).totals(0, 20)
    with pytest.raises(tablerules.BadArgumentError, match="game 10 of seed 3"):
        totals + run.totals(5, 6)
    assert run.report(totals + run.totals(5, 5))["games"] == 35


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_stored_totals_that_do_not_name_their_games_add_up_with_any(release):
    folder = Path(__file__).parents[1] / "frozen" / release / "goofspiel"
    stored = tablerules.Totals.from_json((folder / "totals.json").read_text())
    run = Simulation(tablerules.Record.parse((folder / "record.txt").read_text()).end.game, 2026)
    assert stored == run.totals(0, 20)
    assert run.report(stored + stored + run.totals(0, 20))["games"] == 60


def test_perft_is_the_same_when_it_is_split():
    game = tablerules.load("goofspiel")
    assert tablerules.perft(game, 6, threads=1) == 13**3 * 12**3
    assert tablerules.perft(game, 7, threads=2) == 13**3 * 12**3 * 11
    assert tablerules.perft(game, 0) == 1


def test_bots_choose_as_they_do_in_a_simulation(goofspiel):
    bots = ["mcts:50", "random"]
    streams = {mover: Rng.stream(8, 3, mover) for mover in (tablerules.CHANCE, 0, 1)}
    state = goofspiel.start()
    while not (state := state.play_to_decision(streams[tablerules.CHANCE])).is_over:
        seat = state.to_move
        state = state.apply(tablerules.choose_action(state.view(seat), bots[seat], streams[seat]))
    assert state == Simulation(goofspiel, 8, bots).record(3).end


def test_slicing_a_search_keeps_its_answer(game):
    state = game.start().play_to_decision(Rng(1))
    view = state.view(state.to_move)
    search = Search(view, "mcts:40", Rng(2))
    assert search.run(15) in (25, 0)  # a forced move needs no thought
    assert search.run() == 0
    assert search.best() == tablerules.choose_action(view, "mcts:40", Rng(2))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"games": -1}, "-1 games"),
        ({"seed": -1}, "seed"),
        ({"bots": "clever"}, "no bot"),
        ({"bots": ["random"] * 3}, "3 bots for 2 seats"),
        ({"threads": -1}, "threads"),
        ({"first": 2**64 - 1}, "64 bits"),
    ],
)
def test_a_bad_simulation_is_refused(goofspiel, arguments, words):
    with pytest.raises(tablerules.Error, match=words):
        tablerules.simulate(goofspiel, **{"games": 2} | arguments)


def bidding():
    return tablerules.load("goofspiel").start().apply("prize 7").view(0)


def test_a_search_thinks_for_a_time_within_its_memory():
    timed, whole = (Search(bidding(), "mcts:4000", Rng(2), memory=256 * 1024) for _ in range(2))
    roomy = Search(bidding(), "mcts:4000", Rng(2))
    assert timed.run_for(0) == 3999
    timed = pickle.loads(pickle.dumps(timed))
    while timed.run_for(2):
        assert bidding().check(timed.best()) is None
    assert (whole.run_for(math.inf), roomy.run()) == (0, 0)
    assert timed.stats() == whole.stats() != roomy.stats()
    assert Search(bidding(), "mcts:1000000", Rng(2)).run_for(60) > 0


@pytest.mark.parametrize("memory", [-1, 0, 256 * 1024 - 1, 2**30 + 1, 2**70])
def test_a_memory_out_of_range_is_refused_before_any_draw(memory):
    rng = Rng(1)
    with pytest.raises(tablerules.Error, match="memory"):
        tablerules.choose_action(bidding(), "easy", rng, memory=memory)
    assert rng.save() == Rng(1).save()


@pytest.mark.parametrize("milliseconds", [-1, math.nan])
def test_a_time_that_is_none_is_refused(milliseconds):
    with pytest.raises(tablerules.BadArgumentError, match="milliseconds"):
        Search(bidding(), "easy", Rng(1)).run_for(milliseconds)


def search_for_long(game):
    view = game.start().play_to_decision(Rng(1)).view(0)
    search = Search(view, "mcts:1000000", Rng(1))
    try:
        search.run()
    finally:
        assert search.run(0) > 0


@pytest.mark.parametrize(
    "work",
    [
        lambda game: tablerules.simulate(game, 10**15),
        lambda game: tablerules.perft(game, 30),
        search_for_long,
    ],
    ids=["simulate", "perft", "search"],
)
def test_long_calls_answer_ctrl_c(work):
    game = tablerules.load("goofspiel")
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work(game)
    signal.signal(signal.SIGINT, previous)


def test_the_library_runs_without_the_gil():
    # Python is told never to take the GIL from a thread, so this one runs only if it is let go.
    run = Simulation(tablerules.load("goofspiel"), bots="mcts:5000")
    records = []
    thread = threading.Thread(target=lambda: records.append(run.record(0)))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    thread.start()
    finished_first = bool(records)
    sys.setswitchinterval(interval)
    thread.join()
    assert records
    assert not finished_first
