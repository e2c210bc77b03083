"""A draft holds only the rules, and comes to the same as the full module."""

import json
import re
import sys
from pathlib import Path

import pytest
from overflow_test import OVERFLOWS

RESULTS = Path(__file__).with_name("results.py")
GAMES = ["stakes", "showdown"]  # one has a recall and payoffs, the other bids and advice


@pytest.mark.parametrize("name", GAMES)
def test_every_result_is_the_full_modules(run, modules, drafts, name):
    full, draft = (json.loads(run(sys.executable, RESULTS, of[name])) for of in (modules, drafts))
    assert all(full.values())
    for part, result in full.items():
        assert draft[part] == result, part


@pytest.mark.parametrize("name", GAMES)
def test_check_says_the_same(tool, modules, drafts, name):
    said = tool("--module", drafts[name], "check", name)
    assert "keeps every promise" in said
    assert said == tool("--module", modules[name], "check", name)


def test_it_holds_no_search_simulation_or_stepper(run, modules, drafts):
    def loops_in(module):
        return set(re.findall(r"::(Tree|Simulation|StepperOf)<", run("nm", "-C", module)))

    assert loops_in(modules["stakes"]) == {"Tree", "Simulation", "StepperOf"}
    assert loops_in(drafts["stakes"]) == set()


def test_an_edit_compiles_one_file(run, drafts):
    build = drafts["stakes"].parent
    (build.parent / "stakes/game.hpp").touch()
    planned = run("ninja", "-C", build, "-n")
    assert re.findall(r"Building .*/(.*)", planned) == ["module_stakes.cpp.o"]


@pytest.mark.parametrize(("fill", "why"), OVERFLOWS.items())
def test_a_bug_is_named_as_in_any_module(tool, drafts, fill, why):
    options = "--set", f"fill={fill}", "--set", "extra=1"
    said = tool("--module", drafts["brim"], "simulate", "brim", *options, status=1)
    assert why in said


BATCH = """
import sys, numpy, pytest, tablerules
game = tablerules.load(*tablerules.load_module(sys.argv[1]), extra=1)
batch = tablerules.Batch(game, 2)
with pytest.raises(RuntimeError, match="the game brim has a bug: a pile"):
    batch.step(numpy.zeros(2, numpy.int32))
assert batch.state(0) == game.start()
"""


def test_a_step_that_fails_leaves_its_game_as_it_was(run, drafts):
    run(sys.executable, "-c", BATCH, drafts["brim"])
