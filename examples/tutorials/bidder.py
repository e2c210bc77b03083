"""The experiment that docs/tutorial-research.md builds: learn to bid, and measure the result."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import tablerules

Floats = NDArray[np.float32]

game = tablerules.load("goofspiel", cards=8)
state = game.start().apply("prize 5").apply("bid 7", seat=1)
view = state.view(0)
print(view)

encoding = tablerules.Encoding(game)
print(encoding.feature_size, "features and", encoding.action_count, "actions")
for name in ("prize", "hands"):
    print(name, encoding.layout[name].of(encoding.features(view)), sep="\n")

weights = np.zeros((encoding.feature_size, encoding.action_count), np.float32)
noise = np.random.default_rng(1)


def policy(features: Floats, masks: NDArray[np.bool_]) -> Floats:
    logits = np.where(masks, features @ weights, -np.inf)
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True), np.float32)


def episodes(batch: tablerules.Batch) -> tuple[Floats, Floats]:
    """Plays a game in each slot. Gives the returns, and the gradients of the log probabilities."""
    out = batch.reset()
    gradients = np.zeros((len(batch), *weights.shape), np.float32)
    while not out.terminated.all():
        chances = policy(out.observations, out.masks)
        actions = (chances / noise.exponential(size=chances.shape)).argmax(axis=1)
        surprise = np.eye(encoding.action_count, dtype=np.float32)[actions] - chances
        gradients += out.observations[:, :, None] * surprise[:, None, :]
        out = batch.step(actions)
    return out.rewards[:, 0], gradients


batch = tablerules.Batch(
    game, 512, seed=0, seats="agent,random", encoding="features", autoreset=False
)
for update in range(151):
    returns, gradients = episodes(batch)
    weights += 6 * np.tensordot(returns - returns.mean(), gradients, axes=1) / len(batch)
    if update % 50 == 0:
        print(f"update {update}: mean return {returns.mean():+.2f}")


def learner(view: tablerules.View, rng: tablerules.Rng) -> int:
    chances = policy(encoding.features(view), encoding.mask(view))
    return encoding.expand(view, int(chances.argmax()))


for rival, games in (("random", 1000), ("mcts:300", 200)):
    report = tablerules.simulate(game, games, seed=1, bots=[learner, rival], rotate=True)
    wins = report["by_bot"]["learner"]
    print(f"against {rival}: {wins['rate']:.0%}, from {wins['low']:.0%} to {wins['high']:.0%}")

for prize in range(1, 9):
    opening = game.start().apply(f"prize {prize}").view(0)
    print(f"prize {prize}:", game.action_text(learner(opening, tablerules.Rng(0))))

record = tablerules.Simulation(game, seed=1, bots=[learner, "mcts:300"], rotate=True).record(0)
Path("game.txt").write_text(record.text())
