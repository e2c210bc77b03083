"""The tables at the end of each game's page."""

import json
import sys
from collections.abc import Iterable, Sequence

import tablerules
from generating import meanings
from generating.header import ROOT
from tablerules.generate._files import Files, text_of
from tablerules.generate._outline import Json

MARK = "<!-- tables -->"
LONGEST = 24  # rows of components
LONGEST_RUN = 6  # of those that are only numbered


def table(title: str, heading: Sequence[str], rows: Iterable[Sequence[str]], lead: str = "") -> str:
    lines = ["| " + " | ".join(row) + " |" for row in [heading, ["---"] * len(heading), *rows]]
    return f"\n\n### {title}\n\n{lead}" + "\n".join(lines)


def option_row(option: Json) -> list[str]:
    value = option["value"]
    default = value if isinstance(value, str) else json.dumps(value)
    if option["type"] == "number":
        values = " to ".join(map(str, sorted({option["min"], option["max"]})))
    else:
        values = ", ".join(option.get("names", ["false", "true"]))
    return [
        f"`{option['name']}`",
        "empty" if not default else f"`{default}`" if len(default) < 100 else "see `games`",
        "a list" if option["type"] == "list" else values,
        option["help"],
    ]


def action_rows(game: Json) -> Iterable[list[str]]:
    first = 0
    for kind in game["actions"]:
        count = 1
        for parameter in kind["parameters"]:
            count *= parameter["max"] - parameter["min"] + 1
        mover = "player" if first < game["facts"]["player_ids"] else "chance"
        ids = f"{first} to {first + count - 1}" if count > 1 else str(first)
        yield [f"`{kind['wording']}`", game["labels"][kind["code"]], mover, ids]
        first += count


def cell(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(str, value))
    return "" if value is None else str(value)


def component_table(name: str, rows: list[Json]) -> str:
    """A long table is a grid or a run of numbers, which its ends explain. Help stands once."""
    title, lead = f"Components: `{name}`", ""
    keys = [key for key in rows[0] if key not in ("name", "value", "label", "help")]
    if any(row["label"] != row["name"].replace("-", " ") for row in rows):
        keys.insert(0, "label")
    if len({row["help"] for row in rows}) > 1:
        keys.append("help")
    else:
        lead = rows[0]["help"] + " "
    if not keys:
        return f"\n\n### {title}\n\n{lead}From `{rows[0]['name']}` to `{rows[-1]['name']}`."
    if len(rows) > (LONGEST_RUN if all(row["name"].isdigit() for row in rows) else LONGEST):
        lead += f"These are the first and last of {len(rows)}."
        rows = [rows[0], rows[-1]]
    cells = ([f"`{row['name']}`", *(cell(row[key]) for key in keys)] for row in rows)
    return table(title, ["name", *keys], cells, lead and lead.strip() + "\n\n")


def feature_rows(game: tablerules.Game) -> Iterable[list[str]]:
    """What a view's cell holds is one-hot where its feature has one more dimension."""
    cells = tablerules.observation_layout(game)
    for name, field in tablerules.Encoding(game).layout.items():
        if name.startswith(meanings.REPEATS):
            continue
        cell = None if game.name in meanings.OWN_FEATURES else cells.get(name)
        if cell is None:
            form = ""  # its meaning says
        elif len(field.dimensions) > len(cell.dimensions):
            form = "one-hot: "
        else:
            form = "0 or 1: " if (cell.min, cell.max) == (0, 1) else f"{cell.min} to {cell.max}: "
        shape = " by ".join(map(str, field.dimensions)) or "1"
        yield [f"`{name}`", str(field.offset), shape, form + meanings.FEATURES[game.name][name]]


def encoding_tables(game: tablerules.Game) -> str:
    coding = tablerules.Encoding(game)
    lead = (
        f"A [network](../learning.md#features-and-compact-actions) is given {coding.feature_size} "
        "features. Seats count clockwise from the viewer, who is 0. A number with a range is "
        "scaled from it to between 0 and 1, and a one-hot value that is absent has only zeros.\n\n"
    )
    text = table("Features", ["name", "first", "shape", "holds"], feature_rows(game), lead)
    actions = meanings.ACTIONS.get(
        game.name, "They are the players' ids under [Actions](#actions)."
    )
    return f"{text}\n\n### Compact actions\n\nThere are {coding.action_count}. {actions}\n"


def tables(game: Json) -> str:
    text = "\n## Reference\n\nFrom the game's own description. Ids and figures are for the default"
    text += " options."
    text += table(
        "Options", ["option", "default", "values", "meaning"], map(option_row, game["options"])
    )
    for name, components in game["components"].items():
        text += component_table(name, components)
    text += table("Actions", ["notation", "label", "mover", "ids"], action_rows(game))
    for name in ("prompts", "events", "refusals"):
        rows = ([f"`{kind['code']}`", kind["wording"]] for kind in game[name])
        text += table(name.capitalize(), ["code", "sentence"], rows)
    return text + encoding_tables(tablerules.load(game["name"]))


def with_tables(games: list[Json]) -> Files:
    pages: Files = {}
    for game in games:
        path = ROOT / f"docs/games/{game['name']}.md"
        parts = text_of(path).split(MARK)
        if len(parts) != 2:
            sys.exit(f"{path} must have one line {MARK}, below which its tables go")
        pages[path] = parts[0] + MARK + tables(game)
    return pages
