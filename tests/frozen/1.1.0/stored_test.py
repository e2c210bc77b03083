"""The sorts of file that release 1.1 added still open, whole. They are never edited.

../files_test.py opens the other sorts, in this release's folders too.
"""

import json
import pickle
from pathlib import Path

import pytest

import tablerules as tr

GAMES = ["blob-ball", "goofspiel", "jelly-monster-lab", "primordial-soup", "turn-the-tide"]
SEED, LONG_SEED = 2026, 2**64 - 1


class Stored:
    def __init__(self, name):
        self.folder = Path(__file__).with_name(name)
        self.promised = json.loads(self["promises.json"])
        self.record = tr.Record.parse(self["record.txt"])
        self.state, self.game = self.record.end, self.record.end.game

    def __getitem__(self, file):
        return (self.folder / file).read_text(encoding="utf-8")


@pytest.fixture(params=GAMES)
def stored(request):
    return Stored(request.param)


def check_journal(stored, record):
    assert [list(step) for step in record.steps] == stored.promised["steps"]
    seats = range(tr.CHANCE, stored.game.players)
    assert [record.ticket(seat) for seat in seats] == stored.promised["tickets"]
    assert record.notes == [("x-table", "Friday night"), ("x-left", "player 0")]
    assert record.step_note(record.step_count - 1) == "20:15:07; Zoë # 1"


def check_batch(stored, batch):
    slots = [tr.State.from_json(json.dumps(slot)) for slot in stored.promised["slots"]]
    assert [batch.state(0), batch.state(1)] == slots
    assert batch.encoding is not None
    assert batch.observe().truncated.tolist() == [True, False]
    fresh = tr.Batch(stored.game, 2, seed=LONG_SEED)
    fresh.reset(0)
    batch.reset(0)
    assert batch.state(0) == fresh.state(0)


def test_a_journal_opens_and_goes_on(stored):
    record = tr.Record.parse(stored["journal.txt"])
    check_journal(stored, record)
    steps = record.step_count
    record.append(record.end.legal_actions()[0])
    assert tr.Record.parse(stored["journal.txt"] + record.journal(steps)).end == record.end


def test_the_referees_view_and_a_recall_open(stored):
    assert tr.View.from_json(stored["referee.json"]) == stored.state.view(tr.REFEREE)
    view, recall = stored.state.view(1), tr.Recall(stored.game, 1, stored.promised["recall"])
    assert tr.Sampler(view, recall).draw(tr.Rng(SEED)).view(1) == view


def test_components_and_derived_figures_are_the_same(stored):
    components = stored.game.components
    for table, rows in stored.promised["components"].items():
        for then, now in zip(rows, components[table], strict=True):
            assert then.items() <= now.items()
    assert stored.promised["derived"].items() <= stored.state.view(1).derived.items()


def test_detailed_totals_open_and_are_of_the_same_games(stored):
    run = tr.Simulation(stored.game, LONG_SEED, details=True)
    totals = tr.Totals.from_json(stored["detailed-totals.json"])
    assert totals.digest == run.totals(0, 2).digest
    assert run.report(totals)["details"]["games"] == 2


def test_a_learners_batch_opens(stored):
    check_batch(stored, tr.Batch.restore(stored["learners-batch.jsonl"]))


def test_the_new_options_are_kept():
    game = Stored("primordial-soup").game
    genes = {gene["name"]: gene for gene in game.components["gene"]}
    assert (genes["struggle"]["price"], genes["speed"]["mutation"]) == (8, 2)
    assert game.options["opening"] == "rolled"


def test_pickles_open(stored):
    objects = pickle.loads((stored.folder / "objects.pickle").read_bytes())
    game, view = stored.game, stored.state.view(1)
    equals = {
        "game": game,
        "facts": game.facts,
        "state": stored.state,
        "view": view,
        "simulation": tr.Simulation(game, LONG_SEED, details=True),
    }
    assert {name: objects[name] for name in equals} == equals
    assert objects["recall"] == tr.Recall(game, 1, stored.promised["recall"])
    assert objects["rng"].save() == tr.Rng(SEED).save()
    assert objects["sampler"].draw(objects["rng"]).view(1) == view
    assert objects["totals"].digest == tr.Totals.from_json(stored["totals.json"]).digest
    assert objects["encoding"].game == game
    check_journal(stored, objects["record"])
    check_batch(stored, objects["batch"])
