"""--bot, with each command that takes a bot."""

import shutil
from pathlib import Path

import pytest

TRAINED = Path(__file__).parents[1] / "networks"
ADD = "--bot net=bidder.safetensors"


@pytest.fixture(autouse=True)
def file(tool):
    shutil.copy(TRAINED / "goofspiel.safetensors", "bidder.safetensors")


def test_a_network_is_simulated_alike_on_any_threads(tool):
    words = f"{ADD} simulate goofspiel --games 60 --bots net,random --rotate --details"
    one, three = (tool.json(f"{words} --threads {threads}") for threads in (1, 3))
    assert one["by_bot"]["net"]["rate"] > 0.7
    assert one["digest"] == three["digest"]


def test_networks_meet_in_a_tournament(tool):
    words = f"{ADD} --bot twin=bidder.safetensors tournament goofspiel --games 4"
    ratings = tool.json(f"{words} --bots net,twin,net:4")["ratings"]
    assert ratings.keys() == {"net", "twin", "net:4"}


def test_a_person_plays_a_network(tool):
    tool(f"{ADD} play goofspiel --bots net:4 --seed 1 --save game.txt", stdin="bid 1\nquit\n")
    assert Path("game.txt").read_text().count("\nbid ") == 2


@pytest.mark.parametrize("command", ["simulate", "tournament", "play"])
def test_other_options_are_refused(tool, command):
    bots = "net" if command == "play" else "net,random"
    said = tool.error(f"{ADD} {command} goofspiel --set cards=5 --bots {bots}")
    assert 'the bot "net" is a network for other options: cards=13, not 5' in said


def test_a_bad_flag_or_file_is_named(tool):
    Path("text").write_text("version https://git-lfs.github.com/spec/v1")
    assert "NAME=FILE" in tool.error("--bot bidder.safetensors games", status=2)
    assert "missing" in tool.error("--bot net=missing games")
    assert "net=text: this is not a safetensors file" in tool.error("--bot net=text games")
    assert "library's own" in tool.error("--bot hard=bidder.safetensors games")
