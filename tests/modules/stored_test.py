"""Hearts and Pig in a Poke wrote their secrets by hand in 1.1. What they stored then still opens.

The files in stored/ were written by that release: records, and snapshots by the number of steps.
"""

import json
from pathlib import Path

import pytest

import tablerules

STORED = Path(__file__).parent / "stored"
DIGESTS = {"hearts": "7fc234279d1a4317", "pig-in-a-poke": "e0dc6d7684ec07ef"}


@pytest.mark.parametrize("name", DIGESTS)
def test_a_seed_gives_the_same_games(tool, modules, name):
    words = ["simulate", name, "--games", "300", "--seed", "5", "--json"]
    assert json.loads(tool("--module", modules[name], *words))["digest"] == DIGESTS[name]


@pytest.mark.parametrize("name", DIGESTS)
def test_a_snapshot_opens_as_the_state_that_its_record_reaches(modules, name):
    tablerules.load_module(modules[name])
    games = json.loads((STORED / f"{name}.json").read_text())
    assert games
    for game in games:
        record = tablerules.Record.parse(game["record"])
        states = [record.start]
        for action in record.actions:
            states.append(states[-1].apply(action))
        for steps, snapshot in game["snapshots"].items():
            assert tablerules.State.from_json(snapshot) == states[int(steps)], steps
