"""Scripted players that the bots are measured against."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

import tablerules as tr

Player = Callable[[tr.View, tr.Rng], int | str]


def best_response(cards: int) -> float:
    """The share of Goofspiel that seat 1 wins, if it knows the odds of each of seat 0's bids."""
    rng = tr.Rng(0)

    @cache
    def worth(state: tr.State) -> float:
        if state.to_move == tr.OVER:
            return state.returns[1] + 0.5
        if state.to_move == tr.CHANCE:
            prizes = state.legal_actions()
            return sum(worth(state.apply(prize)) for prize in prizes) / len(prizes)
        search = tr.Search(state.view(0), "mcts", rng)
        search.run()
        bids = [(state.apply(bid["action"]), bid["probability"]) for bid in search.stats()]
        return max(
            sum(odds * worth(after.apply(answer)) for after, odds in bids)
            for answer in state.legal_actions(1)
        )

    return worth(tr.load("goofspiel", cards=cards).start())


def fields(view: tr.View) -> Any:
    return view.to_dict()["view"]


def choices(view: tr.View) -> list[str]:
    return [view.game.action_text(action) for action in view.legal_actions()]


def guesser(view: tr.View, rng: tr.Rng) -> int:
    """Goofspiel: asks the bot what it would bid in the other seat, and goes one higher."""
    other = view.to_dict()
    other["viewer"], other["view"]["waiting"] = 1 - view.viewer, [0, 1]
    guess = tr.choose_action(tr.View.from_json(json.dumps(other)), "mcts", rng)
    hand = view.legal_actions()
    return next((bid for bid in hand if bid > guess), hand[0])


def saver(view: tr.View, rng: tr.Rng) -> str:
    """Primordial Soup: saves up for `struggle` and keeps it; the bot does the rest."""
    table, legal, step = fields(view), choices(view), view.prompt["kind"]
    tribe = table["tribes"][view.viewer]
    if not {"struggle", "aggression"} & set(tribe["genes"]) and len(table["deck"]) >= 7:
        if step == "buy":
            return "buy struggle" if "buy struggle" in legal else "pass"
        if step == "divide" and tribe["bp"] < 12 and "pass" in legal:
            return "pass"
        if step == "open" and tribe["bp"] <= 6:
            return "drift"
    wish = view.game.action_text(tr.choose_action(view, "mcts:1000", rng))
    allowed = [move for move in legal if move not in ("lose struggle", "lose aggression")]
    return wish if wish in allowed or not allowed else allowed[-1]


def runner(view: tr.View, rng: tr.Rng) -> str:
    """Blob Ball: runs to the blob, lifts, and carries straight."""
    table, legal, seat = fields(view), choices(view), view.viewer
    blob, team, holding = table["blob"], table["teams"][seat], table["holder"] == seat

    def aside(space: str) -> int:
        return abs(ord(space[0]) - ord(blob[0]))

    def far(space: str) -> int:
        return aside(space) + abs(int(space[1:]) - int(blob[1:]))

    def delay(who: str) -> tuple[float, int]:
        speed = {"j": 3, "q": 2, "k": 1}[who[0]]
        return -(-far(team[who]) // speed) + 0.5 * (who[0] == "j"), far(team[who])

    if "carry goal" in legal:
        return "carry goal"
    if carries := [move for move in legal if move.startswith("carry")]:
        return max(carries, key=lambda move: (1 - 2 * seat) * int(move[7:]))
    runs = [move.split()[1:] for move in legal if move.startswith("move")]
    arrivals = sorted((who for who, to in runs if to == blob), key=lambda who: "kqj".index(who[0]))
    strong = bool(arrivals) and arrivals[0][0] != "j"
    if "lift" in legal and not (strong and table["actions_left"] > 2):
        return "lift"
    if strong or (arrivals and not holding):
        return f"move {arrivals[0]} {blob}"
    away = [who for who in team if team[who] != blob and not (holding and who[0] == "j")]
    for who in sorted(away, key=delay):
        if ways := [to for each, to in runs if each == who]:
            return f"move {who} {min(ways, key=lambda to: (far(to), aside(to)))}"
    return "end"
