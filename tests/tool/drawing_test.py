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


def test_a_review_shows_a_player_only_its_own_moves(tool):
    squandered = "game: goofspiel\ncards: 4\nprize 1\nbid 4\nbid {}"
    whole = tool("replay - --review", stdin=squandered.format(1))
    assert re.search(r'Chances to win.*player 0.*step 2: "bid your 4".*player 1', whole, re.DOTALL)
    [own] = {tool("replay - --review --player 0", stdin=squandered.format(bid)) for bid in (1, 4)}
    assert own in whole
    assert "step 2" in own
    assert "Chances" not in own


def test_a_queen_thrown_away_is_blamed_and_shows_in_the_graph(tool):
    tool("replay - --html game.html", stdin="game: chess\ne2e4\ne7e5\ng1f3\nd8h4\nf3h4")
    review = data("game.html")["review"]
    assert [(each["step"], each["seat"]) for each in review["mistakes"]] == [(3, 1)]
    assert review["chances"][-1][1] < 0.3 < review["chances"][3][1]


def test_a_players_page_holds_no_secret(tool):
    for card in (1, 2):
        record = f"game: goofspiel\nprize 3\nbid {card}"
        tool(f"replay - --player 1 --html {card}.html", stdin=record)
    assert Path("1.html").read_bytes() == Path("2.html").read_bytes()


def test_the_page_never_replaces_its_record(tool, duel):
    before = Path(duel).read_text()
    assert "--html" in tool.error("replay", duel, "--html", duel)
    assert Path(duel).read_text() == before
