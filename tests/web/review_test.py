"""After the game."""

import re

from playwright.sync_api import expect
from visitor import played_until

import tablerules

# Red spends its best cards on the worst prizes.
SQUANDERED = """game: goofspiel
cards: 5
x-seat-0: person Red
x-seat-1: easy Blue
prize 1\nbid 5\nbid 1\nprize 2\nbid 4\nbid 2\nprize 5\nbid 1\nbid 5\nprize 4\nbid 2\nbid 4
"""


def test_a_costly_move_is_found_and_played_again_as_practice(visitor):
    visitor.open(SQUANDERED)
    visitor.press("Review")
    expect(visitor[".plot svg"]).to_be_visible()
    expect(visitor[".turn h2"]).to_have_text("Red: bid your 5")
    visitor.page.keyboard.press("ArrowRight")
    expect(visitor[".turn h2"]).to_have_text("Blue: bid your 1")
    visitor.page.keyboard.press("End")
    expect(visitor[".legend b"]).to_have_text(["0%", "100%"])
    visitor[".plot input"].fill("4")
    expect(visitor[".turn h2"]).to_have_text("Red: bid your 4")

    expect(visitor[".mistakes h3"]).to_have_text(["Red's costliest moves"])
    assert 1 <= visitor[".mistake"].count() <= 3
    visitor[".mistake"].first.click()
    [played], [better] = visitor.lit("card", "picked"), visitor.lit("card")
    expect(visitor[".mistake[aria-current=true]"]).to_contain_text(re.compile(f"your {better}"))
    expect(visitor[".turn h2"]).to_have_text(f"Red: bid your {played}")
    steps = int(visitor[".plot input"].input_value())

    visitor.press("Play on from here")
    expect(visitor[".turn.yours"]).to_contain_text("practice")
    whole = tablerules.Record.parse(SQUANDERED)
    assert visitor.record().steps[:steps] == whole.steps[:steps]
    assert played in visitor.lit("card")

    visitor.page.goto(visitor.page.url.replace("#play=", "#review="))
    expect(visitor[".notice"]).to_contain_text("only once it is over")


def test_the_end_turns_every_card_up_and_the_log_has_the_whole_game(visitor):
    game = tablerules.load("jelly-monster-lab", players=2, max_turns=60)
    record = played_until(game, lambda _, state: state.is_over and state.scores[1] > 0)
    visitor.open(record.journal())
    for experiment in record.end.view(tablerules.REFEREE).to_dict()["view"]["achieved"][1]:
        expect(visitor[f".pane [data-experiment={experiment}]"]).to_be_visible()
    log = visitor.log()
    assert len(log) > 400
    assert log[0].startswith("Lab a is dealt")
