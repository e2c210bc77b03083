"""`show --svg` and `replay --html`."""

import json
import re
from pathlib import Path


def frames(file):
    page = Path(file).read_text(encoding="utf-8")
    assert not re.search(r"\b(src|href)=", page)
    reel = json.loads(re.search(r'"application/json">([^<]*)</script>', page)[1])
    return [
        "\n".join(line for at, count in frame["runs"] for line in reel["lines"][at : at + count])
        for frame in reel["frames"]
    ]


def test_the_page_has_the_drawing_of_each_step(tool, duel):
    tool("replay", duel, "--html", "duel.html")
    lines = Path(duel).read_text().splitlines()
    shown = [tool("show - --svg", stdin="\n".join(lines[:end])) for end in range(3, len(lines) + 1)]
    assert frames("duel.html") == shown
    assert len(set(shown)) == 7


def test_a_players_page_holds_no_secret(tool):
    for card in (1, 2):
        record = f"game: goofspiel\nprize 3\nbid {card}"
        tool(f"replay - --player 1 --html {card}.html", stdin=record)
    assert Path("1.html").read_bytes() == Path("2.html").read_bytes()


def test_the_page_never_replaces_its_record(tool, duel):
    before = Path(duel).read_text()
    assert "--html" in tool.error("replay", duel, "--html", duel)
    assert Path(duel).read_text() == before
