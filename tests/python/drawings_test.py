"""Positions as SVG."""

import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import tablerules

TALL, MEMORY = "{urn:tablerules:tall}", "{urn:tablerules}memory"


def parsed(position):
    root = ElementTree.fromstring(position.svg())
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    return root


def places(position):
    return {
        each.get("id"): each.get("transform") for each in parsed(position).iter() if each.get("id")
    }


def some_states(game, every=23):
    state, rng = game.start(), tablerules.Rng(4)
    for step in range(400):
        if step % every == 0 or state.is_over:
            yield state
        if state.is_over:
            return
        state = state.apply(state.random_action(rng))


def test_tags_name_components_and_ids_are_unique(game):
    names = {table: {row["name"] for row in rows} for table, rows in game.components.items()}
    names["seat"] = set(map(str, range(game.players)))
    tagged = 0
    for state in some_states(game):
        for position in (state, state.view(0), state.view(tablerules.SPECTATOR)):
            elements = list(parsed(position).iter())
            ids = [each.get("id") for each in elements if each.get("id")]
            assert len(ids) == len(set(ids))
            for key, value in (pair for each in elements for pair in each.items()):
                if key.startswith("data-"):
                    assert value in names[key.removeprefix("data-")]
                    tagged += 1
    assert tagged > 0


def test_whatever_an_action_names_can_be_clicked(game):
    """But a die's direction, a meal and a cube's colour are no pieces on the table."""
    tables = game.describe()["tables"]["actions"]
    for state in some_states(game):
        for seat in state.waiting_for:
            drawing = state.view(seat).svg()
            for action in map(game.action_data, state.legal_actions(seat)):
                for parameter, table in tables[action["kind"]].items():
                    if table not in ("direction", "meal", "colour"):
                        assert f'data-{table}="{action[parameter]}"' in drawing


def test_a_piece_keeps_its_id_as_it_moves():
    before = tablerules.load("blob-ball").start()
    then, now = places(before), places(before.apply("move q1 e3"))
    assert then.keys() == now.keys()
    assert [name for name in now if now[name] != then[name]] == ["character-0-q1"]


def test_a_bid_is_drawn_only_for_those_who_see_it():
    prize = tablerules.load("goofspiel").start().apply("prize 4")
    seven, eight = prize.apply("bid 7"), prize.apply("bid 8")
    assert seven.view(1).svg() == eight.view(1).svg() != prize.view(1).svg()
    assert seven.view(0).svg() != eight.view(0).svg()
    assert seven.view(tablerules.REFEREE).svg() == seven.svg() != eight.svg()
    assert pickle.loads(pickle.dumps(seven))._repr_svg_() == seven.svg()


@pytest.mark.parametrize("width", [5, 15])
def test_the_field_follows_the_options(width):
    drawing = parsed(tablerules.load("blob-ball", width=width, length=7).start())
    assert len({each.get("data-space") for each in drawing} - {None}) == 7 * width


def test_invented_parts_are_drawn():
    cards = "hair@a=1 hair@b=2 legs@c=3 hair+legs@d=9"
    game = tablerules.load("jelly-monster-lab", players=2, parts="hair*2 legs*3", experiments=cards)
    drawing = parsed(game.start().play_to_decision(tablerules.Rng(1)))
    assert {each.get("data-part") for each in drawing.iter()} == {None, "hair", "legs"}
    x4 = next(each for each in drawing.iter() if each.get("id") == "card-x4")
    assert {"hair", "legs", "9", "lab d"} <= set(x4.itertext())


def tall_texts(element, left=0.0, scale=1.0):
    """Each text's words, x and size in the tall layout, but for those in a heap of amoebas."""

    def measure(name, default="0"):
        return element.get(TALL + name, element.get(name, default))

    x, _, factor = map(float, [*re.findall(r"-?[\d.]+", measure("transform", "0 0")), 1][:3])
    left, scale = left + scale * x, scale * factor
    if element.text and element.tag.endswith("text"):
        yield element.text, left + scale * int(measure("x")), scale * int(measure("font-size"))
    if not (element.get("id", "").startswith("amoeba") and scale < 0.44):
        for child in element:
            yield from tall_texts(child, left, scale)


def test_the_tall_layout_can_be_read_on_a_phone(game):
    for state in some_states(game, every=37):
        for position in (state, state.view(1), state.view(tablerules.SPECTATOR)):
            drawing = parsed(position)
            assert drawing.get(TALL + "width") == "360"
            shown = [text for text in tall_texts(drawing) if text[2] > 0]
            assert shown
            assert [text for text in shown if text[2] < 12 or not 0 < text[1] < 360] == []


def test_a_crowd_is_shown_again_at_a_size_that_can_be_read():
    state = tablerules.load("blob-ball").start().apply("move q1 f1")
    copies = [
        [words for words, _, size in tall_texts(each) if size >= 12]
        for each in parsed(state)
        if each.get("data-seat") == "0" and each.get("data-character") == "q1"
    ]
    assert copies == [["1"], []]


def test_a_war_shows_both_crews_their_bonuses_and_the_odds():
    text = (Path(__file__).parents[1] / "games/blob_ball/setups/war.txt").read_text()
    view = tablerules.Record.parse(text).end.view(0)
    drawing = parsed(view)
    readable = {
        (each.get("data-seat"), each.get("data-character"))
        for each in drawing
        if any(size >= 20 for _, _, size in tall_texts(each))
    }
    assert readable >= {
        ("0", "q1"),
        ("0", "q2"),
        ("0", "q3"),
        ("1", "j1"),
        ("1", "q1"),
        ("1", "q2"),
    }
    assert view.derived["lift_odds"] == 67
    assert {"+3", "+2", "67%", "player 0's chance to lift"} <= set(drawing.itertext())


def test_what_is_only_remembered_is_marked():
    def cards(element):
        return {each.get("data-part") for each in element.iter()} - {None}

    def remembered(state):
        [group] = (each for each in parsed(state.view(0)) if MEMORY in each.attrib)
        return cards(group)

    start = tablerules.load("jelly-monster-lab").start()
    choosing = start.play_to_decision(tablerules.Rng(1)).apply("go a")
    assert remembered(start) == remembered(choosing) == set()
    assert remembered(choosing.apply("done")) == cards(parsed(choosing.view(0))) != set()


def test_soup_shows_the_environment_cards_to_come():
    state = tablerules.load("primordial-soup", environment="west6 east8 east8 none9").start()
    drawing = parsed(state.apply("environment none9"))
    cards = [each.get("data-card") for each in drawing if each.get("data-card")]
    assert cards == ["none9", "west6", "east8", "east8"]


@pytest.mark.parametrize(
    ("name", "options", "chance", "noticed"),
    [
        ("blob-ball", {}, "physics", False),
        ("jelly-monster-lab", {}, "chance", True),
        ("primordial-soup", {}, "chance", True),
        ("primordial-soup", {"environment": "west6 none9"}, "chance", False),
    ],
)
def test_set_up_names_chance_and_says_which_cards_are_ours(name, options, chance, noticed):
    description = tablerules.load(name, **options).describe()
    assert (description["chance"], bool(description["notice"])) == (chance, noticed)
