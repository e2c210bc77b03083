"""The table on a small screen."""

import pytest
from playwright.sync_api import expect
from visitor import PHONE, played_until

# The words that are drawn at all, with their height in pixels.
SIZES = """(selector) => [...document.querySelectorAll(selector)].flatMap((each) => {
  if (!each.checkVisibility() || ![...each.childNodes].some((node) => node.data?.trim())) return [];
  const size = parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1);
  return size > 0 ? [[each.textContent, size]] : [];
})"""

# How many of them a finger can reach without scrolling.
IN_SIGHT = """(all) => all.filter((each) => {
  const {x, y, width, height} = each.getBoundingClientRect();
  return document.elementsFromPoint(x + width / 2, y + height / 2).includes(each);
}).length"""


def asks(verb, at_least):
    return lambda legal, _: sum(each.startswith(verb) for each in legal) >= at_least


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("blob-ball", asks("move", 100)),
        ("goofspiel", asks("bid", 13)),
        ("jelly-monster-lab", asks("keep", 7)),
        ("primordial-soup", asks("buy", 6)),
        ("turn-the-tide", asks("play", 12)),
    ],
)
def test_every_choice_is_in_sight_and_no_text_is_under_eleven_pixels(
    visit, static_site, name, wanted
):
    visitor = visit(static_site, **PHONE)
    visitor.open(played_until(name, wanted).journal())
    expect(visitor[".roster .awaited"]).to_have_count(1)  # each bot's bid draws the table anew
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert visitor.page.evaluate(size) == [375, 667]
    assert visitor[".pane"].evaluate("pane => pane.scrollWidth - pane.clientWidth") == 0
    assert visitor[".pane"].bounding_box()["height"] > 170
    assert visitor[".halo.target"].evaluate_all(IN_SIGHT) > 0
    buttons = visitor[".tray button"]
    assert buttons.evaluate_all(IN_SIGHT) == buttons.count() > 5

    # Amoebas that crowd on one space shrink, and the tray shows them at their full size.
    sizes = visitor.page.evaluate(SIZES, ".table *:not(.pane [data-amoeba] *)")
    assert len(sizes) > 30
    assert [(words, size) for words, size in sizes if size < 11] == []


def test_a_long_press_gives_help_and_the_log_opens(visit, static_site):
    visitor = visit(static_site, **PHONE)
    visitor.start("turn-the-tide", ["person", "easy", "easy"])
    expect(visitor[".roster .awaited"]).to_have_count(1)
    card, *_, highest = visitor.lit("card")
    x, y = visitor.point_at(seat=0, card=card)

    finger = visitor.page.context.new_cdp_session(visitor.page)
    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(visitor[".tip"]).to_contain_text("A weather card")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    chip = visitor[".chip"].last
    assert chip.bounding_box()["width"] >= 38
    chip.dispatch_event("click")  # a slow machine would turn a tap into another long press
    expect(visitor[".log li:has-text('Red plays')"]).to_have_text([f"Red plays {highest}"])
    visitor["[aria-label='More of the log']"].dispatch_event("click")
    assert visitor[".log"].bounding_box()["height"] > 400
