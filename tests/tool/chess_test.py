"""Chess at the command line: FEN, EPD and UCI."""

import json
import os
import shutil
import sys
from pathlib import Path

import chess
import pytest

ROOT = Path(__file__).resolve().parents[2]
SUITE = ROOT / "examples/games/chess/perft.epd"
BARE = "8/8/4k3/8/8/4K3/8/8 w - -"
ROOKS = "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 3 9"
PAWNS = "4k3/3p2P1/8/4P3/8/8/8/4K3 b - - 0 1"


@pytest.fixture
def stockfish():
    path = shutil.which("stockfish", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    assert path, "these tests need Stockfish"
    return path


def faulty(fault):
    return f"'{sys.executable}' '{Path(__file__).with_name('faulty_engine.py')}' {fault}"


def report(text):
    """Its `key: value` lines, which must be of the position that its command leads to."""
    fen, _, moves = text.splitlines()[0].removeprefix("position fen ").partition(" moves ")
    board = chess.Board(fen)
    for move in moves.split():
        board.push_uci(move)
    found = dict(line.split(": ", 1) for line in text.splitlines() if ": " in line)
    assert found["fen"] == board.fen()
    return found | {"moves": moves}


def test_chess_keeps_every_promise(tool):
    assert "chess keeps every promise" in tool("check chess")


def test_a_module_of_that_name_comes_before_the_tools_own(tool):
    [module] = Path(os.environ["TABLERULES_BUILD"]).glob("python/tablerules/modules/chess.*")
    assert "chess" not in tool("games")
    assert "chess" in tool("--module", module, "games")
    assert "400 nodes" in tool("--module", module, "perft", "chess", "--depth", "2")


@pytest.mark.parametrize("more", ["", "--hash 8 --threads 2"])
def test_the_suites_counts_hold(tool, more):
    results = tool.json(f"perft chess --depth 4 {more}", "--suite", SUITE)["suite"]
    assert [(result["depth"], result["ok"]) for result in results] == [(4, True)] * 13


def test_a_division_plays_on_through_a_draw(tool):
    assert tool.json("perft chess --depth 1 --divide", "--position", BARE)["nodes"] == 8


@pytest.mark.parametrize(
    "text",
    [
        f"{BARE} 0 1 ;D1 8 ;D2 57",
        f"\ufeff# mine\r\n\r\n{BARE}; d1 8; d2 57;  // both\r\n",
        f'{BARE} D1 8; id "a; #1"; D2\t57;',
        f'{BARE} id "x"; perft 1 8; perft 2 57',
        f"{BARE} 0 0;D2 57",
        f"{BARE} ;D1 8 D2 57",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_epd_is_read_as_people_write_it(tool, text, encoding):
    Path("a.epd").write_bytes(text.encode(encoding))
    assert tool("perft chess --suite a.epd").endswith(": 57 nodes at depth 2, ok\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing", "holds no position"),
        (f"\n{BARE}", "line 2: the position has no counts"),
        (f"{BARE} ;D1 8 ;D4 3,000", 'digits alone, not "3,000"'),
        (f"{BARE} ;D1 8 ;57", 'write a count as ";D1 20", not "57"'),
        (f"{BARE} ;D1 8 ;Depth 2 57", 'not "Depth"'),
        (f"{BARE} ;D1 8 ;id x D2 57", 'not "id"'),
        (f"{BARE} ;D1 8 ;D1 9", "given twice"),
        (f"{BARE} ;D65 8", "from 0 to 64"),
        (f'{BARE} ;id "x ;D1 8', "never closed"),
        (f'"{BARE} ;D1 8"', "without quotes"),
        ("8/8/8/8/8/8/8/8 w - - ;D1 0", "line 1: the position is impossible"),
    ],
)
def test_bad_epd_is_refused_with_its_cause(tool, text, cause):
    Path("a.epd").write_text(text)
    assert cause in tool.error("perft chess --suite a.epd")


def test_a_suite_names_the_line_of_a_wrong_count_and_what_it_leaves_out(tool):
    Path("a.epd").write_text(f"{BARE} ;D1 8\n{BARE} ;D1 9 ;D2 57\n{BARE} ;D9 1\n")
    done = tool.run("perft chess --depth 2 --suite a.epd", status=1)
    assert done.stdout.splitlines()[1:] == ["a.epd: line 2: 8 nodes at depth 1, but it says 9"]
    assert "no count as shallow as --depth: 1" in done.stderr
    assert "perft GAME --suite" in tool.error("perft --suite a.epd", status=2)


def test_a_record_keeps_a_fen_unless_that_would_lose_the_history(tool):
    tool("simulate chess --games 1 --records all --sweep players=2 --position", ROOKS)
    assert f"\nposition: {ROOKS}\n" in Path("all/run-1/chess-000000.txt").read_text()

    snapshot = tool("show - --json", stdin=f"game: chess\nposition: {ROOKS}\ne8e7\ne1e2\ne7e6\n")
    tool("simulate - --games 1 --records later", stdin=snapshot)
    assert '"reversible_moves":["e7","e6"]' in Path("later/chess-000000.txt").read_text()


def test_a_position_is_refused_where_it_cannot_be_used(tool, duel):
    assert "goofspiel has no short form" in tool.error("show goofspiel --position x")
    assert "for a named game" in tool.error(f"show {duel} --position x", status=2)
    assert "line 2: the position cannot" in tool.error("show -", stdin="game: chess\nposition: x")


def test_moves_without_a_leading_word_are_listed_typed_and_explained(tool):
    said = tool("play chess --player all", stdin="e2\ne2e5\ne2e9\nE2E4\n")
    assert "  b1a3 b1c3 g1f3 g1h3 a2a3" in said
    assert "Which one?\n  e2e3 e2e4\n" in said
    assert "the pawn on e2 cannot go to e5" in said
    assert "moves a pawn from e2 to e4" in said
    assert "{" not in said
    assert "look like b1a3 or a2a1n" in tool.error("replay -", stdin="game: chess\ne4\n")


def test_an_engine_is_told_the_position_that_it_starts_at(tool):
    Path("a.json").write_text(tool("show chess --json --position", ROOKS))
    tool.error("compare a.json --engine", "sh -c 'head -1 > told.json'")
    told = json.loads(Path("told.json").read_text())
    assert told["position"] == ROOKS
    assert told["state"] == json.loads(Path("a.json").read_text())["state"]


@pytest.mark.parametrize("start", ["startpos", ROOKS, PAWNS, BARE])
def test_stockfish_agrees(tool, stockfish, start):
    said = tool("compare chess --games 2 --position", start, "--uci", stockfish)
    assert said.startswith("no difference to depth 4, nor in 2 games")


def test_a_proxy_that_hides_an_underpromotion_is_caught_along_a_game(tool, stockfish):
    proxy = f"sh -c '{stockfish} | grep --line-buffered -v ^....r:'"
    found = report(tool("compare chess --uci", proxy, status=1))
    assert {move[4:] for move in found["missing"].split()} == {"r"}


@pytest.mark.parametrize(
    ("fault", "start", "moves", "missing", "extra", "advice"),
    [
        ("no-en-passant", PAWNS, "d7d5", "e5d6", "none", "in the position shown"),
        ("forgets-double-steps", PAWNS, "d7d5", "e5d6", "none", "how it makes a move"),
        ("no-knights", PAWNS, "d7d5", "g7g8n", "none", "in the position shown"),
        ("castles-through-check", ROOKS, "e8g8", "none", "e1g1", "in the position shown"),
    ],
)
def test_a_wrong_count_is_followed_down(tool, fault, start, moves, missing, extra, advice):
    done = tool.run("compare chess --games 0 --position", start, "--uci", faulty(fault), status=1)
    found = report(done.stdout)
    assert (found["moves"], found["missing"], found["extra"]) == (moves, missing, extra)
    assert advice in done.stderr


def test_a_wrong_count_over_the_right_moves_is_shown_as_that(tool):
    found = report(tool("compare chess --uci", faulty("miscounts"), status=1))
    assert found["counts"] == "at depth 3, we have 400 for b1a3, and the engine 401"


@pytest.mark.parametrize(
    ("engine", "cause"),
    [
        ("true", 'awaited "uciok", but the engine ended with status 0'),
        ("yes", "wrote 10000 other lines"),
        ("sh -c 'echo uciok; sleep 60'", 'awaited "Nodes searched: N", but the engine gave no'),
    ],
)
def test_an_engine_that_does_not_answer_gets_its_cause(tool, engine, cause):
    assert cause in tool.error("compare chess --timeout 1 --uci", engine)
