"""Learning a game at the terminal."""

import re
from pathlib import Path

import pytest

SOUP = """game: primordial-soup
players: 3
environment east8\nfirst 0\nstart 1\nstart 2
place 1 a1\nplace 1 c1\nplace 1 d1\nplace 2 d2\nplace 2 c2\nplace 2 a2
"""
JELLY = "play jelly-monster-lab --bots random --seed 1 --save game.txt"


def squeezed(text):
    return " ".join(text.split())


def test_every_game_is_taught_within_the_width(tool, game):
    text = tool("rules", game["name"])
    assert squeezed(game["lesson"]) in squeezed(text)
    assert max(map(len, text.splitlines())) <= 80
    for table, rows in game["components"].items():
        assert table in text
        assert rows[-1]["help"] in squeezed(tool("rules", game["name"], table))


def test_help_follows_a_rule_file(tool):
    Path("dear.txt").write_text("game: primordial-soup\nprices: speed=9\nfinish: 30\n")
    assert "reaches space 30" in squeezed(tool("rules dear.txt"))
    assert "price 9, mutation 3" in squeezed(tool("rules dear.txt speed"))
    assert 'did you mean "speed"?' in tool.error("rules dear.txt sped")


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("rules", "A round has six phases."),
        ("help ray protection", "gene ray-protection: Giving it up pays off 4"),
        ("help genes", "armor Your amoebas cannot be eaten"),
        ("help drift", "amoeba 1 goes from a1 to b1"),
        ("help move", "pays 1 BP and has 3 - the rest is up to chance"),
        ("help go east", '"go east" is not legal'),
        ("help mutation", "more mutation than the ozone pays the difference"),
        ("help xyzzy", "try actions, gene, space"),
        ("drift", "eat 112 eat two blue and one yellow"),
        ("drift\neat 112", "b1 gains 2 cubes of colour red"),
    ],
)
def test_soup_explains_itself(tool, typed, answer):
    Path("soup.txt").write_text(SOUP)
    assert answer in squeezed(tool("play soup.txt --bots random", stdin=typed + "\n"))


def kept():
    return re.findall(r"^(?:keep \w+|done)$", Path("game.txt").read_text(), re.M)


def cards_in_lab_a(tool):
    cards = re.search(r"keep: (.*)", tool(JELLY, stdin="go a\n"))[1].split()
    Path("game.txt").unlink()
    return cards


def test_several_cards_are_kept_at_once(tool):
    first, second, *_ = cards_in_lab_a(tool)
    tool(JELLY, stdin=f"go a\nkeep {first} {second} done\n")
    assert kept()[:3] == [f"keep {first}", f"keep {second}", "done"]


def test_one_bad_card_keeps_none(tool):
    *_, experiment = cards_in_lab_a(tool)
    assert "is not legal" in tool(JELLY, stdin=f"go a\nkeep {experiment} {experiment}\n")
    assert kept() == []


def test_a_series_never_runs_past_a_secret(tool):
    text = tool("play goofspiel --bots random --save game.txt", stdin="bid 1 2\n")
    assert "one at a time" in text
    assert "bid 1" not in Path("game.txt").read_text()


def test_a_keep_draws_only_what_changed(tool):
    first, *_ = cards_in_lab_a(tool)
    *_, whole, brief, again, _ = tool(JELLY, stdin=f"go a\nkeep {first}\nshow\n").split("0> ")
    assert len(brief.splitlines()) <= 10 < 25 <= len(whole.splitlines())
    assert "room for 4 cards" in brief
    assert "[center" in again


def test_blob_ball_shows_what_its_ranks_can_do(tool):
    assert "war bonus jack 3 1 +0 queen 2 2 +1 king 1 1 +2" in squeezed(tool("show blob-ball"))
