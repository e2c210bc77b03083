"""sb3-contrib's MaskablePPO learns Turn the Tide against three random players, on the CPU.

Usage: python maskable_ppo.py [STEPS]
"""

import sys

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from tablerules.gymnasium import Env, VectorEnv

GAME = "turn-the-tide"


def win_rate(model: MaskablePPO, games: int = 2000) -> float:
    """Plays new games all at once. A return is the share of the win less the mean share."""
    envs = VectorEnv(GAME, games, opponents="random")
    observations, info = envs.reset(seed=2**32)
    returns, playing = np.zeros(games), np.ones(games, np.bool_)
    while playing.any():
        masks = info["action_mask"]
        actions, _ = model.predict(observations, action_masks=masks, deterministic=True)
        observations, rewards, terminated, _, info = envs.step(actions)
        returns += rewards * playing
        playing &= ~terminated
    return float(returns.mean()) + 1 / envs.game.players


def main(steps: int) -> None:
    torch.set_num_threads(1)  # the network is too small to gain from more
    envs = make_vec_env(lambda: Env(GAME, opponents="random"), n_envs=32, seed=1)
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        n_steps=256,
        batch_size=512,
        n_epochs=4,
        learning_rate=1e-3,
        gamma=1,
        seed=1,
        device="cpu",
    )
    print(f"Untrained, it wins {win_rate(model):.1%}", flush=True)
    model.learn(steps, progress_bar=sys.stdout.isatty())
    print(f"After {steps} steps, where chance is 25%, it wins {win_rate(model):.1%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 500_000)
