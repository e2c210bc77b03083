"""The rules, step for step against python-chess."""

import json
import random
from collections import Counter
from pathlib import Path

import chess
import pytest

import tablerules

SUITE = Path(__file__).parents[2] / "examples/games/chess/perft.epd"
FENS = [line.split(" ;")[0] for line in SUITE.read_text().splitlines() if line[0] != "#"]
GAME = tablerules.load("chess")


def ending(board):
    """As ours has it, with each draw claimed at once."""
    tests = {
        "checkmate": board.is_checkmate,
        "stalemate": board.is_stalemate,
        "insufficient material": board.is_insufficient_material,
        "the fifty-move rule": board.is_fifty_moves,
        "repetition": board.is_repetition,
    }
    return next((name for name, holds in tests.items() if holds()), None)


def in_step(fen, choose):
    """Plays one game in both, and gives its ending."""
    ours, theirs = GAME.parse_position(fen), chess.Board(fen)
    while not (end := ending(theirs)):
        assert ours.position_text() == theirs.fen()
        assert ours.to_move == (0 if theirs.turn else 1)
        moves = sorted(move.uci() for move in theirs.legal_moves)
        assert sorted(map(GAME.action_text, ours.legal_actions())) == moves, theirs.fen()
        move = choose(theirs, moves)
        ours = ours.apply(move)
        theirs.push_uci(move)
    assert ours.position_text() == theirs.fen()
    assert f"ended by {end}" in str(ours)
    lead = (-1 if theirs.turn else 1) if end == "checkmate" else 0
    assert list(ours.returns) == [lead, -lead]
    return end


def test_random_games_match_step_for_step():
    rng = random.Random(1)
    fens = [*FENS, *(chess.Board(fen).mirror().fen() for fen in FENS)] * 3
    endings = Counter(in_step(fen, lambda _, moves: rng.choice(moves)) for fen in fens)
    assert len(endings) >= 4, endings


def test_games_that_often_go_back_repeat_when_python_chess_says_so():
    rng = random.Random(2)

    def choose(board, moves):
        last = board.move_stack[-2].uci() if len(board.move_stack) > 1 else ""
        back = last[2:4] + last[:2]
        return back if back in moves and rng.random() < 0.7 else rng.choice(moves)

    assert Counter(in_step(fen, choose) for fen in FENS * 20)["repetition"] > 100


def play(fen, moves):
    state = GAME.parse_position(fen)
    for move in moves.split():
        state = state.apply(move)
    return state


@pytest.mark.parametrize(
    ("fen", "there_and_back", "times"),
    [
        ("startpos", "g1f3 g8f6 f3g1 f6g8 ", 2),
        ("4k3/8/8/8/8/8/8/4K2R w K -", "h1h2 e8e7 h2h1 e7e8 ", 2.25),  # the right to castle
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e1e2 e8e7 e2e1 e7e8 ", 2.25),  # and to take
        ("4k3/8/8/3p4/8/8/8/4K3 w - d6", "e1e2 e8e7 e2e1 e7e8 ", 2),  # which nobody had
    ],
)
def test_a_position_repeats_only_with_the_same_rights(fen, there_and_back, times):
    *before, last = (there_and_back * 3).split()[: int(4 * times)]
    state = play(fen, " ".join(before))
    assert "ended by repetition" in str(state.apply(last))
    assert tablerules.State.from_json(state.to_json()).apply(last) == state.apply(last)


def test_mate_on_the_hundredth_halfmove_wins():
    assert list(play("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a8").returns) == [1, -1]
    assert list(play("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a7").returns) == [0, 0]


def test_perft_plays_on_through_a_draw():
    drawn = play("startpos", "g1f3 g8f6 f3g1 f6g8 " * 2)
    assert drawn.to_move == tablerules.OVER
    assert [tablerules.perft(drawn, 4, threads=threads) for threads in (1, 2)] == [197281] * 2


@pytest.mark.parametrize(
    ("fen", "move", "code"),
    [
        ("startpos", "e7e5", "not-yours"),
        ("startpos", "e2e5", "cannot-go"),
        ("4k3/8/8/8/8/8/P7/r3K3 w - -", "a2a3", "in-check"),
        ("4k3/P7/8/8/8/8/8/4K3 w - -", "a7a8", "must-promote"),
        ("4k3/R7/8/8/8/8/8/4K3 w - -", "a7a8q", "no-pawn"),
    ],
)
def test_a_refusal_names_its_rule(fen, move, code):
    with pytest.raises(tablerules.IllegalMoveError) as refusal:
        play(fen, move)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("", "FEN needs a board"),
        ("4k3/8/8/8/8/8/8/4K3 w", "FEN needs a board"),
        ("4k3/8/8/8/8/8/4K3 w - -", "has 7"),
        ("4k4/8/8/8/8/8/8/4K3 w - -", 'rank 8, "4k4", has 9 squares'),
        ("4k3/8/8/8/8/8/8/4K2X w - -", "may hold only"),
        ("4k3/8/8/8/8/8/8/4K3 white - -", "must be w or b"),
        ("4k3/8/8/8/8/8/8/4K2R w H -", "some of KQkq"),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", "such as e3"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", "halfmove clock must be from 0 to 150"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves", '"moves" follows'),
        ("4k3/8/8/8/8/8/8/4k3 w - -", "one king"),
        ("P3k3/8/8/8/8/8/8/4K3 w - -", "first or the last rank"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", "more than 8 pawns"),
        ("4k3/8/8/8/8/NNNNNNNN/NNNNNNNN/4K3 w - -", "more than 16 men"),
        ("4k3/8/8/8/8/8/8/4RK2 w - -", "not to move is in check"),
        ("4k3/8/8/8/8/8/8/4K3 w K -", "not at home"),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", "no pawn has just passed"),
    ],
)
def test_a_bad_fen_is_refused_with_its_cause(fen, cause):
    with pytest.raises(tablerules.BadSnapshotError, match=cause):
        GAME.parse_position(fen)


def test_a_fen_may_be_loosely_written():
    loose = " rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR  w\tkqKQ - 0 0\r\n"
    assert GAME.parse_position(loose) == GAME.start()


def decisions(state):
    return tablerules.Batch(state, 4, encoding="features").observe()


def test_a_batch_starts_at_a_fen_and_is_not_shown_the_history():
    there = play(FENS[1], "c3b1 b6c8")
    seen = decisions(there)
    assert (seen.masks.shape, seen.observations.shape) == ((4, 1968), (4, 583))
    assert list(seen.masks[3].nonzero()[0]) == list(there.legal_actions())

    assert json.loads(there.to_json())["state"]["reversible_moves"] == ["c3", "b1", "b6", "c8"]
    forgetful = decisions(GAME.parse_position(there.position_text()))
    assert (seen.observations == forgetful.observations).all()
