"""A batch that is reset, set, copied, resampled and stepped in part."""

import json
import pickle

import numpy as np
import pytest

import tablerules
from tablerules import OVER, Batch, BatchExtras, Rng


def states_of(batch):
    return [batch.state(slot) for slot in range(len(batch))]


def numbers_of(batch):
    return [batch.game_number(slot) for slot in range(len(batch))]


def first_legal(batch):
    return batch.observe().masks.argmax(axis=1)


def test_reset_begins_the_next_episodes(game):
    batch = Batch(game, 3, seed=1, threads=2)
    batch.step(first_legal(batch))
    out = batch.reset()
    later = Batch(game, 9, seed=1)
    assert states_of(batch) == states_of(later)[3:6]
    assert np.array_equal(out.observations, later.observe().observations[3:6])
    batch.reset([False, True, False])
    assert numbers_of(batch) == [3, 7, 5]
    assert batch.state(1) == later.state(7)


def test_set_puts_states_in_slots(game, states):
    given = [state for state in states if state.to_move >= 0][3:5]
    batch = Batch(game, 3, seed=0, turn_limit=2)
    batch.step(first_legal(batch))
    untouched = batch.state(1)
    batch.set([2, 0], given)
    assert states_of(batch) == [given[1], untouched, given[0]]
    assert batch.step(first_legal(batch)).truncated.tolist() == [False, True, False]


def test_chance_and_the_bots_play_on_from_a_state_that_is_set(goofspiel):
    batch = Batch(goofspiel, 2, seed=0, seats="random,agent")
    batch.set([0, 1], goofspiel.start())
    assert batch.observe().to_move.tolist() == [1, 1]


def test_a_finished_game_that_is_set_is_reported_by_the_next_step(goofspiel):
    end = tablerules.Simulation(goofspiel, bots="mcts:50,random").record(0).end
    batch = Batch(goofspiel, 1, seed=0, seats="random,agent")
    batch.set(0, end)
    assert batch.observe().to_move[0] == OVER
    out = batch.step([99], extras=(extras := batch.new_extras()))
    assert (out.terminated[0], extras.actors[0]) == (True, 1)
    assert extras.actor_rewards[0] == end.returns[1] != 0


def test_a_copy_has_its_sources_episode_and_its_own_luck_and_future():
    batch = Batch(tablerules.load("goofspiel"), 5, seed=0, seats="agent,random", rotate=True)
    before = states_of(batch)
    batch.copy_slots([0, 1], [1, 0])
    assert states_of(batch) == [before[1], before[0], *before[2:]]
    batch.copy_slots(0, range(5))
    batch = pickle.loads(pickle.dumps(batch))
    assert states_of(batch) == [before[1]] * 5
    assert batch.step([0] * 5).to_move.tolist() == [1] * 5
    assert len(set(states_of(batch))) > 1
    batch.reset()
    assert numbers_of(batch) == [5, 6, 7, 8, 9]


def test_resampling_keeps_what_the_mover_sees(game):
    batch = Batch(game, 8, seed=0, threads=2)
    for _ in range(9):
        batch.step(first_legal(batch))
    before, seen = states_of(batch), batch.observe().observations
    batch.resample(range(7))
    assert np.array_equal(batch.observe().observations, seen)
    assert (states_of(batch) != before) == game.facts.has_secrets
    assert batch.state(7) == before[7]


@pytest.mark.parametrize("bot", ["random", "mcts:5"])
def test_a_slot_that_sits_out_goes_on_as_if_there_had_been_no_step(goofspiel, bot):
    batch = Batch(goofspiel, 2, seed=0, seats=["agent", bot], turn_limit=2)
    twin, extras = batch.clone(), batch.new_extras()
    twin.step([1, 2])
    batch.step([1, -5], active=[True, False], extras=extras)
    assert extras.actors.tolist() == [0, OVER]
    batch.step([99, 2], active=np.array([0, 1], np.int8))
    assert batch.save() == twin.save()


@pytest.mark.parametrize(("limit", "flag"), [(0, "terminated"), (2, "truncated")])
@pytest.mark.parametrize("bot", ["random", "mcts:5"])
def test_without_autoreset_a_slot_stops(goofspiel, limit, flag, bot):
    settings = {"seats": ["agent", bot], "turn_limit": limit}
    batch, restarting = (
        Batch(goofspiel, 4, seed=0, autoreset=False, **settings),
        Batch(goofspiel, 4, seed=0, **settings),
    )
    for action in range(limit or 3):
        out, expected = batch.step([action] * 4), restarting.step([action] * 4)
    assert np.array_equal(out.rewards, expected.rewards)
    assert out.rewards.any() == (flag == "terminated")

    batch = Batch.restore(batch.save())
    out = batch.step([99] * 4)
    assert getattr(out, flag).all()
    assert (out.to_move == OVER).all()
    assert not out.masks.any()
    assert not out.rewards.any()
    assert np.array_equal(out.observations, expected.last_observations)
    assert not getattr(batch.reset(), flag).any()
    assert states_of(batch) == states_of(restarting)


def test_the_extras_tell_of_the_actor_the_scores_and_the_end(goofspiel):
    batch = Batch(goofspiel.start().apply("prize 4"), 1, seed=0)
    extras = batch.new_extras()
    for action in (3, 0):
        batch.step([action], extras=extras)
    assert (extras.actors[0], extras.scores.tolist()) == (1, [[4, 0]])
    for action in (1, 1, 2):
        batch.step([action])
    end = batch.state(0).apply(2)
    batch.step([2], extras=extras)
    assert (extras.last_scores.tolist(), extras.scores.tolist()) == ([end.scores], [[0, 0]])
    assert extras.last_evaluations.tolist() == [end.returns]
    assert extras.actor_rewards[0] == end.returns[1] != 0


def test_blob_balls_evaluation_rewards_going_for_the_blob():
    game = tablerules.load("blob-ball")
    batch = Batch(game, 2, seed=0)
    batch.set([0, 1], [game.start().apply("move q1 e3"), game.start().apply("move j3 b1")])
    evaluations = np.zeros((2, 2), np.float32)
    batch.observe(extras=BatchExtras(evaluations=evaluations))
    assert 0.5 > evaluations[0, 0] > evaluations[1, 0] > -0.5
    assert evaluations.sum(axis=1) == pytest.approx([0, 0], abs=0.01)


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda batch, state: batch.reset([0, 3]), "slot must be from 0 to 2, not 3"),
        (lambda batch, state: batch.reset([True]), "must be 3, not 1"),
        (lambda batch, state: batch.reset([0.5]), "integers"),
        (lambda batch, state: batch.resample([0, 2**40]), "not one of the slots"),
        (lambda batch, state: batch.set([0, -1], state), "not -1"),
        (lambda batch, state: batch.set([0, 1], [state]), "1 states for 2 slots"),
        (lambda batch, state: batch.set([0, 1], [state, state.view(0)]), "a State, not .*View"),
        (
            lambda batch, state: batch.set([0, 1], [state, tablerules.load("blob-ball").start()]),
            "slot 1 is of another game",
        ),
        (lambda batch, state: batch.copy_slots([1, 9], [0, 1]), "not 9"),
        (lambda batch, state: batch.step([0] * 3, active=[0, 1, 2]), "a bool for each"),
        (lambda batch, state: batch.step([0] * 2, active=[True] * 3), "2 actions for 3"),
        (lambda batch, state: batch.observe(extras=BatchExtras(np.zeros(3))), "actors must be"),
        (lambda batch, state: Batch(state, 1, encoding="planes"), "'cells' or 'features'"),
    ],
)
def test_bad_steering_changes_nothing(goofspiel, attempt, words):
    batch = Batch(goofspiel, 3, seed=0)
    saved = batch.save()
    with pytest.raises((tablerules.BadArgumentError, TypeError), match=words):
        attempt(batch, goofspiel.start().play_out(Rng(1)))
    assert batch.save() == saved


@pytest.mark.parametrize(
    ("line", "change", "words"),
    [
        (0, {"autoreset": 0}, "true or false"),
        (2, {"next": -1}, "next must be"),
        (2, {"stopped": 2}, "stopped must be"),
        (2, {"stopped": 0}, "a slot stops only"),
    ],
)
def test_an_impossible_saved_batch_is_refused(goofspiel, line, change, words):
    lines = Batch(goofspiel, 1, seed=0, autoreset=False).save().splitlines()
    lines[line] = json.dumps(json.loads(lines[line]) | change)
    with pytest.raises(tablerules.BadSnapshotError, match=words):
        Batch.restore("\n".join(lines))
