"""Each game from the first page to its result, by clicks on whatever is lit."""

import pytest
from playwright.sync_api import expect

import tablerules

GAMES = tablerules.game_names()  # before any test loads a module
SHORT = {
    "blob-ball": (2, {"width": 5, "length": 5, "max_turns": 8}),
    "goofspiel": (2, {"cards": 6}),
    "jelly-monster-lab": (2, {"target": 1, "max_turns": 12}),
    "primordial-soup": (3, {"finish": 12}),
    "turn-the-tide": (3, {"rounds": 1}),
}


def test_the_first_page_offers_every_game(visitor):
    visitor.go()
    expect(visitor["a.game .sample svg"]).to_have_count(len(GAMES))
    links = visitor["a.game"].evaluate_all("all => all.map((each) => each.hash)")
    assert sorted(links) == [f"#new={name}" for name in sorted(GAMES)]
    visitor["a[href='#new=goofspiel']"].click()
    visitor.press("Play")
    expect(visitor[".turn.yours"]).to_be_visible()


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_by_clicks(visitor, name):
    players, options = SHORT.get(name, (tablerules.load(name).players, {}))
    visitor.start(name, ["easy"] * (players - 1) + ["person"], **options)
    visitor.play_to_the_end()

    end = visitor.record().end
    assert end.is_over
    assert end.game == tablerules.load(name, players=players, **options)
    names = ["Red", "Blue", "Yellow"]
    assert sorted(visitor[".winner span"].all_inner_texts()) == sorted(
        names[seat] for seat in end.winners
    )
    scores = [int(each) for each in visitor[".ranking b"].all_inner_texts()]
    assert scores == sorted(end.scores, reverse=True)

    visitor.press("Play again")
    expect(visitor[".turn.yours"]).to_be_visible()
    assert visitor.record().end.game == end.game
