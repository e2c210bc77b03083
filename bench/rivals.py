"""Players that the bots are measured against: release 1.0, and scripts that once beat it."""

import ctypes
import json
import os
import subprocess
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import tablerules as tr

Player = Callable[[tr.View, tr.Rng], int | str]
ROOT = Path(__file__).parents[1]
FIRST_RELEASE = Path(os.environ.get("TABLERULES_FIRST_RELEASE", ROOT / "build/release-1.0"))
LIBRARY = FIRST_RELEASE / "build/lib/libtablerules.so"


def build_first_release() -> None:
    if LIBRARY.exists():
        return
    FIRST_RELEASE.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "archive", "b516e93"], cwd=ROOT)
    subprocess.run(["tar", "x"], input=archive, cwd=FIRST_RELEASE, check=True)
    for command in ("-B build -G Ninja -DBUILD_TESTING=OFF", "--build build --target tablerules_c"):
        subprocess.run(
            ["cmake", *command.split()], cwd=FIRST_RELEASE, check=True, stdout=subprocess.DEVNULL
        )


@cache
def old_library() -> ctypes.CDLL:
    return ctypes.CDLL(str(LIBRARY), os.RTLD_DEEPBIND)


def first_release(view: tr.View, rng: tr.Rng) -> int:
    """Its default `mcts`, through its own C ABI."""
    old, text = old_library(), view.to_json().encode()
    seen, luck, search = ctypes.c_void_p(), ctypes.c_void_p(), ctypes.c_void_p()
    left, action = ctypes.c_int32(), ctypes.c_int32()
    if (
        old.tbr_view_from_json(text, len(text), ctypes.byref(seen), None)
        or old.tbr_rng_new(ctypes.c_uint64(rng.below(2**30)), ctypes.byref(luck), None)
        or old.tbr_search_new(seen, b"mcts", 4, luck, ctypes.byref(search), None)
        or old.tbr_search_run(search, 10**6, ctypes.byref(left), None)
        or old.tbr_search_best(search, ctypes.byref(action), None)
    ):
        raise RuntimeError(f"release 1.0 cannot search {text!r}")
    old.tbr_search_free(search)
    old.tbr_rng_free(luck)
    old.tbr_view_free(seen)
    return action.value


def from_view(view: tr.View, rng: tr.Rng) -> int:
    """Today's `mcts`, without the recall that a simulation would give it."""
    return tr.choose_action(view, "mcts", rng)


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
