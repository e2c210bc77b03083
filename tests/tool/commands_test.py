"""The command line itself, and games, replay, show and perft."""

import json
from pathlib import Path

import pytest


def test_games_lists_each_game_and_its_options(tool, game):
    assert game["summary"] in tool("games")
    page = tool("games", game["name"])
    assert all(f"  {option['name']}=" in page for option in game["options"])
    assert tool.json("games", game["name"]) == game
    schema = json.loads(tool("games --schema snapshot", game["name"]))
    assert schema["properties"]["game"] == {"const": game["name"]}


def test_the_games_are_listed_in_alphabetical_order(tool):
    names = [game["name"] for game in tool.json("games")]
    assert names == sorted(names)


@pytest.mark.parametrize("command", ["games", "replay", "show", "perft", "simulate", "play"])
def test_every_command_has_help(tool, command):
    assert command in tool("--help")
    assert f"tablerules {command} [OPTIONS]" in tool(command, "--help")


def test_replay_tells_the_game_without_others_secrets(tool, duel):
    assert "player 1 bids 3" in tool("replay", duel)
    story = tool("replay --player 0", duel)
    assert "player 1 bids 3" not in story
    assert "player 1 wins prize 3" in story
    assert story.endswith("player 1 wins; scores 2, 3\n")


def test_a_trace_has_every_position(tool, duel):
    lines = [json.loads(line) for line in tool("replay --trace", duel).splitlines()]
    assert [line["to_move"] for line in lines] == ["chance", 0, 1] * 2 + ["over"]
    assert lines[0]["legal"] == ["prize 1", "prize 2", "prize 3"]
    assert lines[0]["weights"] == [1, 1, 1]
    assert lines[-1] == {"to_move": "over", "legal": [], "scores": [2, 3], "winners": [1]}


def test_a_players_trace_has_only_views_and_events(tool, duel):
    lines = [json.loads(line) for line in tool("replay --trace --player 1", duel).splitlines()]
    assert [set(line) for line in lines] == [{"view", "events"}] * 7
    assert lines[2]["events"] == [{"kind": "bid-made", "player": 0, "card": None}]


def test_a_snapshot_shows_as_its_record_does(tool, duel):
    assert tool("show -", stdin=tool("show --json", duel)) == tool("show", duel)
    assert tool.json("show --player spectator", duel)["viewer"] == "spectator"


def test_perft_counts_and_divides(tool):
    command = "perft goofspiel --set players=2 --set cards=3 --depth 4"
    assert tool(command).startswith("54 nodes")
    assert tool.json(command + " --threads 2 --divide")["divide"] == {
        f"prize {card}": 18 for card in (1, 2, 3)
    }


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("", 2, "Usage"),
        ("dance", 2, "dance"),
        ("show", 2, "SOURCE"),
        ("show goofspiel --set players", 2, "KEY=VALUE"),
        ("show duel.txt --set players=3", 2, "carries its own options"),
        ("perft goofspiel", 2, "--depth"),
        ("perft goofspiel --depth 65", 2, "from 0 to 64"),
        ("simulate goofspiel --games -1", 2, "whole number"),
        ("simulate goofspiel --threads 0", 2, "from 1 to 256"),
        ("simulate goofspiel --json --csv", 2, "excludes"),
        ("simulate goofspiel --sweep cards", 2, "KEY=A,B,C"),
        ("simulate goofspiel --sweep cards=3,4 --set cards=5", 2, "both name"),
        ("play -", 2, "standard input"),
        ("games goofspeil", 1, 'did you mean "goofspiel"'),
        ("show absent.txt", 1, "cannot read absent.txt"),
        ("show .", 1, "cannot read ."),
        ("show goofspiel --set players=9", 1, "players"),
        ("show goofspiel --player 7", 1, "--player must be"),
        ("simulate goofspiel --bots mtcs", 1, "no bot"),
        ("simulate goofspiel --set players=3 --bots mcts,random", 1, "2 bots for 3 seats"),
        ("simulate goofspiel --games 2 --first 18446744073709551615", 1, "64 bits"),
        ("simulate goofspiel --sweep cards=3,99 --games 99999999999", 1, "cards"),
        ("simulate goofspiel --html absent/a.html --games 99999999999", 1, "cannot write"),
        ("simulate goofspiel --html . --games 99999999999", 1, "cannot write"),
        ("simulate goofspiel --records duel.txt", 1, "cannot make the folder"),
        ("simulate duel.txt --sweep cards=3,2", 1, "with cards=2"),
        ("play goofspiel --player 0,7", 1, "seat must be"),
        ("play goofspiel --set players=2 --bots mcts,random", 1, "2 bots for 1 seat"),
        ("play goofspiel --save duel.txt", 1, "already exists"),
    ],
)
def test_a_mistake_gets_its_status_and_cause(tool, duel, command, status, cause):
    done = tool.run(command, status=status)
    assert cause in done.stderr
    assert done.stdout == ""
    assert list(Path().iterdir()) == [Path(duel)]


def test_a_bad_record_gets_its_file_line_and_cause(tool, duel):
    Path(duel).write_text(Path(duel).read_text().replace("prize 2\nbid 3", "prize 2\nbid 1"))
    assert tool.error("replay", duel) == (
        'tablerules: duel.txt: line 8: "bid 1" is not legal: you bid your 1 in an earlier round\n'
    )


def test_a_shared_win_names_every_winner(tool):
    record = "game: goofspiel\nplayers: 3\ncards: 2\nprize 1\n" + "bid 1\n" * 3
    assert "players 0, 1 and 2 share the win" in tool("replay -", stdin=record)
