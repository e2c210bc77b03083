"""Positions as SVG."""

import pickle
from xml.etree import ElementTree

import pytest

import tablerules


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
    assert {each.get("data-part") for each in drawing} == {None, "hair", "legs"}
    x4 = next(each for each in drawing if each.get("id") == "card-x4")
    assert {"hair", "legs", "9", "lab d"} <= set(x4.itertext())
