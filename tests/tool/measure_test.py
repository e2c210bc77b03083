"""bench, perft and compare: for someone with a move generator of their own."""

import math
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = (ROOT / "examples/python/engine.py").read_text()
COMPARE = "compare goofspiel --set players=3 --set cards=9 --games 20 --engine"


def engine(source):
    Path("my engine.py").write_text(source)
    return f"'{sys.executable}' -S \"my engine.py\""


def changed(old, new):
    assert old in EXAMPLE
    return engine(EXAMPLE.replace(old, new))


def test_a_signature_is_the_same_every_time_and_differs_between_games(tool):
    both = tool.json("bench turn-the-tide goofspiel")
    assert both["games"]["goofspiel"]["signature"] == tool("bench goofspiel").split()[-1]
    assert len({both["signature"], *(game["signature"] for game in both["games"].values())}) == 3
    assert both["games"]["goofspiel"]["steps_per_second"] > 0


def test_perft_gives_each_depth(tool):
    depths = tool.json("perft goofspiel --set cards=3 --depth 7")["depths"]
    assert [depth["nodes"] for depth in depths] == [3, 9, 27, 54, 108, 216, 0]
    table = tool("perft goofspiel --set cards=3 --depth 3 --by-depth").splitlines()
    assert [line.split()[:2] for line in table[1:]] == [
        ["1", "3"],
        ["2", "9"],
        ["3", "27"],
        ["27", "nodes"],
    ]


def test_a_table_counts_a_whole_game(tool):
    command = "perft goofspiel --set cards=5 --depth 12 --hash 64"
    assert tool.json(command)["nodes"] == math.factorial(5) ** 3


@pytest.mark.parametrize("more", ["", "--hash 1", "--hash 1 --threads 2"])
def test_the_suites_counts_hold(tool, game, more):
    folder = ROOT / "tests/games" / game["name"].replace("-", "_") / "perft"
    results = tool.json(f"perft {more}", "--suite", folder)["suite"]
    assert [result["ok"] for result in results] == [True] * len(list(folder.iterdir()))


def test_a_suite_names_each_wrong_count(tool):
    for name, counts in {"good.txt": "3 9 27", "bad.txt": "3 8 27", "odd.txt": "3 x"}.items():
        Path(name).write_text(f"game: goofspiel\ncards: 3\nx-perft: {counts}\n")
    assert tool("perft --suite bad.txt good.txt", status=1) == (
        "bad.txt: 9 nodes at depth 2, but it says 8\ngood.txt: 27 nodes at depth 3, ok\n"
    )
    assert "ok" in tool("perft --suite bad.txt --depth 1")
    assert "odd.txt: x-perft must be whole numbers" in tool.error("perft --suite odd.txt")


def test_a_suite_passes_over_no_file_in_silence(tool):
    for name in ("suite/a.txt", "suite/B.TXT", "suite/c.rec", "elsewhere/d.Txt"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text("game: goofspiel\ncards: 3\nx-perft: 3\n")
    Path("suite/link").symlink_to("../elsewhere")
    Path("suite/loop").symlink_to(".")
    done = tool.run("perft --suite suite", warns=True)
    checked = [line.split(":")[0] for line in done.stdout.splitlines()]
    assert checked == ["suite/B.TXT", "suite/a.txt", "suite/link/d.Txt"]
    assert "suite/c.rec is not checked" in done.stderr


def test_the_example_engine_agrees(tool, duel):
    assert tool(COMPARE, engine(EXAMPLE)) == "no difference in 20 games and 660 positions\n"
    assert "7 positions" in tool(f"compare {duel} --games 1 --engine", engine(EXAMPLE))


@pytest.mark.parametrize(
    ("old", "new", "steps", "difference"),
    [
        ("bids.count(max(bids)) == 1", "True", 4, "# scores: we have [0,0,0]"),
        ("[1] * len(legal)", "[2] * len(legal)", 0, "# weights: "),
        ("in self.hands[seat]]", "in self.hands[seat] | {9}]", 5, 'the engine lists "bid 9"'),
        ("in self.hands[seat]]", "in [*self.hands[seat]] * 2]", 1, "twice"),
        ("in self.prizes]", "in self.prizes - {4}]", 0, 'we list "prize 4"'),
        ("score == max(self.scores)", "score == min(self.scores)", 32, "# winners: "),
    ],
)
def test_a_difference_is_shown_as_the_shortest_record(tool, old, new, steps, difference):
    record = tool(COMPARE, changed(old, new), status=1)
    assert difference in record
    assert len(tool("replay - --trace", stdin=record).splitlines()) == steps + 1


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("raise SystemExit(3)", "ended with status 3"),
        ("import os; os.kill(os.getpid(), 9)", "ended by signal 9"),
        ("import time; time.sleep(60)", "no answer in 1 s"),
        ("print('ready \\x1b[2J')", r'answered "ready \x1b[2J"'),
        ("print('{\"to_move\":' + '[' * 400000 + ']' * 400000 + '}')", 'lacks "legal"'),
        ("print('[]')", 'lacks "to_move"'),
        ("while True: print('a' * 9999, end='')", "over 1 MiB"),
    ],
)
def test_a_broken_engine_gets_its_cause(tool, source, cause):
    patience = "1" if "sleep" in source else "30"
    assert cause in tool.error(COMPARE, engine(source), "--timeout", patience)


def test_a_command_is_not_given_to_a_shell(tool):
    assert "cannot start" in tool.error(COMPARE, "./absent;true")
    assert "never closed" in tool.error(COMPARE, "'absent", status=2)


def test_ctrl_c_ends_the_engine_too(tool):
    Path("engine").write_text("#!/bin/sh\necho $$ >&2\nexec sleep 60\n")
    Path("engine").chmod(0o700)
    child = tool.start(COMPARE + " ./engine", stderr=subprocess.PIPE)
    process = int(child.stderr.readline())
    child.send_signal(signal.SIGINT)
    assert child.wait(60) == -signal.SIGINT
    with pytest.raises(ProcessLookupError):
        os.kill(process, 0)
