"""A person in chance's seat, on one screen."""

from playwright.sync_api import expect
from undo_test import TWO_PEOPLE, WAR

import tablerules


def offered(visitor):
    return visitor[".tray .chip"].evaluate_all(
        "all => all.map((each) => each.ariaLabel.toLowerCase())"
    )


def test_physics_enters_a_wars_cards_corrects_one_and_leaves_one_to_the_computer(visitor):
    visitor.open(f"x-seat-chance: person Ann\n{TWO_PEOPLE}{WAR}")
    visitor[".tray .move:has-text('Lift')"].click()
    expect(visitor[".turn .eyebrow"]).to_have_text("Ann, your move")
    record = visitor.record()
    game, legal = record.end.game, record.end.legal_actions()
    assert record.end.to_move == tablerules.CHANCE
    assert offered(visitor) == [game.action_label(action) for action in legal]
    visitor[".tray .chip"].last.hover()
    expect(visitor[".tip"]).to_contain_text(f"1 in {len(legal)}")

    visitor[".tray .chip"].last.click()
    visitor.press("Undo")
    visitor[".tray .chip"].first.click()
    visitor.press("Draw for me")
    visitor.page.reload()
    expect(visitor[".turn .eyebrow"]).to_have_text("Ann, your move")
    first, _ = visitor.moves(record.step_count)
    assert first == game.action_text(legal[0])


def test_the_dealer_sees_every_card_and_only_behind_the_curtain(visitor):
    visitor.go("new=blob-ball")
    expect(visitor[".chance input"]).to_have_value("Physics")
    visitor.start("turn-the-tide", ["person", "easy", "easy"], chance="person")
    assert offered(visitor) == []
    visitor.press("I am Chance")
    assert len(offered(visitor)) == 60
    visitor.press("Deal 17")
    assert visitor.log() == ["Red is dealt 17"]
    assert "deal 17" not in offered(visitor)
    visitor.press("Draw the rest")
    visitor.expect_prompt("Pass the screen to Red")
    assert visitor[".pane [data-card]"].count() == 0
    visitor.press("I am Red")
    assert "17" in visitor.lit("card")
    assert visitor[".pane [data-card]"].count() == 20
    assert not visitor.can_undo()
