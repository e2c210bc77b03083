"""An outside game that passes a capacity gets an error that names both, and changes nothing."""

import numpy as np
import pytest

import tablerules

OVERFLOWS = {
    "pile": "a pile is past its capacity of 5",
    "list": "a List is past its capacity of 8",
    "bag": "a bag has no room for a copy",
    "set": "a value is outside its Set",
    "map": "a key is outside its Map",
    "lane": "a sum does not fit its lane",
    "events": "a step has more events than max_events",
    "menu": "a menu has more moves than max_moves",
    "domain": "a move",
    "score": "a score is outside",
}


@pytest.fixture
def brim(modules):
    tablerules.load_module(modules["brim"])
    return lambda **options: tablerules.load("brim", **options)


def test_whatever_is_just_full_is_no_error(brim):
    assert tablerules.simulate(brim(), 4)["games"] == 4


@pytest.mark.parametrize(("fill", "why"), OVERFLOWS.items())
def test_the_tool_names_the_game_and_the_overflow(tool, modules, fill, why):
    options = "--set", f"fill={fill}", "--set", "extra=1", "--threads", "2"
    said = tool("--module", modules["brim"], "simulate", "brim", *options, status=1)
    assert f"the game brim has a bug: {why}" in said


@pytest.mark.parametrize(("fill", "why"), OVERFLOWS.items())
def test_python_names_the_game_and_the_overflow(brim, fill, why):
    with pytest.raises(RuntimeError, match=f"the game brim has a bug: {why}"):
        tablerules.simulate(brim(fill=fill, extra=1), 4)


def test_check_shows_an_overflow_as_a_broken_promise(tool, modules):
    said = tool("--module", modules["brim"], "check", "brim", status=1)
    assert OVERFLOWS["pile"] in said
    assert said.endswith("brim breaks its promises: play\n")


def test_a_step_that_overflows_leaves_the_game_as_it_was(brim):
    game = brim(extra=1)
    record, batch = tablerules.Record(game.start()), tablerules.Batch(game, 2)
    with pytest.raises(RuntimeError, match=OVERFLOWS["pile"]):
        record.append("pour 0")
    with pytest.raises(RuntimeError, match=OVERFLOWS["pile"]):
        batch.step(np.zeros(2, np.int32))
    assert record.end == batch.state(0) == game.start()
