"""Journals, tickets and secure luck. tests/runtime/journal_test.cpp has the format itself."""

import copy
import os
import pickle
import runpy
from collections import Counter
from pathlib import Path

import pytest

import tablerules
from tablerules import CHANCE, Game, Record, Rng


def early_bid():
    record = Record(Game("goofspiel", "cards=12").start())
    record.append("prize 2")
    record.append("bid 11", 1, ticket=0, note="20:15")
    return record


def test_the_example_server_survives_a_crash_and_a_resent_move(tmp_path, capsys):
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples/python/server.py"))
    example["main"](tmp_path / "table.txt")
    hidden_bid = {"kind": "bid-made", "player": 2, "card": None}
    assert capsys.readouterr().out == f"stale-ticket\n{[[hidden_bid]]}\nTrue\n"


def test_steps_follow_appending_and_undo():
    record = early_bid()
    prize = record.actions[0]
    assert record.steps == [(CHANCE, prize), (1, 10)]
    assert (record.step_count, record.step_note(0), record.step_note(1)) == (2, "", "20:15")
    record.steps.clear()
    record.truncate(1)
    record.append("bid 1", 0)
    assert record.steps == [(CHANCE, prize), (0, 0)]
    assert [record.ticket(seat) for seat in (CHANCE, 0, 1)] == [1, 1, 1]
    assert record.state_at(1) == record.start.apply("prize 2")


def test_a_record_pickles_whole_at_any_moment():
    record = early_bid()
    assert pickle.loads(pickle.dumps(record)).journal() == record.journal()
    assert copy.deepcopy(record).ticket(1) == 1


def test_a_torn_line_is_refused_by_name_or_dropped():
    torn = early_bid().journal().removesuffix("1; # 20:15\n")
    with pytest.raises(tablerules.BadRecordError, match="torn") as refusal:
        Record.parse(torn)
    assert (refusal.value.code, refusal.value.line) == ("torn-line", torn.count("\n") + 1)
    assert len(Record.parse(torn, recover=True).steps) == 1


@pytest.mark.parametrize("number", [-1, 3, 2**40])
@pytest.mark.parametrize("method", ["journal", "state_at", "truncate", "step_note", "ticket"])
def test_a_step_or_seat_that_is_not_there_is_refused(method, number):
    with pytest.raises(tablerules.BadArgumentError):
        getattr(early_bid(), method)(number - 1 if number < 0 else number)


def test_a_secure_generator_serves_every_call_that_takes_one(game):
    rng = Rng.secure()
    state = game.start().play_to_decision(rng)
    view = state.view(state.to_move)
    assert state.random_action(rng) in view.legal_actions()
    assert tablerules.Sampler(view).draw(rng).view(state.to_move) == view
    for bot in ("random", "mcts:4"):
        assert tablerules.choose_action(view, bot, rng) in view.legal_actions()
    end = state.play_out(rng)
    assert end.to_move == tablerules.OVER
    assert end.play_out(rng) == end


def test_secure_draws_follow_the_weights():
    state, rng = Game("jelly-monster-lab").start(), Rng.secure()
    weights = dict(zip(state.legal_actions(), state.weights(), strict=True))
    assert len(set(weights.values())) > 1
    drawn = Counter(state.random_action(rng) for _ in range(20_000))
    for action, weight in weights.items():
        expected = 20_000 * weight / sum(weights.values())
        assert abs(drawn[action] - expected) < 7 * expected**0.5


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_does_not_deal_its_parents_cards():
    start, rng = Game("turn-the-tide").start(), Rng.secure()
    sampler = tablerules.Sampler(start.play_to_decision(rng).view(tablerules.SPECTATOR))
    for deal in (start.play_to_decision, sampler.draw):
        reader, writer = os.pipe()
        if (child := os.fork()) == 0:
            os.write(writer, deal(rng).to_json().encode())
            os._exit(0)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            assert tablerules.State.from_json(pipe.read()) != deal(rng)
        os.waitpid(child, 0)


@pytest.mark.parametrize("keep", [Rng.save, pickle.dumps, lambda rng: rng.restore(1)])
def test_a_secure_generator_cannot_be_saved_or_made_predictable(keep):
    with pytest.raises(tablerules.BadArgumentError, match="secure"):
        keep(Rng.secure())
