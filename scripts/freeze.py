"""Stores what this release promises about each game in tests/frozen/<version>. Run it once, with
the tablerules package importable, when a release adds a game, a kind, an option or a format.

Only random players and a network appear, since a searching bot's choices are not promised.
"""

import json
import pickle
from pathlib import Path
from typing import Any

import numpy as np

import tablerules

FOLDER = Path(__file__).parents[1] / "tests/frozen" / tablerules.__version__
SEED = 2026
LONG_SEED = 2**64 - 1  # more than a JSON number holds
STEPS = 150  # far enough into every game to be past its set-up
NEW_OPTIONS: dict[str, dict[str, Any]] = {
    "blob-ball": {"first_actions": 2},
    "primordial-soup": {"start_bp": 6, "income": 12, "division": 5},
    "turn-the-tide": {"rounds": 2},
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


def network_for(game: tablerules.Game) -> tablerules.DenseNetwork:
    """One hidden unit, which every feature moves, keeps the file small."""
    encoding, noise = tablerules.Encoding(game), np.random.default_rng(SEED)
    outputs = encoding.action_count + 1
    first = noise.normal(0, 0.1, (1, encoding.feature_size)), np.ones(1)
    last = noise.normal(0, 1, (outputs, 1)), noise.normal(0, 1, outputs)
    return tablerules.DenseNetwork(game, [first, last])


def batch_against(bot: str, game: tablerules.Game) -> tablerules.Batch:
    """A few steps into its episode, so that it has a past."""
    batch = tablerules.Batch(game, 1, seed=SEED, seats=["agent"] + [bot] * (game.players - 1))
    for _ in range(3):
        batch.step(batch.observe().masks.argmax(axis=1))
    return batch


def without_words(row: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in row.items() if key not in ("label", "help")}


def freeze(game: tablerules.Game, folder: Path) -> None:
    record = half_a_game(game)
    state, served, batch = record.end, as_served(record), learners_batch(game)
    view, recall = state.view(1), record.recall(1)
    detailed = tablerules.Simulation(game, LONG_SEED, details=True)
    totals = detailed.totals(0, 2)
    network = network_for(game)
    tablerules.add_bot("stored", network)
    match = tablerules.Simulation(game, SEED, bots=["stored"] + ["random"] * (game.players - 1))
    rivalry = batch_against("stored", game)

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
        "network": network.hash,
        "rivalry": [rivalry.state(0).to_dict(), rivalry.recall(0).events],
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
        "networks-totals.json": match.totals(0, 2).to_json(),
        "networks-batch.jsonl": rivalry.save(),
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
        "network": network,
        "rivalry": rivalry,
        "match": match,
        "search": tablerules.Search(
            served.state_at(served.step_count - 1).view(served.steps[-1][0]),
            "mcts:5",
            tablerules.Rng(SEED),
            memory=1 << 20,
        ),
    }
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text.rstrip("\n") + "\n", encoding="utf-8")
    network.save(folder / "network.safetensors")
    (folder / "objects.pickle").write_bytes(pickle.dumps(objects, protocol=4))


if __name__ == "__main__":
    for name in tablerules.game_names():
        freeze(tablerules.load(name, **NEW_OPTIONS.get(name, {})), FOLDER / name)
