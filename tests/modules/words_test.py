"""A module's text is translated like that of our own games."""

import re

import pytest

import tablerules


@pytest.fixture
def message_ids(tool, modules, run, tmp_path):
    def of(name):
        template = tool("--module", modules[name], "words", name)
        (tmp_path / "game.pot").write_text(template, encoding="utf-8")
        run("msgfmt", "--check", "-o", tmp_path / "game.mo", tmp_path / "game.pot")
        return re.findall(r'^msgid(?:_plural)? "(.*)"$', template, re.M)

    return of


def test_forms_give_plurals_and_numbers_in_words(message_ids):
    wanted = {"{player} takes {points} points", "lay a card for round {round}", "three"}
    assert wanted <= set(message_ids("showdown"))


def test_strings_are_translated_whole(message_ids):
    wanted = {"Bet on the higher card.", "There are two.", "I {word}", "bet", "Player {number}"}
    assert wanted <= set(message_ids("stakes"))


def test_messages_cross_with_their_values(message_ids, modules):
    assert {"A call adds {bonus}.", "dealt: {cards}", "Ace of Spades"} <= set(message_ids("peek"))
    tablerules.load_module(modules["peek"])
    lesson = tablerules.load("peek").messages["lesson"]
    assert lesson == {"id": "A call adds {bonus}.", "values": {"bonus": "2"}}
