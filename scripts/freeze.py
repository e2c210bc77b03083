"""Stores what this release promises about each game in tests/frozen/<version>. Run it once, with
the tablerules package importable, when a release adds a game, a kind, an option or a format.

Only random players appear, since a searching bot's choices are not promised.
"""

import json
import pickle
from pathlib import Path
from typing import Any

import tablerules

FOLDER = Path(__file__).parents[1] / "tests/frozen" / tablerules.__version__
SEED = 2026
LONG_SEED = 2**64 - 1  # more than a JSON number holds
STEPS = 150  # far enough into every game to be past its set-up
NEW_OPTIONS = {
    "primordial-soup": {"prices": "struggle=8 speed=3", "mutations": "speed=2", "opening": "rolled"}
}


def half_a_game(game: tablerules.Game) -> tablerules.Record:
    actions = tablerules.Simulation(game, SEED).record(0).actions
    record = tablerules.Record(game.start())
    for action in actions[: min(STEPS, len(actions) // 2)]:
        record.append(action)
    return record


def as_served(record: tablerules.Record) -> tablerules.Record:
    """With notes and an undo, and ending on the highest seat that may act, perhaps out of turn."""
    served = tablerules.Record(record.start)
    served.add_note("x-table", "Friday night")
    for seat, action in record.steps:
        served.append(action, seat)
    served.truncate(served.step_count - 2)
    served.add_note("x-left", "player 0")
    rng = tablerules.Rng(SEED)
    while not served.end.waiting_for:
        served.append(served.end.random_action(rng))
    seat = served.end.waiting_for[-1]
    served.append(served.end.legal_actions(seat)[0], seat, note="20:15:07; Zoë # 1")
    return served


def learners_batch(game: tablerules.Game) -> tablerules.Batch:
    """Its first slot has stopped, and the second has not."""
    batch = tablerules.Batch(
        game, 2, seed=LONG_SEED, encoding="features", autoreset=False, turn_limit=1
    )
    batch.step(batch.observe().masks.argmax(axis=1), active=[True, False])
    return batch


def without_words(row: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in row.items() if key not in ("label", "help")}


def freeze(game: tablerules.Game, folder: Path) -> None:
    record = half_a_game(game)
    state, served, batch = record.end, as_served(record), learners_batch(game)
    view, recall = state.view(1), record.recall(1)
    detailed = tablerules.Simulation(game, LONG_SEED, details=True)
    totals = detailed.totals(0, 2)

    description = game.describe()
    promises = {key: description[key] for key in ("actions", "events", "refusals", "prompts")} | {
        "observation": description["observation"],
        "ids": record.actions,
        "legal": state.legal_actions(),
        "cells": state.observe(1, relative=True).tolist(),
        "components": {name: [*map(without_words, rows)] for name, rows in game.components.items()},
        "derived": view.derived,
        "recall": recall.events,
        "steps": served.steps,
        "tickets": [served.ticket(seat) for seat in range(tablerules.CHANCE, game.players)],
        "slots": [batch.state(slot).to_dict() for slot in range(2)],
    }
    files = {
        "record.txt": record.text(),
        "journal.txt": served.journal(),
        "snapshot.json": state.to_json(),
        "view.json": view.to_json(),
        "referee.json": state.view(tablerules.REFEREE).to_json(),
        "batch.jsonl": tablerules.Batch(game, 2, seed=SEED).save(),
        "learners-batch.jsonl": batch.save(),
        "totals.json": tablerules.Simulation(game, SEED).totals(0, 20).to_json(),
        "detailed-totals.json": totals.to_json(),
        "promises.json": json.dumps(promises, separators=(",", ":")),
    }
    objects = {
        "game": game,
        "facts": game.facts,
        "state": state,
        "view": view,
        "record": served,
        "recall": recall,
        "sampler": tablerules.Sampler(view, recall),
        "rng": tablerules.Rng(SEED),
        "simulation": detailed,
        "totals": tablerules.Simulation(game, SEED).totals(0, 20),
        "encoding": batch.encoding,
        "batch": batch,
    }
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text.rstrip("\n") + "\n", encoding="utf-8")
    (folder / "objects.pickle").write_bytes(pickle.dumps(objects, protocol=4))


if __name__ == "__main__":
    for name in tablerules.game_names():
        freeze(tablerules.load(name, **NEW_OPTIONS.get(name, {})), FOLDER / name)
