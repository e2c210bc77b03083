"""Holds the tool against games played on a separate implementation of the rules."""

import gzip
import json
import os
import subprocess
from pathlib import Path

import pytest

FILES = sorted((Path(__file__).parent / "games").glob("*/*.jsonl.gz"))
CASES = [
    json.loads(line) for path in FILES for line in gzip.decompress(path.read_bytes()).splitlines()
]


def cases(kind):
    chosen = [case for case in CASES if case["kind"] == kind]
    assert chosen
    return pytest.mark.parametrize("case", chosen, ids=lambda case: case["name"])


def run(case, actions, command, *flags):
    header = [f"{key}: {value}" for key, value in {"game": case["game"], **case["options"]}.items()]
    output = subprocess.check_output(
        [os.environ["TABLERULES"], command, "-", *flags],
        input="\n".join(header + actions),
        text=True,
    )
    return [json.loads(line) for line in output.splitlines()]


def in_any_order(position):
    weights = (
        position["weights"] if position["to_move"] == "chance" else [1] * len(position["legal"])
    )
    legal = dict(zip(position["legal"], weights, strict=True))
    return position["to_move"], legal, position["scores"], position["winners"]


@cases("game")
def test_every_position_agrees(case):
    trace = run(case, case["actions"], "replay", "--trace")
    for step, (ours, theirs) in enumerate(zip(trace, case["positions"], strict=True)):
        assert in_any_order(ours) == in_any_order(theirs), f"after {step} actions"


@cases("perft")
def test_perft_agrees(case):
    for depth, nodes in enumerate(case["nodes"], 1):
        [result] = run(case, case["actions"], "perft", "--depth", str(depth), "--json")
        assert result["nodes"] == nodes


@cases("secret")
def test_a_player_learns_exactly_what_it_may(case):
    flags = "--trace", "--player", str(case["player"])
    one, twin = (run(case, case[key], "replay", *flags) for key in ("actions", "twin"))
    if case["alike"]:
        assert one == twin
    else:
        assert one[-1]["view"] != twin[-1]["view"]
