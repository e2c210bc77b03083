"""AlphaZero learns Blob Ball on a small field by playing itself, on one thread of the CPU.

Needs PyTorch, tqdm and matplotlib. See --help.
"""

import argparse
import copy
from collections import deque
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from matplotlib.figure import Figure
from numpy.typing import NDArray
from tqdm import tqdm

import tablerules

Floats = NDArray[np.float32]
Masks = NDArray[np.bool_]

GAME = tablerules.load("blob-ball", width=5, length=5, max_turns=40)
ENCODING = tablerules.Encoding(GAME)

TABLES = 128  # games played at once
MOVES = 32  # at each table, in a generation
ITERATIONS = 16  # of the search, in self-play
MATCH_ITERATIONS = 64  # and against others
HINDSIGHT = 0.7  # how much of a value target comes from later than the next move


class Lessons(NamedTuple):
    """Positions from their movers' side, and what the network should say of each."""

    features: torch.Tensor
    masks: torch.Tensor
    policies: torch.Tensor
    values: torch.Tensor


class Network:
    """Features and actions are from the mover's side, so one network plays both seats."""

    def __init__(self, width: int = 128) -> None:
        self.layers = torch.nn.Sequential(
            torch.nn.Linear(ENCODING.feature_size, width),
            torch.nn.ReLU(),
            torch.nn.Linear(width, width),
            torch.nn.ReLU(),
            torch.nn.Linear(width, ENCODING.action_count + 1),
        )

    def judge(
        self, features: torch.Tensor, masks: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """The logits of the legal actions, and the mover's return, from -0.5 to 0.5."""
        out = self.layers(features)
        return torch.where(masks, out[:, :-1], -50), out[:, -1].tanh() / 2

    def __call__(self, features: Floats, masks: Masks) -> tuple[Floats, Floats]:
        """Priors and values, as the search takes them."""
        with torch.inference_mode():
            logits, values = self.judge(torch.from_numpy(features), torch.from_numpy(masks))
            return logits.softmax(dim=1).numpy(), values.numpy()

    def instinct(self, features: Floats, masks: Masks) -> NDArray[np.intp]:
        """Its likeliest legal actions, without a search."""
        actions: NDArray[np.intp] = np.where(masks, self(features, masks)[0], -1).argmax(axis=1)
        return actions


def self_play(
    network: Network, batch: tablerules.Batch, rng: tablerules.Rng, shaping: float
) -> Lessons:
    """Plays on at every table. Games run on from one generation to the next."""
    extras = tablerules.BatchExtras(evaluations=np.zeros((len(batch), 2), np.float32))
    assert extras.evaluations is not None
    out = batch.observe(extras=extras)
    searches, signs, guesses, endings = [], [], [], []
    for _ in range(MOVES):
        found = tablerules.GuidedSearch(batch, ITERATIONS, rng, noise=1).run(network)
        searches.append(found)
        signs.append(np.where(out.to_move == 0, 1, -1))
        # Random play never scores, so at first the game's own evaluation says who is ahead.
        hint = (extras.evaluations[:, 0] - extras.evaluations[:, 1]) / 2
        guesses.append(shaping * hint + (1 - shaping) * signs[-1] * found.values)
        out = batch.step(found.actions, extras=extras)
        endings.append((out.terminated, out.rewards[:, 0]))

    # Back from the last move, seat 0's return is a blend of the guesses and the ending to come.
    values, ahead = np.zeros((MOVES, len(batch)), np.float32), guesses[-1]
    for move in reversed(range(MOVES)):
        ended, reward = endings[move]
        ahead = HINDSIGHT * np.where(ended, reward, ahead) + (1 - HINDSIGHT) * guesses[move]
        values[move] = signs[move] * ahead
    features, masks, _, policies, _, _ = map(np.concatenate, zip(*searches, strict=True))
    return Lessons(*map(torch.from_numpy, (features, masks, policies, values.ravel())))


def study(network: Network, optimizer: torch.optim.Optimizer, memory: deque[Lessons]) -> float:
    """Goes once through the last few generations, and gives the mean loss."""
    lessons = Lessons(*map(torch.cat, zip(*memory, strict=True)))
    losses = []
    for rows in torch.randperm(len(lessons.values)).split(256):
        features, masks, policies, values = (part[rows] for part in lessons)
        logits, guessed = network.judge(features, masks)
        surprise = -(policies * logits.log_softmax(dim=1)).sum(dim=1)
        loss = (surprise + 16 * (guessed - values) ** 2).mean()
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return float(np.mean(losses))


def win_rates(ours: tablerules.Policy, rival: tablerules.Policy | str, games: int) -> list[float]:
    """In the first seat and in the second, over so many games in each. A draw is no win."""
    reports = [
        tablerules.simulate(GAME, games, bots=bots, seed=2**32)
        for bots in ([ours, rival], [rival, ours])
    ]
    return [report["win_rates"][seat]["rate"] for seat, report in enumerate(reports)]


def plot(history: dict[int, list[float]], path: Path) -> None:
    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.plot(list(history), list(history.values()), label=["first seat", "second seat"])
    axes.set(xlabel="generation", ylabel="share of games won", ylim=(0, 1))
    axes.set_title("The network alone, without a search, against normal")
    axes.legend()
    figure.savefig(path)


def train(network: Network, generations: int, chart: Path) -> None:
    batch = tablerules.Batch(GAME, TABLES, seed=1, encoding="features")
    rng = tablerules.Rng(1)
    optimizer = torch.optim.Adam(network.layers.parameters(), lr=2e-3, fused=True)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, generations, eta_min=2e-4)
    memory: deque[Lessons] = deque(maxlen=3)
    instinct = tablerules.Policy(network.instinct)
    history = {0: win_rates(instinct, "normal", 100)}

    bar = tqdm(range(1, generations + 1), unit="generation")
    for generation in bar:
        shaping = min(max(2 - generation / 50, 0), 1)  # from the 100th, it goes by wins alone
        memory.append(self_play(network, batch, rng, shaping))
        loss = study(network, optimizer, memory)
        schedule.step()
        if generation % 10 == 0 or generation == generations:
            history[generation] = win_rates(instinct, "normal", 100)
            bar.set_postfix(loss=f"{loss:.2f}", beats_normal=f"{np.mean(history[generation]):.0%}")
            plot(history, chart)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=200, help="of self-play and study")
    parser.add_argument("--games", type=int, default=100, help="in each seat, against each rival")
    parser.add_argument("--plot", type=Path, default=Path("alpha_zero.png"))
    parser.add_argument("--save", type=Path, help="a file for the weights")
    arguments = parser.parse_args()
    if min(arguments.generations, arguments.games) < 1:
        parser.error("--generations and --games must be 1 or more")

    torch.set_num_threads(1)  # the network is too small to gain from more
    torch.set_flush_denormal(True)  # tiny odds would else be very slow
    torch.manual_seed(1)
    network = Network()
    untrained = tablerules.Policy.searching(
        copy.deepcopy(network), MATCH_ITERATIONS, name="untrained"
    )
    train(network, arguments.generations, arguments.plot)
    if arguments.save:
        torch.save(network.layers.state_dict(), arguments.save)

    trained = tablerules.Policy.searching(network, MATCH_ITERATIONS, name="trained")
    rivals: dict[str, tablerules.Policy | str] = {"untrained": untrained}
    for name, rival in (rivals | {level: level for level in ("easy", "normal", "hard")}).items():
        first, second = win_rates(trained, rival, arguments.games)
        both = (first + second) / 2
        print(f"Against {name}, it wins {both:.1%}: {first:.0%} going first, {second:.0%} second")


if __name__ == "__main__":
    main()
