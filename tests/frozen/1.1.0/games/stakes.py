"""stakes.py MODULE: each thing that the game declares has its effect."""

import sys

import tablerules as tr

assert tr.load_module(path=sys.argv[1]) == ["stakes"]
game = tr.load("stakes")
assert (game.facts.payoff_kind, game.facts.min_payoff, game.facts.max_payoff) == ("zero-sum", -2, 2)
assert game.lesson == "Bet on the higher card."
assert game.action_label("say bet") == "I bet"
card = {"name": "3", "value": 3, "label": "a 3", "help": "There are two.", "beats": 2}
assert card.items() <= game.components["card"][2].items()

record = tr.Record(game.start())
record.append("deal 3")
assert record.end.weights() == [2, 2, 1]
for action in ("deal 1", "say pass", "say bet"):
    record.append(action)
view = record.end.view(0)
assert view.to_dict()["view"] == {"dealt": 2, "said": ["pass", "bet"], "cards": [3, None]}
assert (view.scores, view.derived) == ([0, 0], {"pot": 3})
assert 'data-card="3"' in view.svg()
preview = view.preview("say bet")
assert preview["events"] == [{"kind": "said", "player": 0, "word": "bet"}]
assert (preview["cost"], preview["complete"]) == (1, False)
assert record.end.apply("say bet").returns == [2, -2]
assert record.end.apply("say pass").returns == [-1, 1]

recall = record.recall(0)
assert [event["card"] for event in recall.events] == [3, None]
assert tr.Sampler(view, recall).draw(tr.Rng(1)).view(0) == view

encoding = tr.Encoding(game)
assert encoding.features(view).tolist() == [1, 0.5, 0, 0, 1, 1, 1, 1, 0]
assert list(encoding.layout) == ["was_bet", "said", "card", "words", "seat"]
assert encoding.compact(view, "say bet") == 0
assert encoding.expand(view, 1) == game.parse_action("say pass")

print("ok")
