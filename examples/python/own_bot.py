"""Asks a bot why, seats one of our own, and gives a sampler a memory."""

import tablerules

state = tablerules.load("goofspiel", cards=4).start().apply("prize 3")
search = tablerules.Search(state.view(0), "mcts:500", tablerules.Rng(1))
search.run()
for bid in search.stats():
    print(state.game.action_text(bid["action"]), f"{bid['probability']:.0%}")


def highest(view: tablerules.View, rng: tablerules.Rng) -> int:
    return view.legal_actions()[-1]


report = tablerules.simulate(tablerules.load("goofspiel"), 20, bots=[highest, "easy"], rotate=True)
print(report["by_bot"]["highest"]["rate"])

lab = tablerules.Simulation(tablerules.load("jelly-monster-lab", max_turns=12)).record(0)
recall = tablerules.Recall(lab.end.game, viewer=1)
for events in lab.events(1):
    recall.remember(events)
assert recall == lab.recall(1)
assert tablerules.Sampler(lab.end.view(1), recall).draw(tablerules.Rng(1)).scores == lab.end.scores
