"""Usage: awkward.py LANGUAGE DIR

Writes the types of a game that has The Jelly Monster Lab's shapes under the worst names that we
could think of. The tests of each language compile them.
"""

import itertools
import sys
from pathlib import Path

from tablerules.generate.__main__ import LANGUAGES
from tablerules.generate._files import signed, write
from tablerules.generate._outline import Outline

WORDS = """class in pass match signal var func if int string object event params default null true
    self super game row view name value label help key code id item of read cells equals to-string
    get-type register fields derived components actions events cases case other make names lib games
    typing system data script free round min pi nan os side control input input-event base 7 p P a-b
    a_b A♠ A♥ é + __proto__ constructor"""
NAMES = [*WORDS.split(), 'say "no"', "back\\", "*/", "<&>", "two\nlines", "{0}"]


def rename(part, names):
    """Renames whatever has a name inside this part of an outline."""
    if isinstance(part, list):
        for each in part:
            rename(each, names)
    if not isinstance(part, dict):
        return
    rename(list(part.values()), names)
    for key in part.keys() & {"code", "name", "wording"}:
        if isinstance(part[key], str):
            part[key] = next(names)
    if "parts" in part:
        part["parts"] = dict(zip(names, part["parts"].values(), strict=False))


def awkward():
    game = Outline("jelly-monster-lab")
    game.name, game.title = "events", "*/ <b>\nclass"
    rename([game.kinds, game.shapes], itertools.cycle(NAMES))

    # And every name in each kind of place.
    value = {"kind": "value", "names": NAMES, "seat": False, "secret": False}
    number = {"kind": "value"}  # a component's value stays one, even if a figure takes its name
    group = {"kind": "group", "parts": dict.fromkeys(NAMES, value)}
    small = {"kind": "group", "parts": {"x": value}}
    game.shapes["fields"] = {"parts": dict.fromkeys(NAMES, small)}
    game.shapes["derived"] = group
    game.tables = {name: {"names": [name], "of": {"parts": {}}} for name in NAMES}
    game.tables["all"] = {"names": NAMES, "of": {"parts": group["parts"] | {"value": number}}}
    game.sorts |= {(name,): name for name in NAMES} | {tuple(NAMES): "all"}
    game.kinds["actions"] = [
        {"code": name, "wording": name, "parameters": [value | {"name": name}]} for name in NAMES
    ]
    return game


if __name__ == "__main__":
    write(signed(LANGUAGES[sys.argv[1]](awkward()), Path(sys.argv[2])))
