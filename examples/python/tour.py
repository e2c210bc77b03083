"""States, errors, views, records and simulation, on a small Goofspiel."""

import pickle

import tablerules

game = tablerules.load("goofspiel", cards=4)
state = game.start().apply("prize 3")
assert state.waiting_for == [0, 1]
assert [game.action_text(action) for action in state.legal_actions()][:2] == ["bid 1", "bid 2"]

after = state.apply("bid 4", seat=1)  # bids may come in any order
assert pickle.loads(pickle.dumps(after)) == after != state

try:
    after.apply("bid 2", seat=1)
except tablerules.IllegalMoveError as error:
    print(error.code, error)

seen = state.events("bid 4", viewer=0, seat=1)
assert seen == [{"kind": "bid-made", "player": 1, "card": None}]
view = after.view(0)
assert view.to_dict()["view"]["waiting"] == [0]
guess = tablerules.Sampler(view).draw(tablerules.Rng(1))
assert guess.view(0) == view

record = tablerules.Record(game.start())
for action in ("prize 3", "bid 1", "bid 4"):
    record.append(action)
assert tablerules.Record.parse(record.text()).end.scores == [0, 3]

report = tablerules.simulate(game, 200, seed=1, bots=["mcts:100", "random"], threads=2)
print(report["by_bot"]["mcts:100"])
print(tablerules.perft(game, 6))

lab = tablerules.Simulation(tablerules.load("jelly-monster-lab", max_turns=12)).record(0)
recall = tablerules.Recall(lab.end.game, viewer=1)
for events in lab.events(1):
    recall.remember(events)
assert recall == lab.recall(1)
assert tablerules.Sampler(lab.end.view(1), recall).draw(tablerules.Rng(1)).scores == lab.end.scores
