"""`show --svg` and `replay --html`."""

import json
import re
from pathlib import Path


def data(file):
    page = Path(file).read_text(encoding="utf-8")
    assert not re.search(r"\b(src|href)=", page)
    return json.loads(re.search(r'"application/json">([^<]*)</script>', page)[1])


def frames(file):
    reel = data(file)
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


def test_the_page_reviews_the_people_that_the_record_names(tool, duel):
    for note, seats in (
        ("", [0, 1]),
        ("x-play-people: 1,chance", [1]),
        ("x-seat-0: person A", [0]),
    ):
        tool("replay - --html duel.html", stdin=f"{note}\n{Path(duel).read_text()}")
        page = data("duel.html")
        assert page["seats"] == seats
        assert page["review"]["chances"][-1] == [0, 1]


def test_a_players_page_holds_no_secret(tool):
    for card in (1, 2):
        record = f"game: goofspiel\nprize 3\nbid {card}"
        tool(f"replay - --player 1 --html {card}.html", stdin=record)
    assert Path("1.html").read_bytes() == Path("2.html").read_bytes()


def test_the_page_never_replaces_its_record(tool, duel):
    before = Path(duel).read_text()
    assert "--html" in tool.error("replay", duel, "--html", duel)
    assert Path(duel).read_text() == before
