"""`tablerules words`, and the messages that a host looks up in its translations."""

import functools
import gettext
import io
import itertools
import json
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import tablerules

EXAMPLES = Path(__file__).parents[2] / "examples/python"
show = runpy.run_path(str(EXAMPLES / "translate.py"))["show"]
ENGLISH = gettext.NullTranslations()
NAMES = ["Ann", "", "{card} {player}", 'the "game" is over \\ <é>', "none"]


def run(*command, text=b""):
    done = subprocess.run(command, input=text, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


@functools.cache
def template(name, **options):
    settings = (f"--set={key}={value}" for key, value in options.items())
    return run(os.environ["TABLERULES"], "words", name, *settings).decode()


def compiled(text):
    binary = run("msgfmt", "--check", "-o", "-", "-", text=text.encode())
    return gettext.GNUTranslations(io.BytesIO(binary))


def disguised(text):
    """With every letter outside a placeholder in its full-width form."""
    return re.sub(r"\\.|\{\w+\}|([a-zA-Z])", lambda at: wide(at[1]) if at[1] else at[0], text)


def wide(letter):
    return chr(ord(letter) + 0xFEE0)


def undisguised(text):
    return re.sub("[\uff21-\uff5a]", lambda at: chr(ord(at[0]) - 0xFEE0), text)


class Strict(gettext.NullTranslations):
    """Where a catalogue falls back to."""

    def gettext(self, *message):
        raise AssertionError(f"the template lacks {message}")

    ngettext = pgettext = npgettext = gettext


@functools.cache
def pseudo_translation(name, **options):
    header, *entries = template(name, **options).split("\n\n")
    for index, entry in enumerate(entries):
        forms = re.findall(r'^msgid(?:_plural)? "(.*)"$', entry, re.M)
        *heads, tail = entry.split(' ""')
        filled = (f'{head} "{disguised(form)}"' for head, form in zip(heads, forms, strict=True))
        entries[index] = "".join(filled) + tail
    catalogue = compiled("\n\n".join([header, *entries]))
    catalogue.add_fallback(Strict())
    return catalogue


def variants(game):
    """Each option that is no list, at both its ends and a step from one."""
    for option in game.describe()["options"]:
        if option["type"] == "number":
            values = {option["min"], option["max"], min(option["min"] + 2, option["max"])}
        else:
            values = ["true"] if option["type"] == "flag" else option.get("names", [])
        for value in sorted(values):
            if (option["name"], value) not in {("first-actions", 5), ("rounds", 5)}:  # too many
                yield {option["name"]: value}


def description_pairs(game):
    """Messages, each with the English that a client is given without them."""
    description, messages = game.describe(), game.messages
    yield from ((messages[key], description[key]) for key in ("title", "summary", "lesson"))
    yield from zip(messages["seats"], (f"player {n}" for n in range(game.players)), strict=True)
    for option in description["options"]:
        words = messages["options"][option["name"]]
        yield words["label"], option["name"].replace("-", " ")
        yield words["help"], option["help"]
        yield from ((words["choices"][name], name) for name in option.get("names", []))
    for table, rows in game.components.items():
        for row, key in itertools.product(rows, ("label", "help")):
            yield messages["components"][table][row["name"]][key], row[key]


def drawing_pairs(position):
    for text in ElementTree.fromstring(position.svg()).iterfind(".//{*}text"):
        message = text.get("{urn:tablerules}message")
        yield json.loads(message) if message else text.text, text.text


def game_pairs(game, seed, names):
    """Along a whole random game, in which someone also tries moves at random."""
    state, rng = game.start(), tablerules.Rng(seed)
    facts = game.describe()["facts"]
    for step in itertools.count():
        rows = [("prompts", state.prompt)]
        if step % 40 == 0 or state.is_over:
            yield from drawing_pairs(state.view(0))
            yield from drawing_pairs(state)
        if not state.is_over:
            action = state.random_action(rng)
            yield game.action_message(action, names), game.action_label(action, names)
            rows += [("events", event) for event in state.events(action, step % game.players)]
        try:
            state.apply(rng.below(facts["player_ids"] + facts["chance_ids"]))
        except tablerules.IllegalMoveError as refused:
            rows.append(("refusals", refused.refusal))
        for row in rows:
            yield game.row_message(*row, names), game.row_label(*row, names)
        if state.is_over:
            return
        state = state.apply(action)


def assert_translated(pairs, catalogue, names=()):
    count = 0
    for message, english in pairs:
        assert show(message, ENGLISH) == english
        translated = show(message, catalogue)
        assert undisguised(translated) == english
        for name in filter(None, names):
            translated = translated.replace(name, "")
        assert not re.search("[a-zA-Z]{2}", translated), f"English is left in {english!r}"
        count += 1
    assert count > 10


def test_a_template_is_sound_and_has_plurals(game):
    text = template(game.name)
    run("msgfmt", "--check", "-o", "-", "-", text=text.encode())
    assert "\nmsgid_plural " in text
    assert not re.search(r"^msgid.*\{\w+:", text, re.M), "a translator is shown a style"


def test_one_translation_serves_any_options(game):
    for options in variants(game):
        assert template(game.name, **options) == template(game.name), options
        other = tablerules.load(game.name, **options)
        assert_translated(description_pairs(other), pseudo_translation(game.name))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("primordial-soup", {"prices": "speed=19", "mutations": "armor=1", "genes": "speed*0"}),
        ("primordial-soup", {"environment": "west1 north2 east3 south29 none30"}),
        (
            "jelly-monster-lab",
            {"parts": "green*1 red*7 pink*3 blue*1 eyes1*2 eyes2*2 eyes3*7 happy*2 sad*2"},
        ),
    ],
)
def test_one_translation_serves_any_numbers_in_a_list(name, options):
    assert template(name, **options) == template(name)


@pytest.mark.parametrize("named", [False, True])
def test_a_whole_game_is_translated(game, named):
    names = NAMES[: game.players] if named else []
    assert_translated(game_pairs(game, named, names), pseudo_translation(game.name), names)


def test_a_count_chooses_among_the_forms_of_a_language():
    polish = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 : 2);\\n"

msgid "{player} scores {points}"
msgid_plural "{player} scores {points}"
msgstr[0] "{player}: {points} punkt"
msgstr[1] "{player}: {points} punkty"
msgstr[2] "{player}: {points} punktów"
"""
    catalogue = gettext.GNUTranslations(io.BytesIO(run("msgfmt", "-o-", "-", text=polish.encode())))
    game = tablerules.load("turn-the-tide", players=3)
    events = ({"kind": "scored", "player": 0, "points": points} for points in (-1, 2, 5))
    told = [show(game.row_message("events", each, NAMES[:3]), catalogue) for each in events]
    assert told == ["Ann: -1 punkt", "Ann: 2 punkty", "Ann: 5 punktów"]


def test_a_users_text_is_never_looked_up():
    cards = "trail@a=1 trail@b=2 red@c=3 trail+red@d=9"
    game = tablerules.load("jelly-monster-lab", players=2, parts="trail*2 red*3", experiments=cards)
    catalogue = pseudo_translation(game.name)
    kept = {"kind": "card-kept", "player": 0, "card": "trail", "lab": "a"}
    told = show(game.row_message("events", kept, ["hand", ""]), catalogue)
    assert told == f"hand {disguised('keeps')} trail {disguised('from lab')} a"
    told = show(game.messages["components"]["experiment"]["x4"]["help"], catalogue)
    assert f"trail {disguised('and red')}" in told


def test_the_example_plays_in_german(tmp_path):
    (tmp_path / "goofspiel.pot").write_text(template("goofspiel"), encoding="utf-8")
    run("msgcmp", EXAMPLES / "goofspiel.de.po", tmp_path / "goofspiel.pot")
    run("msgfmt", "--check", "-o", tmp_path / "de.mo", EXAMPLES / "goofspiel.de.po")
    told = run(sys.executable, "-Xutf8", EXAMPLES / "translate.py", tmp_path / "de.mo").decode()
    assert "die Karten 1 bis 3" in told
    assert "Spieler 1 bietet eine verdeckte Karte\n" in told
    assert "Ann zeigt" in told
