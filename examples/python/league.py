"""A network learns any game by PPO, against our bots and a league of its past selves.

It saves a file that is a bot in the tool, the browser, Godot and every other binding.
Needs PyTorch. See --help.
"""

import argparse
import copy
import random
import statistics
from collections import deque
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

import tablerules

TABLES = 128  # games played at once against each rival
MOVES = 16  # at each table, in an update
HINDSIGHT = 0.7  # how much of a move's credit comes from later than the next move
TRUST = 0.2  # how far an update may change a move's odds
CURIOSITY = 0.003  # the weight of the policy's entropy
SEASON = 20  # updates between checkpoints


class Lessons(NamedTuple):
    """A row for each move: what the network saw and did, and how that went."""

    features: Tensor
    masks: Tensor
    actions: Tensor
    log_odds: Tensor
    advantages: Tensor
    returns: Tensor


class Learner:
    """It gives a logit for each compact action, and then the mover's return."""

    def __init__(self, game: tablerules.Game, width: int) -> None:
        self.game, encoding = game, tablerules.Encoding(game)
        self.layers = nn.Sequential(
            nn.Linear(encoding.feature_size, width),
            nn.ReLU(),
            nn.Linear(width, width),
            nn.ReLU(),
            nn.Linear(width, encoding.action_count + 1),
        )
        self.optimizer = torch.optim.Adam(self.layers.parameters(), fused=True)
        self.mean, self.scale = torch.zeros(encoding.feature_size), torch.ones(1)
        self.par = 0.0  # its usual return of late

    def standardise(self, features: Tensor) -> None:
        """It learns several times as fast from features that vary about 0, each about as much."""
        self.mean, self.scale = features.mean(dim=0), 1 / (features.std(dim=0) + 0.1)

    def judge(self, features: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        """The logarithm of each action's probability, and the value."""
        out = self.layers((features - self.mean).mul_(self.scale))
        return torch.where(masks, out[:, :-1], -1e4).log_softmax(dim=1), out[:, -1]

    def study(self, lessons: Lessons, rate: float, *, imitate: bool) -> None:
        """Goes once through the lessons. New games cost little more than a second reading."""
        self.optimizer.param_groups[0]["lr"] = rate
        self.par += (float(lessons.returns.mean()) - self.par) / 10
        gains = (lessons.advantages - lessons.advantages.mean()) / (lessons.advantages.std() + 1e-8)
        for rows in torch.randperm(len(gains)).split(128 if imitate else 512):
            log_odds, values = self.judge(lessons.features[rows], lessons.masks[rows])
            gain = log_odds.gather(1, lessons.actions[rows, None])[:, 0]
            if not imitate:
                change = (gain - lessons.log_odds[rows]).exp()
                trusted = change.clamp(1 - TRUST, 1 + TRUST)
                gain = torch.min(change * gains[rows], trusted * gains[rows])
            entropy = -(log_odds.softmax(dim=1) * log_odds).sum(dim=1)
            loss = (4 * (values - lessons.returns[rows]) ** 2 - gain - CURIOSITY * entropy).mean()
            self.optimizer.zero_grad()
            loss.backward()
            self.optimizer.step()

    def checkpoint(self) -> tablerules.DenseNetwork:
        """The library gives a network plain features, so the first layer takes over the scaling."""
        sequential = copy.deepcopy(self.layers).requires_grad_(False)
        sequential[0].weight *= self.scale
        sequential[0].bias -= sequential[0].weight @ self.mean
        # Stronger rivals make it gloomy in every seat, and a search would try to give up the move.
        if self.game.facts.payoff_kind == "zero-sum":
            sequential[-1].bias[-1] -= self.par
        return tablerules.DenseNetwork(self.game, sequential)


def draw(log_odds: Tensor) -> Tensor:
    """An action for each row. It is several times as fast as torch.multinomial."""
    running = log_odds.softmax(dim=1).cumsum(dim=1)
    return torch.searchsorted(running, running[:, -1:] * (1 - torch.rand(len(running), 1)))[:, 0]


class Rival:
    """Games against one bot, which run on from one update to the next."""

    def __init__(self, game: tablerules.Game, bot: str) -> None:
        seats = ["agent", *[bot] * (game.players - 1)]
        self.rng = tablerules.Rng(seed := random.getrandbits(64))
        self.encoding = tablerules.Encoding(game)
        self.batch = tablerules.Batch(
            game, TABLES, seed=seed, seats=seats, rotate=True, encoding="features"
        )
        self.returns: deque[float] = deque([0], maxlen=200)  # of the latest games

    def ask(self, teacher: str, slot: int, seat: int) -> int:
        if seat == tablerules.OVER:  # the bots ended the game before the agent's first turn
            return 0
        view = self.batch.state(slot).view(seat)
        return self.encoding.compact(view, tablerules.choose_action(view, teacher, self.rng))

    def play(self, learner: Learner, teacher: str | None, shaping: float = 0) -> Lessons:
        """A teacher makes the agent's moves. `shaping` is the weight of the game's evaluation."""
        hints = np.zeros((TABLES, learner.game.players), np.float32)
        rewards = np.zeros(TABLES, np.float32)
        extras = tablerules.BatchExtras(evaluations=hints, actor_rewards=rewards)
        out = self.batch.observe(extras=extras)
        moves, guesses, endings = [], [], []
        while True:
            features, masks = torch.from_numpy(out.observations), torch.from_numpy(out.masks)
            with torch.no_grad():
                log_odds, values = learner.judge(features, masks)
            hint = torch.from_numpy(hints[np.arange(TABLES), out.to_move.clip(0)])
            guesses.append(values.lerp(hint, shaping))
            if len(guesses) > MOVES:
                break
            if teacher:
                actions = torch.tensor([self.ask(teacher, *at) for at in enumerate(out.to_move)])
            else:
                actions = draw(log_odds)
            moves.append((features, masks, actions, log_odds.gather(1, actions[:, None])[:, 0]))
            out = self.batch.step(actions.numpy(), extras=extras)
            endings.append((torch.from_numpy(out.terminated), torch.tensor(rewards)))
            self.returns.extend(rewards[out.terminated].tolist())

        # Back from the last move, a return is a blend of the guesses and the ending to come.
        returns, ahead = torch.zeros(MOVES, TABLES), guesses[-1]
        for move in reversed(range(MOVES)):
            ended, reward = endings[move]
            returns[move] = torch.where(ended, reward, guesses[move + 1].lerp(ahead, HINDSIGHT))
            ahead = returns[move]
        advantages = returns - torch.stack(guesses[:-1])
        columns = map(torch.cat, zip(*moves, strict=True))
        return Lessons._make([*columns, advantages.ravel(), returns.ravel()])


def train(learner: Learner, arguments: argparse.Namespace) -> None:
    bots = [Rival(learner.game, bot) for bot in arguments.against]
    league: deque[Rival] = deque(maxlen=arguments.league)
    teacher = arguments.against[0]
    learner.standardise(torch.cat([bots[0].play(learner, teacher).features for _ in range(6)]))
    for update in range(1, arguments.updates + 1):
        # Random play may never win, which teaches nothing. So it begins by imitating a bot.
        imitate = update <= arguments.updates // 4
        left = 1 - update / arguments.updates
        rivals = random.choice(bots), random.choice(league or bots)
        played = [rival.play(learner, teacher if imitate else None, left) for rival in rivals]
        lessons = Lessons._make(map(torch.cat, zip(*played, strict=True)))
        learner.study(lessons, left * (2e-3 if imitate else 2.5e-4), imitate=imitate)
        if update % SEASON == 0 and not imitate:
            # The name now means this checkpoint, but each batch keeps the one that it began with.
            tablerules.add_bot("past", learner.checkpoint())
            league.append(Rival(learner.game, "past"))
            means = ", ".join(f"{statistics.mean(rival.returns):+.2f}" for rival in bots)
            print(f"update {update}: a mean return of {means} against our bots", flush=True)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("game", nargs="?", default="blob-ball")
    add("--set", action="append", default=[], metavar="KEY=VALUE", help="an option of the game")
    add("--against", nargs="+", default=["normal"], metavar="BOT", help="it imitates the first")
    add("--league", type=int, default=8, help="the past selves that it still meets")
    add("--updates", type=int, default=700, help=f"each of {2 * TABLES * MOVES} moves")
    add("--width", type=int, default=64, help="of the two hidden layers")
    add("--seed", type=int, default=1)
    add("--save", type=Path, default=Path("league.safetensors"), metavar="FILE")
    arguments = parser.parse_args()
    if min(arguments.updates, arguments.width) < 1 or arguments.league < 0:
        parser.error("--updates and --width must be 1 or more, and --league 0 or more")
    if not arguments.save.parent.is_dir():
        parser.error(f"there is no folder {arguments.save.parent}")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    torch.set_num_threads(1)  # the network is too small to gain from more
    torch.set_flush_denormal(True)  # tiny odds would else be very slow
    torch.manual_seed(arguments.seed)
    random.seed(arguments.seed)
    game = tablerules.load(arguments.game, **dict(o.partition("=")[::2] for o in arguments.set))
    learner = Learner(game, arguments.width)
    train(learner, arguments)

    network = learner.checkpoint()
    network.save(arguments.save)
    tablerules.add_bot("trained", network)
    for bot in arguments.against:
        bots = ["trained", *[bot] * (game.players - 1)]
        report = tablerules.simulate(game, 200, bots=bots, rotate=True)
        print(f"Against {bot}, it wins {report['by_bot']['trained']['rate']:.1%}")


if __name__ == "__main__":
    main()
