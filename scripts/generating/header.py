"""What tablerules.h declares."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
PATH = ROOT / "capi/tablerules.h"


class Field(NamedTuple):
    """A parameter, or a member of a struct. Only an array has a length."""

    const: str
    type: str
    stars: str
    name: str
    length: str


class Function(NamedTuple):
    prototype: str
    result: str
    name: str
    parameters: list[Field]


class Header:
    def __init__(self, text: str) -> None:
        code = re.sub(r"(?s)/\*.*?\*/", "", text)
        self.constants: dict[str, str] = dict(re.findall(r"(TBR_\w+) = (-?\d+)", code))
        self.handles: list[str] = re.findall(r"typedef struct (\w+) \1;", code)
        self.structs = {
            name: fields(body)
            for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", code, re.S)
        }
        self.functions = [
            Function(found[0], found[1], found[2], fields(found[3]))
            for found in re.finditer(r"(?m)^TBR_API ([\w *]+) (\w+)\(([^)]*)\)", code)
        ]


def fields(text: str) -> list[Field]:
    found = re.findall(r"(const )?(\w+)((?:\*| const\*)*)\s+(\w+)(?:\[(\d+)\])?", text)
    return [Field(*each) for each in found]


def for_clients() -> Header:
    """The part that C# and JavaScript follow."""
    text, _for_learners = PATH.read_text(encoding="utf-8").split("/* Learners.")
    return Header(text)
