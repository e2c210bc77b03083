"""results.py MODULE: prints what its game comes to, in each way that a draft leaves to the library.

It is a program because one process cannot hold two games of one name.
"""

import json
import sys

import numpy as np

import tablerules

[name] = tablerules.load_module(sys.argv[1])
game, rng = tablerules.load(name), tablerules.Rng(1)
results = {}

simulation = tablerules.Simulation(game, seed=3)
record = simulation.record(5)
results["records"] = [simulation.record(number).text() for number in range(5)]
later = record.state_at(record.step_count // 2)
results["totals"] = [
    tablerules.Simulation(start, seed=3).totals(0, 50, threads=2).to_json()
    for start in (game.start(), later)
]
results["report"] = tablerules.simulate(game, 30, details=True)
results["own bot"] = tablerules.simulate(
    game, 5, bots=[lambda view, _rng: view.legal_actions()[-1], "random"], rotate=True
)
results["perft"] = [tablerules.perft(at, depth) for at in (game, later) for depth in range(5)]

results["batches"] = []
for settings in ({}, {"seats": ["agent", "random"], "relative": True}, {"encoding": "features"}):
    batch = tablerules.Batch(game, 6, seed=3, threads=2, **settings)
    arrays = batch.observe()
    for _ in range(12):
        arrays = batch.step(np.argmax(arrays.masks, axis=1))
        results["batches"].append([each.tolist() for each in arrays])

results["searches"] = []
for step in range(record.step_count):
    state, so_far = record.state_at(step), tablerules.Record.parse(record.text())
    so_far.truncate(step)
    for seat in state.waiting_for:
        search = tablerules.Search(state.view(seat), "mcts:40", rng, so_far.recall(seat))
        search.run()
        results["searches"].append(repr(search.stats()))
results["bots"] = tablerules.simulate(game, 4, bots=["mcts:20", "easy"], rotate=True)

encoding = tablerules.Encoding(game)
weights = np.random.default_rng(1).normal(size=(encoding.action_count + 2, encoding.feature_size))
tablerules.add_bot("net", tablerules.DenseNetwork(game, [(weights, weights[:, 0])]))
results["networks"] = tablerules.simulate(game, 4, bots=["net:10", "net"], rotate=True)

print(json.dumps(results))
