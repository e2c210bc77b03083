"""A program written against release 1.2. Every later release must pass it.

It uses the names that 1.2 added, and names their arguments.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pytest

import tablerules as tr
import tablerules.gymnasium
import tablerules.pettingzoo

scratch = tempfile.TemporaryDirectory()
folder = Path(scratch.name)
game = tr.load("goofspiel", cards=3)
names = ["Ann", "Bob"]

# Positions as text
fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
castling = tr.load("chess").parse_position(text=fen)
assert (castling.position_text(), tr.perft(castling, 2)) == (fen, 66)
assert tr.Record.parse(f"format: 1\ngame: chess\nposition: {fen}\ne1g1\n").start == castling
with pytest.raises(tr.Error) as refused:
    game.start().position_text()
assert refused.value.code == "no-position-text"

# A journal's file, and undo
with tr.JournalFile(path=folder / "game.txt", record=tr.Record(game.start())) as journal:
    journal.record.append("prize 2")
    journal.record.append("bid 3", 1)
    journal.save()
with tr.JournalFile(folder / "game.txt") as journal:
    record = tr.Record.parse(journal.record.journal())
assert (record.fair_undo(seat=1), record.fair_undo(0)) == (1, None)
view = record.end.view(0)

# Messages and types
assert {"title", "summary", "lesson", "seats", "options", "components"} <= game.messages.keys()
assert "id" in game.action_message(action="bid 1", names=names)
hidden_bid = {"kind": "bid-made", "player": 1, "card": None}
assert (
    game.row_message(vocabulary="events", row=hidden_bid, names=names)["values"]["player"] == "Bob"
)
assert 0 <= tr.load("blob-ball", first_actions=2).start().view(0).derived["lift_odds"] <= 100
generate = "-m tablerules.generate goofspiel --language gdscript --into"
subprocess.run([sys.executable, *generate.split(), folder], check=True, capture_output=True)
assert (folder / "goofspiel_types.gd").exists()

# Hints and reviews
search = tr.Search(view, "skill:60", tr.Rng(1), memory=1 << 20)
while search.run_for(milliseconds=2) > 0:
    pass
assert {"action", "text", "message"} <= search.hint(names=names).keys()
assert record.prepare_review(seats=[1], pieces=0, iterations=10) > 0
review = record.review(seats=[1], names=names, iterations=10)
assert (len(review["chances"]), review["graph"][:4]) == (3, "<svg")
assert len(review["mistakes"]) <= 1

# Networks
encoding = tr.Encoding(game)
layer = np.zeros((4, encoding.feature_size)), [0, 0, 50, 0]
network = tr.DenseNetwork(game=game, layers=[layer])
network.save(path=folder / "high.safetensors")
loaded = tr.DenseNetwork.load(source=folder / "high.safetensors")
assert (loaded.game, loaded.hash, bytes(loaded)) == (game, network.hash, bytes(network))
assert loaded.layers[0][1].tolist() == [0, 0, 50, 0]
tr.add_bot(name="high", network=loaded)
assert tr.choose_action(view, "high", tr.Rng(1)) == game.parse_action("bid 3")
report = tr.simulate(game, 4, bots=["high:8", "random"], rotate=True)
assert {"findings", "cut_short", "cut_short_rate", "order", "starts", "components"} <= report.keys()
match = tr.tournament(game, 4, bots=["high", "easy"])["matches"][0]
assert {"games", "distinct", "opening", "rate", "low", "high"} <= match.keys()

# Learners
rival = tr.Policy(lambda features, masks: masks.argmax(axis=1), rows=4)
batch = tr.Batch(game, 2, seats=["agent", rival], encoding="features", turn_limit=1)
extras = batch.new_extras()
assert batch.step([2, 2], extras=extras).truncated.all()
assert extras.last_masks.tolist() == [[1, 1, 0]] * 2
restored = tr.Batch.restore(batch.save(), policies=[rival])
assert (restored.seed, restored.recall(slot=0).viewer) == (batch.seed, 0)

env = tr.gymnasium.Env(game, opponents=rival, seat=0, max_episode_steps=1, illegal="lose")
env.reset(seed=1, options={"state": record.end})
assert env.action_masks().tolist() == [True] * 3
assert env.step(0)[3]
assert tr.gymnasium.VectorEnv(game, 2).reset(seed=[1, 1])[1]["seat"].std() == 0
table = tr.pettingzoo.env("goofspiel", max_cycles=1)
table.reset()
assert table.unwrapped.last_seed >= 0

print("ok")
