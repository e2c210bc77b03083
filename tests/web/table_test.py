"""What the table does beside taking moves."""

import re

from playwright.sync_api import expect

import tablerules

PEOPLE = ["person", "person"]
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}


def played_until(name, wanted):
    """A random game, up to where `wanted` holds of the first seat's legal actions."""
    for seed in range(100):
        record, rng = tablerules.Record(tablerules.load(name).start()), tablerules.Rng(seed)
        while not (state := record.end).is_over:
            if wanted([state.game.action_text(each) for each in state.legal_actions(0)], state):
                return record
            record.append(state.random_action(rng))
    raise AssertionError("no such position")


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
    expect(visitor[".tip"]).to_contain_text("Red moves q1 from e1 to e3")
    visitor.click(space="e3")
    visitor.click(seat=0, character="q1")
    expect(visitor[".message"]).to_have_text("q1 has already moved this turn.")

    visitor.click(seat=0, character="j1")
    visitor.click(seat=0, character="k1")  # which stands on a lit space
    expect(visitor[".menu button"]).to_have_text(["Move j1 to f1", "Pick k1"])
    visitor[".menu button"].first.click()
    assert visitor.log() == ["Red moves q1 from e1 to e3", "Red moves j1 from d1 to f1"]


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
    visitor = visit(static_site, reduced_motion="no-preference")
    visitor.choose("blob-ball", PEOPLE)
    visitor.press("Play")
    visitor.press("Pick q1")
    rows = [visitor.point_at(space=space)[1] for space in ("e1", "e3")]
    moving, half_way = visitor["[aria-label='Move q1 to e3']"].evaluate(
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
    visitor.choose("goofspiel", ["easy", "person"], practice=True)
    visitor[".seat input"].last.fill("<b>Ann</b>")
    visitor.press("Play")
    visitor.hurry()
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
    damaged = {"name": "torn.txt", "mimeType": "text/plain", "buffer": b"game: chess\n"}
    visitor["input[type=file]"].set_input_files(damaged)
    expect(visitor[".trouble"]).to_contain_text("torn.txt: ")
    visitor["input[type=file]"].set_input_files(saved)
    visitor.await_turn()
    assert (visitor.log(), visitor[".pane"].inner_html()) == (log, drawing)


def test_two_tabs_show_one_game(visitor):
    visitor.start("blob-ball", PEOPLE)
    other = visitor.page.context.new_page()
    other.goto(visitor.page.url)
    other.get_by_role("button", name="Pick q1").click()
    other.get_by_role("button", name="Move q1 to e3").click()
    expect(visitor[".log li"]).to_have_text(["Red moves q1 from e1 to e3"])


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
    assert len(visitor.lit("character", "picked")) == 1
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
    assert hint == f"Hint: {record.end.game.action_label(record.steps[0][1])}."

    keys.press("r")
    expect(visitor["dialog"]).to_contain_text(record.end.game.lesson.split("\n")[0])


def test_a_phone_fits_the_table_and_a_long_press_gives_help(visit, static_site):
    visitor = visit(static_site, **PHONE)
    visitor.start("turn-the-tide", ["person", "easy", "easy", "easy"])
    expect(visitor[".roster .awaited"]).to_have_count(1)
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert visitor.page.evaluate(size) == [375, 667]
    card, *_, highest = visitor.lit("card")
    x, y = visitor.point_at(seat=0, card=card)

    finger = visitor.page.context.new_cdp_session(visitor.page)
    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(visitor[".tip"]).to_contain_text("A weather card")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    chip = visitor[".chip"].last
    assert chip.bounding_box()["width"] >= 44
    chip.dispatch_event("click")  # a slow machine would turn a tap into another long press
    expect(visitor[".log li:has-text('Red plays')"]).to_have_text([f"Red plays {highest}"])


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
