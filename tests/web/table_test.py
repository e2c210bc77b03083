"""What the table does beside taking moves."""

import re

from playwright.sync_api import expect
from undo_test import WAR
from visitor import played_until

import tablerules

PEOPLE = ["person", "person"]


def test_a_piece_lights_its_legal_targets_and_a_refused_click_says_why(visitor):
    visitor.start("blob-ball", PEOPLE)
    start = tablerules.load("blob-ball").start()
    legal = [start.game.action_text(action).split() for action in start.legal_actions()]
    visitor.click(seat=1, character="q1")
    expect(visitor[".message"]).to_have_text("That is Blue's.")

    visitor.click(seat=0, character="q1")
    assert sorted(visitor.lit("space")) == sorted(w[2] for w in legal if w[:2] == ["move", "q1"])
    visitor.click(space="e7")
    expect(visitor[".message"]).to_have_text("A queen moves 2 spaces; e7 is 6 away.")
    visitor.page.mouse.move(*visitor.point_at(space="e3"))
    expect(visitor[".tip"]).to_contain_text("Red moves queen 1 from e1 to e3")
    visitor.click(space="e3")
    visitor.click(seat=0, character="q1")
    expect(visitor[".message"]).to_have_text("Queen 1 has already moved this turn.")

    visitor.click(seat=0, character="j1")
    visitor.click(seat=0, character="k1")  # which stands on a lit space
    expect(visitor[".menu button"]).to_have_text(["Move jack 1 to f1", "Pick king 1"])
    visitor[".menu button"].first.click()
    assert visitor.log() == ["Red moves queen 1 from e1 to e3", "Red moves jack 1 from d1 to f1"]


def test_a_direction_is_clicked_as_the_space_that_it_leads_to(visitor):
    record = played_until("primordial-soup", lambda legal, _: {"go east", "go west"} <= set(legal))
    visitor.open(record.journal())
    visitor.click(space=record.end.view(0).preview("go east")["events"][0]["to"])
    _, action = visitor.record().steps[record.step_count]
    assert record.end.game.action_text(action) == "go east"


def test_of_equal_cards_the_one_in_the_lab_is_lit(visitor):
    def a_twin_is_in_hand(legal, state):
        hand = state.view(0).to_dict()["view"]["hand"]
        return any(f"keep {card}" in legal for card in hand)

    record = played_until("jelly-monster-lab", a_twin_is_in_hand)
    visitor.open(record.journal())
    lab = visitor[f".pane [data-lab={record.end.view(0).to_dict()['view']['meeples'][0]}]"]
    lab = lab.bounding_box()
    lights = [each.bounding_box() for each in visitor[".halo.target"].all()]
    assert len(lights) == len(record.end.legal_actions()) - 1  # "done" is a button
    for light in lights:
        assert 0 < light["x"] - lab["x"] < lab["width"]
        assert 0 < light["y"] - lab["y"] < lab["height"]


def test_a_piece_glides_to_its_new_place(visit, static_site):
    visitor = visit(static_site, pace="Calm", reduced_motion="no-preference")
    visitor.choose("blob-ball", PEOPLE)
    visitor.press("Play")
    visitor.press("Pick queen 1")
    rows = [visitor.point_at(space=space)[1] for space in ("e1", "e3")]
    moving, half_way = visitor["[aria-label='Move queen 1 to e3']"].evaluate(
        """(button) => {
          button.click();
          const all = document.querySelector(".pane").getAnimations({subtree: true});
          all[0].currentTime = 150;
          const {y, height} = all[0].effect.target.getBoundingClientRect();
          return [all.map((each) => each.effect.target.id), y + height / 2];
        }"""
    )
    assert moving == ["character-0-q1"]
    assert rows[0] - 10 > half_way > rows[1] + 10


def test_undo_a_reload_and_a_saved_file_lose_nothing(visitor):
    visitor.choose("goofspiel", ["easy", "person"], ["practice"])
    visitor[".seat > input"].last.fill("<b>Ann</b>")
    visitor.press("Play")
    awaited = visitor[".roster .awaited b"]
    for card in (3, 9):
        expect(awaited).to_have_text(["<b>Ann</b>"])
        visitor.click(seat=1, card=card)
    visitor.press("Undo")
    assert visitor.lit("card") == [str(card) for card in range(1, 14) if card != 3]
    log, drawing, saved = visitor.log(), visitor[".pane"].inner_html(), visitor.save()
    assert "<b>Ann</b> shows 3" in log

    visitor.page.reload()
    visitor.await_turn()
    assert (visitor.log(), visitor[".pane"].inner_html()) == (log, drawing)

    visitor["a[href='#']"].click()
    expect(visitor[".shelf li"]).to_contain_text(["Red and <b>Ann</b> · under way"])
    visitor.give("torn.txt", b"game: chess\n")
    expect(visitor[".trouble"]).to_contain_text("torn.txt: ")
    visitor["input[type=file]"].set_input_files(saved)
    visitor.await_turn()
    assert (visitor.log(), visitor[".pane"].inner_html()) == (log, drawing)


def test_two_tabs_show_one_game(visitor):
    visitor.start("blob-ball", PEOPLE)
    other = visitor.page.context.new_page()
    other.goto(visitor.page.url)
    other.get_by_role("button", name="Pick queen 1").click()
    other.get_by_role("button", name="Move queen 1 to e3").click()
    expect(visitor[".log li"]).to_have_text(["Red moves queen 1 from e1 to e3"])


def test_a_bad_option_is_named_and_stops_the_start(visitor):
    visitor.choose("blob-ball", PEOPLE, width=6)
    expect(visitor[".trouble"]).to_contain_text(re.compile("width", re.I))
    expect(visitor.page.get_by_role("button", name="Play")).to_be_disabled()
    visitor["[name=width]"].fill("7")
    visitor.press("Play")
    assert visitor.record().end.game == tablerules.load("blob-ball", width=7)


def test_the_keyboard_reaches_moves_the_hint_undo_and_the_lesson(visitor):
    visitor.start("blob-ball", PEOPLE, width=5, length=5)
    keys = visitor.page.keyboard
    keys.press("ArrowRight")
    expect(visitor[".tip"]).to_contain_text("A jack moves 3")
    keys.press("Enter")
    assert set(visitor.lit("character", "picked")) == {"j1"}
    keys.press("Escape")
    assert visitor.lit("character", "picked") == []
    keys.press("Enter")
    keys.press("Enter")
    visitor.expect_prompt("Take an action (2 left)")
    keys.press("u")
    visitor.expect_prompt("Take an action (3 left)")

    keys.press("h")
    expect(visitor[".message"]).to_contain_text("Hint: ")
    hint = visitor[".message"].inner_text()
    while visitor[".tray .hinted:focus"].count():
        keys.press("Enter")
    record = visitor.record()
    assert hint.startswith(f"Hint: {record.end.game.action_label(record.steps[0][1])}. ")
    assert re.search(r"\d+%", hint)

    keys.press("r")
    expect(visitor["dialog"]).to_contain_text(record.end.game.lesson.split("\n")[0])


def test_people_who_share_a_screen_see_only_their_own_cards(visitor):
    def shown():
        """All cards in the page, seen or not: in the drawing, on buttons, and in the log."""
        html = visitor.page.content()
        found = re.findall(r'(?:data-card="|Play your |is dealt |plays )(\d+)', html)
        return {int(card) for card in found}

    visitor.start("turn-the-tide", ["person", "person", "easy"])
    dealt = visitor.record().end
    red, blue, _ = map(set, dealt.view(tablerules.REFEREE).derived["unplayed"])
    assert shown() == set()
    visitor.press("I am Red")
    assert shown() == red
    visitor.click(seat=0, card=min(red))
    assert shown() == set()
    visitor.press("I am Blue")
    assert shown() == blue
    visitor.page.reload()
    visitor.expect_prompt("Pass the screen to Blue")
    assert shown() == set()


def test_arrow_keys_cross_the_board(visitor):
    visitor.start("blob-ball", PEOPLE)
    visitor.click(seat=0, character="q1")  # on e1
    keys = visitor.page.keyboard
    keys.press("ArrowUp")
    visitor["[aria-label$='to e2']"].focus()
    for key, space in [("Up", "e3"), ("Down", "e2"), ("Right", "f2"), ("Left", "e2")]:
        keys.press(f"Arrow{key}")
        assert visitor.lit("space", "pointed") == [space]
    keys.press("Enter")
    assert visitor.moves() == ["move q1 e2"]


def test_a_crowded_character_is_picked_where_it_can_be_read(visitor):
    visitor.open(WAR)
    expect(visitor[".pane"]).to_contain_text(
        f"{visitor.record().end.view(0).derived['lift_odds']}%"
    )
    twins = visitor[".pane [data-seat='0'][data-character=q2]"]
    in_panel, on_field = (each.bounding_box() for each in twins.all())
    assert in_panel["width"] > 2 * on_field["width"]
    twins.first.click()
    assert visitor.lit("character", "picked") == ["q2", "q2"]
    expect(visitor[".tray h3"]).to_have_text(["Move queen 2 to…"])


def test_any_kept_card_is_clicked_back(visitor):
    record = played_until("jelly-monster-lab", lambda legal, _: "done" in legal and len(legal) > 4)
    visitor.open(record.journal())
    text = record.end.game.action_text
    keeps = [text(action) for action in record.end.legal_actions() if text(action) != "done"][:3]
    for keep in keeps:
        visitor[f".halo.target:not(#hand-0 *):is([data-card={keep[5:]}] > *)"].click()
    visitor[f"#hand-0 [data-card={keeps[1][5:]}]"].click()
    assert visitor.moves(record.step_count) == [keeps[0], keeps[2]]
    visitor["[aria-label^='Put back']"].first.click()
    assert visitor.moves(record.step_count) == [keeps[2]]


def test_from_memory_the_board_and_the_log_forget_a_lab_that_is_left(visitor):
    def remembered():
        cards = visitor[".pane [data-card]:not(#hand-0 *)"].count()
        return cards, len([line for line in visitor.log() if line.startswith("Red finds")])

    visitor.go("new=goofspiel")
    expect(visitor["[name=by-heart]"]).to_be_hidden()
    for switches in ([], ["by-heart"]):
        visitor.choose("jelly-monster-lab", ["person", "easy"], switches)
        expect(visitor[".provenance"]).to_contain_text("our own")
        visitor.press("Play")
        visitor[".tray button"].first.click()
        assert all(remembered())
        visitor[".tray .move"].click()
        visitor.await_turn()
        if not switches:
            assert remembered()[1] > 0
    assert remembered() == (0, 0)
    visitor.page.reload()
    visitor.await_turn()
    assert remembered() == (0, 0)
