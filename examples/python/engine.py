"""A Goofspiel of its own, which uses nothing of ours, to hold against ours:

tablerules compare goofspiel --engine "python3 examples/python/engine.py"
"""

import json
import sys


class Goofspiel:
    def __init__(self, players: int, cards: int) -> None:
        self.prizes = set(range(1, cards + 1))
        self.hands = [set(self.prizes) for _ in range(players)]
        self.scores = [0] * players
        self.prize: int | None = None
        self.bids: list[int] = []

    def apply(self, action: str) -> None:
        verb, card = action.split()
        if verb == "prize":
            self.prize = int(card)
            self.prizes.remove(self.prize)
            return
        self.hands[len(self.bids)].remove(int(card))
        self.bids.append(int(card))
        if len(self.bids) == len(self.hands):
            self.award(self.prize or 0, self.bids)
            self.prize, self.bids = None, []
            if len(self.prizes) == 1:  # the last round plays itself
                self.award(self.prizes.pop(), [hand.pop() for hand in self.hands])

    def award(self, prize: int, bids: list[int]) -> None:
        if bids.count(max(bids)) == 1:
            self.scores[bids.index(max(bids))] += prize

    def position(self) -> dict[str, object]:
        """A line of `tablerules replay --trace`."""
        line: dict[str, object] = {"scores": self.scores, "winners": []}
        if self.prize is not None:
            seat = len(self.bids)
            return line | {"to_move": seat, "legal": [f"bid {card}" for card in self.hands[seat]]}
        if self.prizes:
            legal = [f"prize {card}" for card in self.prizes]
            return line | {"to_move": "chance", "legal": legal, "weights": [1] * len(legal)}
        winners = [seat for seat, score in enumerate(self.scores) if score == max(self.scores)]
        return line | {"to_move": "over", "legal": [], "winners": winners}


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if "game" in message:
            game = Goofspiel(int(message["options"]["players"]), int(message["options"]["cards"]))
        else:
            game.apply(message["apply"])
        print(json.dumps(game.position()), flush=True)


if __name__ == "__main__":
    main()
