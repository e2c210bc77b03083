"""What a game says of itself, under its default options, as the writers of its types need it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import tablerules
from tablerules import _native

Json = dict[str, Any]

# The names of a sort's values. Whatever has the same names is of the same sort.
Sort = tuple[str, ...]

VOCABULARIES = ("actions", "events", "refusals", "prompts")

# The shapes of what every component has, beside its figures.
TEXT = {"kind": "value", "names": [""]}
COMPONENT = {"name": TEXT, "value": {"kind": "value"}, "label": TEXT, "help": TEXT}


def sort_of(domain: Json) -> Sort:
    """Of a parameter, or of a shape's values or keys. It is empty for numbers."""
    return tuple(domain.get("names", ()))


def item_of(shape: Json) -> Json:
    """The shape of what a collection lists."""
    if shape["kind"] == "bag":
        return shape | {"kind": "value"}
    item: Json = shape["of"]
    return item | {"kind": "value"} if shape["kind"] == "pile" else item


class Outline:
    def __init__(self, name: str) -> None:
        game = tablerules.load(name)
        description = game.describe()
        self.name: str = description["name"]
        self.title: str = description["title"]
        self.has_secrets = game.facts.has_secrets
        self.kinds: dict[str, list[Json]] = {each: description[each] for each in VOCABULARIES}
        self.shapes = _native.shapes(game)
        self.tables: dict[str, Json] = self.shapes["components"]["parts"]
        self.sorts = self._name_sorts()

    def banner(self) -> str:
        return f"The types of {self.name}, by tablerules.generate. Do not edit."

    def tables_in_json(self) -> Json:
        """The shape of each table as the description has it: a list of whole rows."""
        return {
            name: {"kind": "list", "of": {"kind": "group", "parts": COMPONENT | row["of"]["parts"]}}
            for name, row in self.tables.items()
        }

    def _name_sorts(self) -> dict[Sort, str]:
        """Each goes by its table of components, or else by what it is most often called."""
        uses: defaultdict[Sort, Counter[str]] = defaultdict(Counter)
        for kinds in self.kinds.values():
            for kind in kinds:
                for parameter in kind["parameters"]:
                    uses[sort_of(parameter)][parameter["name"]] += 1
        for root, shape in self.shapes.items():
            for sort, name in _uses(shape, root):
                uses[sort][name] += 1
        names = {sort: called.most_common(1)[0][0] for sort, called in uses.items() if sort}
        tables = {sort_of(table): name for name, table in reversed(self.tables.items())}
        return {sort: tables.get(sort, name) for sort, name in names.items()}


def _uses(shape: Json, name: str) -> Iterator[tuple[Sort, str]]:
    yield sort_of(shape), f"{name} key" if "of" in shape else name
    if "of" in shape:
        yield from _uses(shape["of"], name)
    for key, part in shape.get("parts", {}).items():
        yield from _uses(part, key)
