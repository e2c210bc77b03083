"""What a client asks of a game and of a view."""

import pickle

import pytest

import tablerules

OPENING = ["environment east8", "first 0", "start 1", "start 2", "start 3"]
PLACINGS = ["1 a1", "1 b1", "1 c1", "1 d1", "2 d2", "2 c2", "2 b2", "2 a2"]


def after(name, *actions, **options):
    state = tablerules.load(name, **options).start()
    for action in actions:
        state = state.apply(action)
    return state


def soup(*actions, **options):
    placings = (f"place {placing}" for placing in PLACINGS)
    return after("primordial-soup", *OPENING, *placings, *actions, **options)


def row(game, table, name):
    return next(row for row in game.components[table] if row["name"] == name)


def test_components_follow_the_options():
    game = tablerules.load("primordial-soup", genes="speed*4")
    speed = row(game, "gene", "speed")
    assert (speed["price"], speed["mutation"], speed["copies"]) == (4, 3, 4)
    c4 = row(game, "space", "c4")
    assert (c4["x"], c4["y"], c4["neighbours"]) == (2, 3, ["b4", "d4"])

    field = tablerules.load("blob-ball", width=5, length=7)
    assert len(field.components["space"]) == 35
    assert row(field, "space", "e7")["neighbours"] == ["e6", "d7"]

    cards = "hair@a=1 hair@b=2 legs@c=3 hair+legs@d=9"
    lab = tablerules.load("jelly-monster-lab", players=2, parts="hair*2 legs*3", experiments=cards)
    x4 = row(lab, "experiment", "x4")
    assert (x4["parts"], x4["lab"], x4["points"]) == (["hair", "legs"], "d", 9)


def test_a_table_has_a_row_for_each_value_of_its_parameters(game):
    description = game.describe()
    tabled = 0
    for vocabulary, by_code in description["tables"].items():
        for kind in description[vocabulary]:
            for parameter in kind["parameters"]:
                if table := by_code[kind["code"]].get(parameter["name"]):
                    rows = description["components"][table]
                    values = range(parameter["min"], parameter["max"] + 1)
                    assert [row["value"] for row in rows] == list(values)
                    assert all(row["help"] and row["label"] for row in rows)
                    tabled += 1
    assert tabled > 0
    assert game.lesson.count("\n\n") >= 2


def test_a_parameter_has_the_table_of_its_type_and_not_of_its_name():
    tables = tablerules.load("primordial-soup").describe()["tables"]
    assert tables["actions"]["start"] == {"space": "rung"}
    assert tables["events"]["hopped"] == {"amoeba": "amoeba", "from": "space", "to": "space"}
    assert tables["events"]["cubes-added"] == {"space": "space", "colour": "colour"}


def test_derived_figures():
    derived = soup(genes="speed*0").view(0).derived
    assert (derived["round"], derived["environment"]) == (1, "east8")
    assert (derived["pool"]["speed"], derived["pool"]["tentacle"]) == (0, 2)
    assert (derived["reserve"], derived["mutation"]) == ([17] * 4, [0] * 4)


def test_a_view_has_the_scores_that_it_may_see():
    state = after("jelly-monster-lab", target=1).play_to_decision(tablerules.Rng(1))
    assert state.view(1).scores == [None, 0, None, None]
    assert state.view(1).winners == []
    assert state.view(tablerules.REFEREE).scores == [0] * 4
    end = state.play_out(tablerules.Rng(1))
    assert (end.view(1).scores, end.view(1).winners) == (end.scores, end.winners)


def test_the_referee_sees_every_card():
    state = after("goofspiel", "prize 4", "bid 7")
    view = state.view(tablerules.REFEREE)
    assert (view.viewer, view.to_dict()["view"]["bids"]) == (tablerules.REFEREE, [7, None])
    assert view != after("goofspiel", "prize 4", "bid 8").view(tablerules.REFEREE)
    assert pickle.loads(pickle.dumps(view)) == view != state.view(tablerules.SPECTATOR)
    assert tablerules.Sampler(view).draw(tablerules.Rng(1)) == state


def test_a_preview_has_the_cost_and_stops_at_a_die():
    preview = soup().view(0).preview("move")
    assert [event["kind"] for event in preview["events"]] == ["move-began", "bp-paid"]
    assert (preview["cost"], preview["complete"]) == (1, False)


def test_a_preview_names_the_space_reached():
    preview = soup("move", "roll 6").view(0).preview("go east")
    assert (preview["events"][0]["to"], preview["cost"], preview["complete"]) == ("b1", 0, True)


def test_the_last_bidder_previews_no_other_bid():
    view = after("goofspiel", "prize 4", "bid 7").view(1)
    made = {"kind": "bid-made", "player": 1, "card": 2}
    assert view.preview("bid 2") == {"events": [made], "cost": 0, "complete": False}


def test_an_illegal_action_has_no_preview():
    with pytest.raises(tablerules.IllegalMoveError) as refused:
        soup().view(0).preview("stay")
    assert refused.value.refusal == {"kind": "needs-gene", "gene": "holding"}


def test_labels_and_names():
    game = tablerules.load("primordial-soup")
    names = ["Ann", "", "Zoë {amoeba}", "player Dee"]
    assert game.action_label("eat 011") == "eat one red and two blue"
    assert game.action_label("attack 2 5") == "attack player 2's amoeba 5"
    assert game.action_label("attack 2 5", names) == "attack Zoë {amoeba}'s amoeba 5"
    assert game.action_label("attack 1 5", names) == "attack player 1's amoeba 5"
    carried = {"kind": "cube-carried", "player": 3, "colour": 0, "from": "a1", "to": "a2"}
    told = game.row_label("events", carried, names)
    assert told == "player Dee carries a cube of colour red from a1 to a2"
    hidden = {"kind": "bid-made", "player": 0, "card": None}
    told = tablerules.load("goofspiel").row_label("events", hidden, ["Ann", "Bob"])
    assert told == "Ann bids a hidden card"


@pytest.mark.parametrize(
    ("vocabulary", "data", "names", "why"),
    [
        ("moves", {"kind": "bid", "card": 1}, [], "vocabulary must be"),
        ("actions", {"card": 1}, [], "kind"),
        ("actions", {"kind": "fold"}, [], "no kind"),
        ("actions", {"kind": "bid"}, [], "lacks the field"),
        ("actions", {"kind": "bid", "card": None}, [], "from 1 to 13"),
        ("actions", {"kind": "bid", "card": 1}, ["a", "b", "c"], "each of the 2 seats"),
        ("actions", {"kind": "bid", "card": 1}, ["a\nb"], "control characters"),
        ("actions", {"kind": "bid", "card": 1}, ["a", "\x1b[2J"], "control characters"),
    ],
)
def test_a_bad_row_or_name_is_refused(vocabulary, data, names, why):
    with pytest.raises(tablerules.BadArgumentError, match=why):
        tablerules.load("goofspiel").row_label(vocabulary, data, names)


def test_words_come_as_messages_too():
    game = tablerules.load("goofspiel")
    bid = {"kind": "bid-made", "player": 0, "card": 2}
    said = game.row_message("events", bid, ["Zoë {card}", "Bob"])
    assert (said["id"], said["values"]["player"]) == ("{player} bids {card}", "Zoë {card}")
    assert game.action_message("bid 2")["id"] == "bid your {card}"
    assert game.messages["title"]["id"] == "Goofspiel"
    with pytest.raises(tablerules.BadArgumentError, match="control characters"):
        game.action_message("bid 2", ["Ann\nBob"])
