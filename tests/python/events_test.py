"""From its last view and a step's events, a client has its next view of the table.

Each follower knows what its game's events say, and no rule. It leaves out the fields that only say
which step is next, for the prompt tells that.
"""

import json

import pytest

import tablerules


def goofspiel(view, me, event):
    player, card = event.get("player"), event.get("card")
    match event["kind"]:
        case "prize-turned":
            view["prizes"].remove(event["prize"])
            view["prize"] = event["prize"]
        case "bid-made" if player == me:
            view["hands"][me].remove(card)
            view["bid"] = card
        case "bid-revealed":
            view["hands"][player] = [held for held in view["hands"][player] if held != card]
            view["bid"] = None
        case "prize-won":
            view["scores"][player] += event["prize"]
            view["prize"] = None
        case "prize-tied":
            view["prize"] = None


def turn_the_tide(view, me, event):
    player, card = event.get("player"), event.get("card")

    def note(cards):
        if card is not None and card not in cards:
            cards.append(card)

    match event["kind"]:
        case "dealt":
            view["dealt"] += 1
            note(view["hands"][player])
        case "card-found":
            note(view["hands"][player])
        case "round-begun":
            view.pop("passed", None)
            seats = range(len(view["scores"]))
            view.update(rounds_done=event["round"] - 1, tricks_done=0, played=[], afloat=[*seats])
            view.update(water=[0 for _ in seats], tide_pile=2 * [*range(1, 13)])
        case "buoys-taken":
            view["buoys"][player] = view["starting_buoys"][player] = event["buoys"]
        case "tide-drawn":
            view["tide_pile"].remove(event["tide"])
            tides = sorted(filter(None, [view["low_tide"], event["tide"]]))
            view["low_tide"], view["high_tide"] = [*tides, None][:2]
        case "bid-made" if player == me:
            view["bid"] = card
        case "bid-revealed":
            for cards in view["hands"][player], view["played"], view["revealed"]:
                note(cards)
        case "tide-taken":
            view["water"][player] = event["tide"]
            view["tricks_done"] += view["low_tide"] is not None
            view.update(low_tide=None, high_tide=None, bid=None)
        case "buoy-lost":
            view["buoys"][player] = event["left"]
        case "went-out":
            view["afloat"].remove(player)
        case "scored":
            view["scores"][player] += event["points"]
        case "hand-passed":
            held = view.setdefault("passed", [*view["hands"]])
            view["hands"][event["taker"]] = held[event["giver"]]


def jelly_monster_lab(view, me, event):
    player, lab = event.get("player"), event.get("lab")
    card = event.get("card", event.get("experiment"))
    known = view["known"][lab] if lab and view["trails"][lab] == me else None

    def count(hand=0, in_lab=0):
        view["hand_sizes"][player or 0] += hand
        if lab:
            view["lab_sizes"][lab] += in_lab

    match event["kind"]:
        case "lab-placed":
            view["ring"][event["slot"]] = lab
        case "part-dealt":
            view["undealt_size"] -= 1
            count(in_lab=1)
        case "experiment-drawn":
            view["center_size"] -= 1
            count(hand=1)
            view["hand"] += [card] * (player == me)
        case "lab-entered" | "center-entered":
            view["meeples"][player] = lab or "center"
        case "lay-down":
            view["lying"].append(player)
        case "stood-up":
            view["lying"].remove(player)
        case "experiment-achieved":
            view["achieved_sizes"][player] += 1
            count(in_lab=-1)
            if player == me:
                view["achieved"].append(card)
                view["scores"][me] += event["score"]
        case "lab-forgotten" if player == me:
            known.clear()
        case "trail-laid":
            view["trails"][lab] = player
        case "card-found" if player == me:
            known.append(card)
        case "hand-added":
            count(-event["cards"], event["cards"])
            if player == me:
                known += view["hand"]
                view["hand"] = []
        case "card-kept":
            count(1, -1)
            if player == me:
                known.remove(card)
                view["hand"].append(card)
        case "card-dropped":
            count(-1, 1)
            if player == me:
                view["hand"].remove(card)
                if known is not None:
                    known.append(card)
        case "score-revealed":
            view["scores"][player] = event["score"]


def blob_ball(view, me, event):
    player = event.get("player")

    def deck():
        if event["side"] == "physics":
            return view["physics_deck"]
        return view["decks"][view["player"] ^ (event["side"] == "defender")]

    match event["kind"]:
        case "turn-began":
            view.update(player=player, turns_played=event["turn"] - 1)
        case "time-up":
            view["turns_played"] = event["turns"]
        case "moved" | "went-along":
            view["teams"][player][event["character"]] = event["to"]
        case "carried" | "bounced" | "bounced-out":
            view.update(blob=event.get("to", view["blob"]), direction=None)
        case "card-drawn":
            deck().remove(event["card"])
        case "deck-restored":
            deck().extend(range(1, 14))
        case "lifted":
            view["holder"] = player
        case "dropped":
            view["holder"] = None
        case "slipped":
            view["direction"] = event["direction"]
        case "scored":
            view["scorer"] = player


def primordial_soup(view, me, event):
    tribe = view["tribes"][event.get("player", 0)]
    amoeba, cubes = str(event.get("amoeba")), view["cubes"]
    match event["kind"]:
        case "phase-began":
            view["phase"] = event["phase"]
        case "environment-turned":
            view["deck"].remove(event["card"])
            view.update(drift=event["drift"], ozone=event["ozone"])
        case "start-taken" | "climbed":
            tribe["ladder"] = event.get("to") or event["space"]
        case "bp-gained" | "bp-paid":
            tribe["bp"] = event["bp"]
        case "cubes-added":
            cubes[event["space"]][event["colour"]] += event["count"]
        case "cube-carried":
            cubes[event["from"]][event["colour"]] -= 1
            cubes[event["to"]][event["colour"]] += 1
        case "ate":
            for colour in event["meal"]:
                cubes[event["space"]][int(colour)] -= 1
        case "placed" | "hopped":
            tribe["spaces"][amoeba] = event.get("to") or event["space"]
        case "damaged":
            tribe["damage"][amoeba] = event["damage"]
        case "died" | "devoured":
            tribe["spaces"][amoeba], tribe["damage"][amoeba] = None, 0
        case "gene-bought":
            tribe["genes"].append(event["gene"])
        case "gene-lost":
            tribe["genes"].remove(event["gene"])
        case "gene-upgraded":
            tribe["genes"].remove(event["gene"])
            tribe["genes"].append(event["advanced"])


FOLLOWERS = {
    "goofspiel": (goofspiel, "waiting"),
    "turn-the-tide": (turn_the_tide, "step waiting"),
    "jelly-monster-lab": (jelly_monster_lab, "step player turns"),
    "blob-ball": (blob_ball, "step actions_left ready carried free_war war"),
    "primordial-soup": (primordial_soup, "step turn fight trip hop"),
}
# The lists in which a place means something. The others are sets and bags.
ORDERED = {"scores", "buoys", "starting_buoys", "water", "ring", "meeples", "cubes"}
ORDERED |= {"hand_sizes", "achieved_sizes"}

EASY_MONSTERS = "p@a=1 p@b=2 p@c=3 q@d=4 p+q@e=5 q@f=6 p@a=7 q@b=8"
CASES = [
    ("goofspiel", {"players": 3, "cards": 5}),
    ("turn-the-tide", {"players": 3, "chain": True}),
    ("turn-the-tide", {"edition": "published"}),
    ("jelly-monster-lab", {"players": 2, "random_labs": True, "max_turns": 60}),
    (
        "jelly-monster-lab",
        {"players": 3, "parts": "p*7 q*7", "experiments": EASY_MONSTERS, "max_turns": 60},
    ),
    ("blob-ball", {"width": 5, "length": 5, "max_turns": 120}),
    ("primordial-soup", {"players": 3, "prices": "struggle=1 holding=1 tentacle=1 aggression=1"}),
]


def settled(value, ordered=False):
    if isinstance(value, dict):
        return {key: settled(part, ordered or key in ORDERED) for key, part in value.items()}
    if not isinstance(value, list):
        return value
    if ordered or any(isinstance(part, list | dict) for part in value):
        return [settled(part, ordered) for part in value]
    return sorted(value)


def random_steps(name, options, seed):
    state, rng = tablerules.load(name, **options).start(), tablerules.Rng(seed)
    while state.legal_actions():
        action = state.random_action(rng)
        yield state, action
        state = state.apply(action)


@pytest.mark.parametrize(("name", "options"), CASES)
def test_the_last_view_and_the_events_give_the_next_view(name, options):
    follow, pending = FOLLOWERS[name]

    def table(state, seat):
        view = json.loads(state.view(seat).to_json())["view"]
        return {key: value for key, value in view.items() if key not in pending.split()}

    for state, action in random_steps(name, options, seed=1):
        for seat in range(state.game.players):
            view, events = table(state, seat), state.events(action, seat)
            for event in events:
                follow(view, seat, event)
            assert settled(view) == settled(table(state.apply(action), seat)), events


@pytest.mark.parametrize(("name", "options"), CASES)
def test_moves_that_lead_to_different_views_lead_to_different_pictures(name, options):
    for state, _ in random_steps(name, options, seed=2):
        nexts = {state.apply(action) for action in state.legal_actions()[-6:]}
        for positions in nexts, {after.view(0) for after in nexts}:
            assert len({position.picture() for position in positions}) == len(positions)
