"""Each tutorial holds the whole of its program, which does what the page says."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
TOOL = os.environ["TABLERULES"]
BUILD = Path(os.environ["TABLERULES_BUILD"])


def blocks(page, language):
    text = (ROOT / f"docs/{page}.md").read_text(encoding="utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)
    assert found
    return found


def run(folder, *command, typed=""):
    environment = os.environ | {"PYTHONPATH": str(BUILD / "python"), "OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(
        command, cwd=folder, env=environment, input=typed, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def match(folder, *arguments, typed=""):
    return run(folder, BUILD / "tests/tutorial_match", *arguments, typed=typed)


@pytest.mark.parametrize(
    ("page", "language", "file"),
    [("tutorial-engine", "cpp", "match.cpp"), ("tutorial-research", "python", "bidder.py")],
)
def test_the_page_holds_the_whole_program(page, language, file):
    _, program = (ROOT / "examples/tutorials" / file).read_text(encoding="utf-8").split("\n", 1)
    assert "".join(blocks(page, language)).split() == program.split()


def test_the_match_prints_what_its_page_shows(tmp_path):
    printed = match(tmp_path, "goofspiel", "cards=3", typed="bid 3\nbid 3\nbod 1\n")
    for shown in blocks("tutorial-engine", "text"):
        assert shown in printed


def test_the_match_undoes_saves_and_goes_on(tmp_path):
    opening = match(tmp_path, "goofspiel", "cards=3").partition("\n")[2]
    assert match(tmp_path, "goofspiel", "cards=3", typed="bid 3\nundo\nsave\n").endswith(opening)
    assert match(tmp_path, "saved.txt") == opening
    assert "the prize is 3" in run(tmp_path, TOOL, "replay", "saved.txt")
    assert match(tmp_path, "saved.txt", typed="bid 1\nbid 2\n").endswith("the game is over\n")


def test_the_match_plays_another_game(tmp_path):
    assert "] start on ladder space" in match(tmp_path, "primordial-soup", "players=3")


def test_the_bidder_learns_what_its_page_says(tmp_path):
    printed = run(tmp_path, sys.executable, ROOT / "examples/tutorials/bidder.py")
    for shown in blocks("tutorial-research", "text"):
        assert shown in printed

    first, *_, last = map(float, re.findall(r"mean return (\S+)", printed))
    assert abs(first) < 0.1
    assert last > 0.25
    against_random, against_search = map(int, re.findall(r"against \S+ (\d+)%", printed))
    assert against_random > 80
    assert against_search < against_random - 20
    bids = [int(bid) for bid in re.findall(r"prize \d: bid (\d)", printed)]
    assert sum(bids[:4]) + 4 < sum(bids[4:])
    assert " win" in run(tmp_path, TOOL, "replay", "game.txt")
