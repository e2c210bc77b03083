"""snoop.py MODULE: each thing that the game declares has its effect."""

import sys

import tablerules as tr

assert tr.load_module(sys.argv[1]) == ["snoop"]
game = tr.load("snoop", turns=2)
assert (game.lesson, game.messages["lesson"]["count"]) == ("You have 2 turns in all.", 2)
assert (game.describe()["chance"], game.describe()["notice"]) == (
    "the butler",
    "These cards are our own.",
)
assert game.facts.player_ids == 2 * 4

state = game.start().apply("deal coin")
assert state.events("deal map", viewer=0) == [{"kind": "got", "player": 1, "card": None}]
state = state.apply("deal map")
assert state.check("0-key").code == "not-offered"
assert state.apply("1-map").winners == [0]

view = state.apply("1-key").view(0)
hand = view.to_dict()["view"]["hands"][1]
assert (hand["cards"], hand["unseen"], hand["ruled_out"]) == ([], 1, ["key"])
guesses = [tr.Sampler(view).draw(tr.Rng(seed)).to_dict()["state"] for seed in range(40)]
assert {guess["hands"][1]["cards"][0] for guess in guesses} == {"map", "rope", "lamp"}
assert "<svg" in view.svg()
assert tr.simulate(state.apply("1-key"), 5)["cut_short"] == 5

print("ok")
