"""A network guides a search, takes a seat in a simulation, and is rated. Needs only NumPy."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

import tablerules

Floats = NDArray[np.float32]
Masks = NDArray[np.bool_]

game = tablerules.load("goofspiel", cards=4)


def network(features: Floats, masks: Masks) -> tuple[Floats, Floats]:
    """Stands in for a real one: every move is as likely, and every game is even."""
    return masks.astype(np.float32), np.zeros(len(masks), np.float32)


batch, rng = tablerules.Batch(game, 64, encoding="features"), tablerules.Rng(1)
found = tablerules.GuidedSearch(batch, 100, rng, noise=1, temperature=1).run(network)
batch.step(found.actions)
print("bids", found.policies[0].round(2), "are worth", found.values[0].round(2))


def lowest(features: Floats, masks: Masks) -> ArrayLike:
    return np.asarray(masks.argmax(axis=1))


plain, searching = tablerules.Policy(lowest), tablerules.Policy.searching(network, 100)
report = tablerules.simulate(game, 200, bots=[searching, "random"], rotate=True)
print(report["by_bot"]["network:100"]["rate"])
print(tablerules.tournament(game, 100, bots=[plain, searching, "easy"])["ratings"])

rival = tablerules.Policy(lowest, rows=64)
batch = tablerules.Batch(game, 256, seats=["agent", rival], rotate=True, encoding="features")
out = batch.step(batch.observe().masks.argmax(axis=1))
print("the agent is to move in seats", out.to_move[:4])
