"""Undo and reloading show no secret, and draw no luck again."""

from pathlib import Path

from playwright.sync_api import expect

import tablerules

WAR = Path(__file__).with_name("before-a-war.txt").read_text(encoding="utf-8")
TWO_PEOPLE = "x-seat-0: person Red\nx-seat-1: person Blue\n"


def lift(visitor):
    """The steps up to the next decision."""
    before = visitor.record().step_count
    visitor[".tray .move:has-text('Lift')"].click()
    steps = visitor.record().steps[before:]
    assert [seat for seat, _ in steps[1:4]] == [tablerules.CHANCE] * 3
    return steps


def test_a_war_cannot_be_drawn_again(visitor):
    visitor.open(TWO_PEOPLE + WAR)
    lift(visitor)
    saved = visitor.record().steps
    assert not visitor.can_undo()
    visitor.page.keyboard.press("u")
    visitor.page.reload()
    visitor.await_turn()
    assert not visitor.can_undo()
    assert visitor.record().steps == saved


def test_practice_goes_back_over_a_war_and_draws_the_same_cards(visitor):
    visitor.open(f"x-practice: yes\n{TWO_PEOPLE}{WAR}")
    war = lift(visitor)
    for reload in (False, True):
        visitor.press("Undo")
        if reload:
            visitor.page.reload()
        assert lift(visitor) == war


def test_a_reload_that_loses_an_unstored_war_draws_the_same_cards(visitor):
    visitor.open(TWO_PEOPLE + WAR)
    visitor.fill_storage()
    war = lift(visitor)
    expect(visitor[".trouble"]).to_contain_text("will not store")
    asked = []
    visitor.page.on("dialog", lambda dialog: asked.append(dialog.type) or dialog.accept())
    visitor.page.reload()
    assert (asked, lift(visitor)) == (["beforeunload"], war)


def test_practice_is_noted_and_repeats_the_bots_bids_and_the_prizes(visitor):
    def play():
        for card in range(1, 6):
            expect(visitor[".roster .awaited b"]).to_have_text(["Red"])
            visitor.click(seat=0, card=card)
        expect(visitor[".turn.over"]).to_contain_text("Practice")
        return visitor.record()

    visitor.start("goofspiel", ["person", "easy", "easy"], switches=["practice"], cards=6)
    first = play()
    for _ in range(5):
        visitor.press("Undo")
    assert not visitor.can_undo()
    assert play().actions == first.actions
    visitor.press("Play again")
    expect(visitor[".turn.yours"]).to_be_visible()
    notes, again = dict(first.notes), dict(visitor.record().notes)
    assert notes["x-practice"] == again["x-practice"] == "yes"
    assert notes["x-play-seed"] != again["x-play-seed"]


def test_a_card_cannot_be_replayed_against_shown_bids(visitor):
    visitor.start("turn-the-tide", ["person", "easy", "easy"])
    expect(visitor[".roster .awaited b"]).to_have_text(["Red"])
    visitor.click(seat=0, card=visitor.lit("card")[0])
    expect(visitor[".log"]).to_contain_text("Blue shows")
    assert not visitor.can_undo()
    assert "x-practice" not in dict(visitor.record().notes)


def test_a_look_into_a_lab_cannot_be_taken_back(visitor):
    visitor.start("jelly-monster-lab", ["person", "easy"])
    visitor.await_turn()
    start = visitor.record().end
    visitor[".tray .move, .tray .chip"].first.click()
    assert visitor.record().end.view(0).derived["unknown"] != start.view(0).derived["unknown"]
    assert not visitor.can_undo()


def test_nobody_takes_back_another_persons_move(visitor):
    visitor.start("goofspiel", ["person"] * 3)
    visitor.press("I am Red")
    visitor.click(seat=0, card=5)
    assert not visitor.can_undo()
    visitor.press("I am Blue")
    assert not visitor.can_undo()

    visitor.open(f"game: blob-ball\n{TWO_PEOPLE}\nmove q1 e3\nend\nmove q1 e7")
    visitor.press("Undo")
    assert (visitor.record().step_count, visitor.can_undo()) == (2, False)
