"""What pickles, and what an argument that C cannot hold is told."""

import copy
import pickle
from pathlib import Path

import numpy as np
import pytest

import tablerules
from tablerules import Batch, Record, Rng, Sampler, Search, Simulation, State


@pytest.mark.parametrize("protocol", [0, pickle.HIGHEST_PROTOCOL])
def test_every_value_pickles(game, protocol):
    run = Simulation(game)
    for value in (
        game.facts,
        game.options,
        game.describe(),
        tablerules.observation_layout(game),
        run,
        run.totals(0, 1),
    ):
        assert pickle.loads(pickle.dumps(value, protocol)) == value == copy.deepcopy(value)


def test_facts_are_a_value(goofspiel):
    twin = pickle.loads(pickle.dumps(goofspiel.facts))
    assert (twin.player_ids, hash(twin)) == (4, hash(goofspiel.facts))
    assert twin != tablerules.load("goofspiel").facts
    assert "'player_ids': 4" in repr(twin)


def test_the_facts_and_the_description_bound_the_payoff():
    game = tablerules.load("goofspiel", players=4)
    facts = game.facts
    assert (facts.payoff_kind, facts.min_payoff, facts.max_payoff) == ("zero-sum", -0.25, 0.75)
    assert game.describe()["payoff"] == {"kind": "zero-sum", "min": -0.25, "max": 0.75}


def test_a_sampler_pickles(goofspiel):
    sampler = Sampler(goofspiel.start().apply("prize 1").apply("bid 2").view(1))
    twin = pickle.loads(pickle.dumps(sampler))
    assert [twin.draw(Rng(n)) for n in range(9)] == [sampler.draw(Rng(n)) for n in range(9)]


def test_the_first_releases_pickles_load(goofspiel):
    old = pickle.loads((Path(__file__).parent / "made-by-1.0.pickle").read_bytes())
    state, run = goofspiel.start().apply("prize 2").apply("bid 3"), Simulation(goofspiel, seed=5)
    assert (old["game"], old["state"], old["view"]) == (goofspiel, state, state.view(1))
    assert (old["simulation"], old["totals"].digest) == (run, run.totals(0, 9).digest)
    assert old["record"].actions == run.record(0).actions
    assert old["rng"].save() == Rng(5).save()
    assert old["batch"].save() == Batch(goofspiel, 2, seed=5).save()
    assert old["error"].code == "player-to-move"
    assert old["field"] == tablerules.observation_layout(goofspiel)["hands"]

    assert (old["openspiel"].position, old["openspiel"].history()) == (state, [1, 2])
    assert "> bid 3" in old["openspiel"].information_state_string(0)
    old["pettingzoo"].step(0)
    assert old["pettingzoo"].position.scores[0] > 0


TAKES_A_NUMBER = [
    ("seed", lambda state, n: Rng(n)),
    ("seed", lambda state, n: Rng.stream(n, 0, 0)),
    ("game", lambda state, n: Rng.stream(0, n, 0)),
    ("mover", lambda state, n: Rng.stream(0, 0, n)),
    ("bound", lambda state, n: Rng(0).below(n)),
    ("saved", lambda state, n: Rng(0).restore(n)),
    ("action", lambda state, n: state.apply(n)),
    ("action", lambda state, n: state.view(0).check(n)),
    ("action", lambda state, n: state.game.action_text(n)),
    ("action", lambda state, n: state.game.action_data(n)),
    ("action", lambda state, n: Record(state).append(n)),
    ("seat", lambda state, n: Record(state).append(0, n)),
    ("seat", lambda state, n: state.apply(0, n)),
    ("seat", lambda state, n: state.legal_actions(n)),
    ("viewer", lambda state, n: state.view(n)),
    ("viewer", lambda state, n: state.observe(n)),
    ("viewer", lambda state, n: state.events(0, n)),
    ("depth", lambda state, n: tablerules.perft(state, n)),
    ("threads", lambda state, n: tablerules.simulate(state, 1, threads=n)),
    ("games", lambda state, n: Batch(state, n)),
    ("turn_limit", lambda state, n: Batch(state, 1, turn_limit=n)),
    ("threads", lambda state, n: Batch.restore(Batch(state, 1).save(), threads=n)),
    ("slot", lambda state, n: Batch(state, 1).state(n)),
]


@pytest.mark.parametrize(("name", "call"), TAKES_A_NUMBER)
def test_a_number_that_c_cannot_hold_is_named(goofspiel, name, call):
    state = goofspiel.start().apply("prize 1")
    for number in (2**64, np.int64(-(2**40))):
        with pytest.raises(tablerules.BadArgumentError, match=f"^{name} .* {number}$") as raised:
            call(state, number)
        assert isinstance(raised.value, TypeError)


def test_a_seed_is_told_its_range():
    with pytest.raises(ValueError, match=r"seed must be from 0 to 2\*\*64 - 1, not -1"):
        Rng(-1)
    with pytest.raises(ValueError, match="a number of 100001 bits"):
        Rng(2**100_000)


@pytest.mark.parametrize(
    "call",
    [
        lambda state, text: tablerules.load(text),
        lambda state, text: tablerules.load("goofspiel", cards=text),
        lambda state, text: state.apply(text),
        lambda state, text: State.from_json(text),
        lambda state, text: Record.parse(text),
        lambda state, text: Record(state).add_note("x-file", text),
        lambda state, text: Search(state.view(0), text, Rng(0)),
        lambda state, text: tablerules.simulate(state, 1, bots=text),
        lambda state, text: Batch(state, 1, seats=text),
    ],
)
def test_text_that_is_not_unicode_is_refused_by_the_library(goofspiel, call):
    with pytest.raises(tablerules.Error):
        call(goofspiel.start().apply("prize 1"), "caf\udce9")
