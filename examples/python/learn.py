"""An agent learns Turn the Tide from wins alone, by REINFORCE through a batch. Needs only NumPy.

Usage: python learn.py [UPDATES]
"""

import sys

import numpy as np
from numpy.typing import NDArray

import tablerules

Floats = NDArray[np.float32]

GAME = tablerules.load("turn-the-tide", players=4)
SEATS = "agent,random,random,random"
LAYOUT = tablerules.observation_layout(GAME)

# Near cards are alike, so the policy weighs a few overlapping bands of cards, not each card.
CARDS = np.linspace(0, 1, GAME.facts.player_ids, dtype=np.float32)
BANDS = np.exp(-20 * (CARDS - np.linspace(0, 1, 5, dtype=np.float32)[:, None]) ** 2)


def features(observations: NDArray[np.int16]) -> Floats:
    """The tides against the water. Observations are relative, so the agent is always seat 0."""
    low, high, water = (
        LAYOUT[name].of(observations) for name in ("low_tide", "high_tide", "water")
    )
    mine, rival = water[:, 0], water[:, 1:].max(axis=1)
    levels = [(level - 6) / 4 for level in (low, high, mine, rival)]
    dangers = [(level >= rival) - 0.5 for level in (low, high, mine)]
    return np.stack([np.ones(len(mine)), *levels, *dangers], axis=1, dtype=np.float32)


def play(weights: Floats, games: int, seed: int) -> tuple[Floats, Floats]:
    """Plays one episode in each slot. Gives its return, and the gradient of its log probability."""
    batch = tablerules.Batch(GAME, games, seed=seed, seats=SEATS, rotate=True, relative=True)
    rng = np.random.default_rng(seed)
    out = batch.observe()
    seats = out.to_move
    returns = np.zeros(games, np.float32)
    gradients = np.zeros((games, *weights.shape), np.float32)
    playing = np.ones(games, np.bool_)
    while playing.any():
        x = features(out.observations)
        logits = np.where(out.masks, x @ weights @ BANDS, -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        running = odds.cumsum(axis=1)
        total = running[:, -1:]
        actions = (running >= total * (1 - rng.random((games, 1), np.float32))).argmax(axis=1)
        surprise = BANDS.T[actions] - odds @ BANDS.T / total
        gradients += (x * playing[:, None])[:, :, None] * surprise[:, None, :]

        out = batch.step(actions)
        ended = playing & out.terminated
        returns[ended] = out.rewards[ended, seats[ended]]
        playing &= ~ended
    return returns, gradients


def win_rate(returns: Floats) -> float:
    """A return is the share of the win less the mean share."""
    return float(returns.mean()) + 1 / GAME.players


def main(updates: int) -> None:
    weights = np.zeros((8, len(BANDS)), np.float32)
    for update in range(updates):
        returns, gradients = play(weights, games=1024, seed=update)
        step = np.tensordot(returns - returns.mean(), gradients, axes=1)
        weights += step / np.linalg.norm(step) / np.sqrt(1 + update / 10)
        if update % 10 == 0:
            print(f"update {update}: wins {win_rate(returns):.0%}", flush=True)

    returns, _ = play(weights, games=4096, seed=updates)
    print(f"In new games, where chance is {1 / GAME.players:.0%}, it wins {win_rate(returns):.1%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
