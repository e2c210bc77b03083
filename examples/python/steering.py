"""Features for a network, and a batch that plays one position out many times."""

import numpy as np

import tablerules

game = tablerules.load("blob-ball")
encoding = tablerules.Encoding(game)
view = game.start().apply("end").view(1)
planes = encoding.layout["planes"].of(encoding.features(view))
assert planes.shape == (16, 9, 13)
action = encoding.expand(view, int(encoding.mask(view).argmax()))
print(game.action_text(action))

game = tablerules.load("turn-the-tide", players=3)
position = game.start().play_to_decision(tablerules.Rng(1))
batch = tablerules.Batch(game, 1000, seats="agent,random,random", autoreset=False)
batch.set(range(1000), position)
batch.resample()  # the other hands are now guesses
out, total = batch.observe(), np.zeros(1000)
while not out.terminated.all():
    out = batch.step(out.masks.argmax(axis=1))
    total += out.rewards[:, 0]
print(f"Playing the lowest card is worth {total.mean():.2f}")
