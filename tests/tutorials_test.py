"""Each tutorial holds the whole of its program, which does what the page says."""

import os
import re
import resource
import signal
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


def run(folder, *command, typed="", **settings):
    environment = os.environ | {"PYTHONPATH": str(BUILD / "python"), "OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(
        command,
        cwd=folder,
        env=environment,
        input=typed,
        capture_output=True,
        text=True,
        **settings,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def match(folder, *arguments, **settings):
    return run(folder, BUILD / "tests/tutorial_match", *arguments, **settings)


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


def test_the_match_undoes_a_move_but_no_shown_bid_or_drawn_card(tmp_path):
    opening = match(tmp_path, "blob-ball")
    assert match(tmp_path, "blob-ball", typed="move q1 e3\nundo\n").endswith(opening)
    for start, move in (("goofspiel", "bid 3"), (ROOT / "tests/web/before-a-war.txt", "lift")):
        moved = match(tmp_path, start, typed=f"{move}\n")
        undone = match(tmp_path, start, typed=f"{move}\nundo\n").removeprefix(moved)
        refusal, _, picture = undone.partition("\n")
        assert refusal.startswith("refused: ")
        assert moved.endswith(picture)


def test_the_match_goes_on_from_a_save_with_the_same_luck(tmp_path):
    rest = "bid 1\nbid 2\nbid 4\nbid 5\n"
    unbroken = match(tmp_path, "goofspiel", "cards=6", typed="bid 3\nsave\n" + rest)
    assert unbroken.endswith("the game is over\n")
    assert unbroken.endswith(match(tmp_path, "saved.txt", typed=rest))
    assert "the prize is" in run(tmp_path, TOOL, "replay", "saved.txt")


def test_a_save_is_private_and_outlasts_a_full_disk(tmp_path):
    def fill_the_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

    match(tmp_path, "goofspiel", typed="save\n")
    saved = tmp_path / "saved.txt"
    before = saved.read_bytes()
    printed = match(tmp_path, "saved.txt", typed="bid 3\nsave\n", preexec_fn=fill_the_disk)
    assert "could not write" in printed
    assert (list(tmp_path.iterdir()), saved.read_bytes()) == ([saved], before)
    assert saved.stat().st_mode & 0o077 == 0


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
