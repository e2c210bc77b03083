"""The examples, and the frozen program."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import tablerules

ROOT = Path(__file__).parents[2]


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("quick_start", r"winners: \[0\]"),
        ("tour", r"not-your-turn(.|\n)*\n1728"),
        ("client", r"six phases"),
        ("own_bot", r"^bid \d \d+%"),
        ("batch", r"mean return 0\.\d"),
        ("guided", r"^bids .*\n0\.[6-9].*\n.*'lowest': "),
        ("steering", r"^move j1 .*\n.*worth -?0\.\d"),
        ("with_pettingzoo", r"(player_\d \S+\n){3}"),
        ("with_openspiel", r"^0\.00"),
    ],
)
def test_an_example_runs(name, expected):
    assert re.search(expected, python(f"examples/python/{name}.py"))


def test_ctypes_alone_plays_the_same_game(game):
    printed = python("-I", "examples/python/with_ctypes.py", tablerules.library_path(), game.name)
    assert printed.rstrip() == str(game.start().play_out(tablerules.Rng(7)))


def test_the_agent_learns_to_beat_random_players():
    printed = python("examples/python/learn.py", "8")
    before, after = map(float, re.findall(r"wins ([\d.]+)%", printed))
    assert before < 35
    assert after > 60


def test_the_program_of_the_first_release_still_runs():
    assert python("tests/frozen/program.py") == "ok\n"
