"""Identifiers from a game's own names, which may be any text."""

import itertools
import json
import re
import unicodedata
from collections.abc import Iterable


def words(name: str) -> list[str]:
    """ASCII words. A sign is spelt out, so that "A♠" and "A♥" stay apart."""

    def spelt(sign: re.Match[str]) -> str:
        if unicodedata.combining(sign[0]):
            return ""
        return f" {unicodedata.name(sign[0], '').lower()} "

    plain = re.sub(r"[^A-Za-z0-9_ -]", spelt, unicodedata.normalize("NFKD", name))
    return re.findall("[A-Za-z0-9]+", plain) or ["blank"]


def pascal(name: str) -> str:
    joined = "".join(word[0].upper() + word[1:] for word in words(name))
    return "N" * joined[0].isdigit() + joined


def snake(name: str) -> str:
    joined = "_".join(words(name)).lower()
    return "n" * joined[0].isdigit() + joined


def literal(text: str) -> str:
    """A string literal in any of our languages."""
    return json.dumps(text)


def one_line(text: str) -> str:
    """Text that cannot end the comment that it is put in."""
    return " ".join(text.split()).replace("*/", "* /")


class Scope:
    """Gives out each name once. One that is reserved or taken gains a suffix, and then a number."""

    def __init__(self, reserved: Iterable[str] = (), suffix: str = "Value") -> None:
        self._taken = set(reserved)
        self._suffix = suffix

    def take(self, name: str) -> str:
        suffixed = name + self._suffix
        choices = itertools.chain([name, suffixed], (f"{suffixed}{n}" for n in itertools.count(2)))
        free = next(choice for choice in choices if choice not in self._taken)
        self._taken.add(free)
        return free
