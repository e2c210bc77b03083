"""What release 1.2 stored still opens, whole. The files are never edited.

../files_test.py opens the records, snapshots, views, plain totals and plain batches.
"""

import json
import pickle
from pathlib import Path

import pytest

import tablerules as tr

HERE = Path(__file__).parent
SEED, LONG_SEED = 2026, 2**64 - 1
HOUSE_RULES = {
    "blob-ball": {"first-actions": 2},
    "goofspiel": {},
    "jelly-monster-lab": {},
    "primordial-soup": {"start-bp": 6, "income": 12, "division": 5},
    "turn-the-tide": {"rounds": 2},
}
pytestmark = pytest.mark.parametrize("name", HOUSE_RULES)


def read(name, file):
    return (HERE / name / file).read_text(encoding="utf-8")


@pytest.fixture
def promised(name):
    return json.loads(read(name, "promises.json"))


@pytest.fixture
def state(name):
    return tr.Record.parse(read(name, "record.txt")).end


@pytest.fixture
def network(name):
    loaded = tr.DenseNetwork.load(HERE / name / "network.safetensors")
    tr.add_bot("stored", loaded)
    return loaded


def slots_of(batch):
    return [batch.state(slot).to_dict() for slot in range(len(batch))]


def test_the_house_rules_are_kept(name, state):
    assert HOUSE_RULES[name].items() <= state.game.options.items()


def test_a_journal_and_the_referees_view_open(name, promised, state):
    steps = tr.Record.parse(read(name, "journal.txt")).steps
    assert [list(step) for step in steps] == promised["steps"]
    assert tr.View.from_json(read(name, "referee.json")) == state.view(tr.REFEREE)
    assert promised["derived"].items() <= state.view(1).derived.items()


def test_a_network_opens_and_plays_the_same_games(name, promised, state, network):
    assert (network.game, network.hash) == (state.game, promised["network"])
    match = tr.Simulation(state.game, SEED, ["stored"] + ["random"] * (state.game.players - 1))
    stored = tr.Totals.from_json(read(name, "networks-totals.json"))
    assert stored.digest == match.totals(0, 2).digest
    assert match.report(stored + match.totals(2, 1))["games"] == 3


def test_totals_know_their_games(name, state):
    run = tr.Simulation(state.game, LONG_SEED, details=True)
    stored = tr.Totals.from_json(read(name, "detailed-totals.json"))
    report = run.report(stored)
    assert (report["details"]["games"], report["cut_short"] is None) == (2, False)
    with pytest.raises(tr.BadArgumentError):
        stored + run.totals(1, 1)


def test_batches_open_with_their_networks_and_their_pasts(name, promised, network):
    assert slots_of(tr.Batch.restore(read(name, "learners-batch.jsonl"))) == promised["slots"]
    rivalry = tr.Batch.restore(read(name, "networks-batch.jsonl"))
    assert [*slots_of(rivalry), rivalry.recall(0).events] == promised["rivalry"]


def test_pickles_open(name, promised, state):
    objects = pickle.loads((HERE / name / "objects.pickle").read_bytes())
    assert (objects["game"], objects["state"], objects["view"]) == (
        state.game,
        state,
        state.view(1),
    )
    assert [list(step) for step in objects["record"].steps] == promised["steps"]
    assert objects["recall"].events == promised["recall"]
    assert objects["sampler"].draw(objects["rng"]).view(1) == objects["view"]
    assert objects["totals"].digest == tr.Totals.from_json(read(name, "totals.json")).digest
    assert slots_of(objects["batch"]) == promised["slots"]
    assert objects["network"].hash == promised["network"]
    assert slots_of(objects["rivalry"]) == promised["rivalry"][:1]
    stored = tr.Totals.from_json(read(name, "networks-totals.json"))
    assert objects["match"].totals(0, 2).digest == stored.digest
    objects["search"].run()
    assert objects["search"].best() in [each["action"] for each in objects["search"].stats()]
