"""Asks a bot why, and seats one of our own."""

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
