"""What is each gene of Primordial Soup worth, in BP?

Who buys a gene and who wins cannot say, since the rich buy more. So this hands out genes and BP by
lot, and finds how many BP do a tribe as much good as each gene.
"""

import argparse
import json

import numpy as np
from numpy.typing import NDArray

import tablerules

MOST_BP = 8
BLANKS = 4  # lots with no gene


def trial(
    game: tablerules.Game, genes: list[str], bot: str, number: int, lots: np.random.Generator
) -> NDArray[np.float64]:
    """A row for each seat: its gene as a one among zeros, its extra BP, and its final score."""
    rng = tablerules.Rng(number)
    state = game.start().play_to_decision(rng)
    while state.prompt["kind"] != "buy":
        action = tablerules.choose_action(state.view(state.to_move), bot, rng)
        state = state.apply(action).play_to_decision(rng)

    rows = np.zeros((game.players, len(genes) + 2))
    snapshot = state.to_dict()
    drawn = lots.permutation(len(genes) + BLANKS)
    for row, tribe, lot in zip(rows, snapshot["state"]["tribes"], drawn, strict=False):
        if lot < len(genes):
            row[lot] = 1
            tribe["genes"].append(genes[lot])
        row[-2] = lots.integers(MOST_BP + 1)
        tribe["bp"] += int(row[-2])

    gifted = tablerules.State.from_json(json.dumps(snapshot))
    report = tablerules.simulate(gifted, 1, bots=bot, first=number)
    rows[:, -1] = [score["mean"] for score in report["scores"]]
    rows -= rows.mean(axis=0)  # only the differences within a game count
    return rows


def worth(trials: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each gene's effect on the score, over that of one BP."""
    rows = np.concatenate(trials)
    effects = np.linalg.lstsq(rows[:, :-1], rows[:, -1], rcond=None)[0]
    return np.asarray(effects[:-1] / effects[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--bot", default="hard")
    parser.add_argument("--prices", default="", help='such as "struggle=9 holding=2"')
    args = parser.parse_args()

    game = tablerules.load("primordial-soup", prices=args.prices)
    price = {row["name"]: row["price"] for row in game.components["gene"] if not row["upgrades"]}
    lots = np.random.default_rng(0)
    trials = np.array([trial(game, list(price), args.bot, n, lots) for n in range(args.games)])

    redrawn = [worth(lots.choice(trials, len(trials))) for _ in range(200)]
    lows, highs = np.percentile(redrawn, [2.5, 97.5], axis=0)
    print(f"{'gene':15} price  worth  95% interval")
    for gene, mean, low, high in zip(price, worth(trials), lows, highs, strict=True):
        print(f"{gene:15} {price[gene]:5} {mean:6.1f}  {low:.1f} to {high:.1f}")


if __name__ == "__main__":
    main()
