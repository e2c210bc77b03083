"""The Turn the Tide demo, and its German. The checks by mouse are in demo/tide_test.gd."""

import os
import re
import subprocess

import pytest
from babel.messages.pofile import read_po
from nodes_test import HERE, NODES, checks_in, drive, passes

DEMO = HERE.parents[1] / "examples/godot/tide"
CHECKS = HERE / "demo/tide_test.gd"
PLACEHOLDER = re.compile(r"\{\w+\}")


@pytest.fixture(scope="module")
def demo(project):
    return drive(project(DEMO, NODES / "robot.gd", CHECKS), CHECKS.name)


def catalogue(text):
    """The translations of each context and message, both as tuples of their forms."""

    def forms(words):
        return (words,) if isinstance(words, str) else tuple(words)

    messages = read_po(text.splitlines(), abort_invalid=True)
    return {(each.context, forms(each.id)): forms(each.string) for each in messages if each.id}


def german(name):
    return catalogue((DEMO / f"locale/{name}.de.po").read_text("utf-8"))


@checks_in(CHECKS)
def test_the_demo(demo, check):
    passes(demo, check)


@pytest.mark.parametrize("players", ["3", "5"])
def test_the_table_follows_a_whole_game(demo, players):
    passes(demo, "whole_game", players)


def test_the_sea_rises(demo, tmp_path):
    passes(demo, "pictures", tmp_path, window=True)


def test_the_german_covers_the_games_template():
    command = [os.environ["TABLERULES"], "words", "turn-the-tide"]
    template = subprocess.check_output(command, encoding="utf-8")
    assert set(german("turn-the-tide")) == set(catalogue(template))


def test_the_german_covers_the_demos_own_text():
    wanted = set()
    for script in [*DEMO.glob("*.gd"), HERE.parents[1] / "capi/godot/addon/table_match.gd"]:
        source = script.read_text("utf-8")
        wanted |= {(words,) for words in re.findall(r'\btr\("(.*?)"\)', source)}
        wanted |= set(re.findall(r'\btr_n\(\s*"(.*?)", "(.*?)"', source))
    for scene in DEMO.glob("*.tscn"):
        found = re.findall(r'^(?:tooltip_)?text = "(.*)"', scene.read_text("utf-8"), re.M)
        wanted |= {(words,) for words in found}
    assert {message for _, message in german("demo")} == wanted


@pytest.mark.parametrize("name", ["demo", "turn-the-tide"])
def test_the_german_is_marked_and_keeps_every_placeholder(name):
    assert "# Model-made" in (DEMO / f"locale/{name}.de.po").read_text("utf-8")
    for (_, message), translation in german(name).items():
        assert all(translation), message
        for english, words in zip(message, translation, strict=True):
            assert set(PLACEHOLDER.findall(words)) == set(PLACEHOLDER.findall(english)), words


def test_a_game_in_german_shows_no_english(demo):
    shown = passes(demo, "translated", "Deutsch")
    assert "Blau verliert einen Rettungsring" in shown
    for (_, message), translation in (german("demo") | german("turn-the-tide")).items():
        for phrase in PLACEHOLDER.split(message[0]):
            if len(phrase.strip()) > 5 and phrase not in translation[0]:
                assert phrase not in shown
