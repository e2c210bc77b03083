"""What a client asks, for Primordial Soup with a changed pool. docs/clients.md explains it."""

import tablerules

game = tablerules.load("primordial-soup", genes="speed*3")
genes = {row["name"]: row for row in game.components["gene"]}
assert (genes["speed"]["price"], genes["speed"]["copies"]) == (4, 3)

state = game.start()
for action in ("environment east8", "first 0", "start 1", "start 2", "start 3"):
    state = state.apply(action)
for placing in ("1 a1", "1 b1", "1 c1", "1 d1", "2 d2", "2 c2", "2 b2", "2 a2"):
    state = state.apply(f"place {placing}")

view = state.view(0)
assert (view.derived["round"], view.derived["pool"]["speed"]) == (1, 3)
assert (view.scores, view.winners) == ([1, 2, 3, 4], [])

preview = view.preview("move")
assert (preview["cost"], preview["complete"]) == (1, False)  # a die decides the rest
preview = state.apply("move").apply("roll 6").view(0).preview("go east")
hop = preview["events"][0]
assert hop == {"kind": "hopped", "player": 0, "amoeba": 1, "from": "a1", "to": "b1"}

names = ["Ann", "Bob", "Cy", "Dee"]
assert game.action_label("eat 011") == "eat one red and two blue"
assert game.row_label("events", hop, names) == "Ann's amoeba 1 goes from a1 to b1"
print(game.lesson)
