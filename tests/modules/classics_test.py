"""Othello and Hearts against OpenSpiel's, and Othello against its published counts."""

import random

import pyspiel
import pytest

import tablerules

# Sequences of exactly so many steps, a pass being a step.
OTHELLO = [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571056, 212258216]
DIRECTIONS = {"No Pass": "none", "Left": "left", "Across": "across", "Right": "right"}


@pytest.fixture
def load(modules):
    return lambda name: tablerules.load(*tablerules.load_module(modules[name]))


def test_othellos_perft(load):
    start = load("othello").start()
    assert [tablerules.perft(start, depth, threads=2) for depth in range(1, 12)] == OTHELLO


def in_step(game, theirs, choose):
    """Plays one game in both, and gives our last state. Only our notation has verbs."""
    ours = game.start()
    while not theirs.is_terminal():
        assert ours.to_move == theirs.current_player()
        names = {action: theirs.action_to_string(action) for action in theirs.legal_actions()}
        offered = {game.action_text(id_).split()[-1]: id_ for id_ in ours.legal_actions()}
        assert sorted(offered) == sorted(DIRECTIONS.get(name, name) for name in names.values())
        action = choose(theirs)
        ours = ours.apply(offered[DIRECTIONS.get(names[action], names[action])])
        theirs.apply_action(action)
    assert ours.to_move == tablerules.OVER
    assert list(ours.returns) == theirs.returns()
    return ours


@pytest.mark.parametrize("name", ["othello", "hearts"])
def test_random_games_match_step_for_step(load, name):
    rng, game, theirs = random.Random(1), load(name), pyspiel.load_game(name)
    for _ in range(300):
        in_step(game, theirs.new_initial_state(), lambda state: rng.choice(state.legal_actions()))


def test_a_moon_shot_scores_as_openspiels_does(load):
    def lowest(state):  # deals a suit to each seat, so the clubs take every trick
        return state.legal_actions()[0]

    end = in_step(load("hearts"), pyspiel.load_game("hearts").new_initial_state(), lowest)
    assert list(end.returns) == [26, 0, 0, 0]


def test_hearts_deals_the_unseen_cards_evenly(load):
    state, rng = load("hearts").start(), tablerules.Rng(2)
    for _ in range(53):
        state = state.apply(state.legal_actions()[0])
    sampler = tablerules.Sampler(state.view(0))
    queens = [0, 0, 0, 0]
    for _ in range(1500):
        hands = sampler.draw(rng).to_dict()["state"]["hands"]
        queens[next(seat for seat, hand in enumerate(hands) if "QS" in hand)] += 1
    assert queens[0] == 0
    assert all(abs(count - 500) < 75 for count in queens[1:])
