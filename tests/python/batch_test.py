"""Batches from Python. What a step does is tested in tests/runtime/batch_test.cpp."""

import copy
import pickle

import numpy as np
import pytest

import tablerules
from tablerules import Batch


def first_legal(out):
    return out.masks.argmax(axis=1)


def test_the_arrays_show_each_slots_state(game):
    batch = Batch(game, 6, seed=2, relative=True, threads=2)
    out = batch.observe()
    for _ in range(20):
        out = batch.step(first_legal(out))
    for slot in range(len(batch)):
        state = batch.state(slot)
        assert out.to_move[slot] == state.to_move
        assert np.flatnonzero(out.masks[slot]).tolist() == state.legal_actions()
        assert np.array_equal(out.observations[slot], state.observe(state.to_move, relative=True))


def test_an_ending_gives_rewards_and_the_next_game(goofspiel):
    batch = Batch(goofspiel.start().apply("prize 4"), 2, seed=0)
    for actions in ([3, 0], [0, 0], [1, 1], [1, 1], [2, 2]):
        assert not batch.step(actions).terminated.any()
    end = batch.state(0).apply(2)
    out = batch.step([2, 2])
    assert out.terminated.all()
    assert not out.truncated.any()
    assert out.rewards.tolist() == [end.returns, [0, 0]]
    assert any(end.returns)
    assert np.array_equal(out.last_observations[0], end.observe(1))
    assert [batch.game_number(0), batch.game_number(1)] == [2, 3]


def test_an_unseeded_batch_takes_a_fresh_seed_and_tells_it():
    game = tablerules.load("turn-the-tide")
    batch = Batch(game, 2)
    assert len({batch.state(0), Batch(game, 2).state(0), Batch(game, 2, seed=0).state(0)}) == 3
    assert Batch(game, 2, seed=batch.seed).save() == batch.save()
    twins = batch.clone(), Batch.restore(batch.save()), pickle.loads(pickle.dumps(batch))
    assert [twin.seed for twin in twins] == [batch.seed] * 3


def test_the_turn_limit_truncates(goofspiel):
    batch = Batch(goofspiel, 3, seed=0, seats="agent,random", turn_limit=1)
    out = batch.step([0, 1, 2], extras=(extras := batch.new_extras()))
    assert extras.last_masks.tolist() == [[0, 1, 1, 1], [1, 0, 1, 1], [1, 1, 0, 1]]
    assert out.truncated.all()
    assert not out.terminated.any()


def test_a_step_writes_into_the_callers_own_memory(goofspiel):
    batch = Batch(goofspiel, 3, seed=0, seats=["agent", "random"])
    rollout = np.zeros((2, 3, 4), np.int8)
    batch.step([0, 1, 2], out=batch.new_arrays()._replace(masks=rollout[1]))
    assert rollout[1].tolist() == [[0, 1, 1, 1], [1, 0, 1, 1], [1, 1, 0, 1]]
    assert not rollout[0].any()


@pytest.mark.parametrize(
    "rewards",
    [
        np.zeros((3, 2), np.float64),
        np.zeros((2, 2), np.float32),
        np.zeros((3, 4), np.float32)[:, ::2],
        np.frombuffer(bytes(24), np.float32).reshape(3, 2),
        [[0.0, 0.0]] * 3,
    ],
    ids=["type", "shape", "strided", "read-only", "list"],
)
def test_an_array_that_would_need_a_copy_is_refused(goofspiel, rewards):
    batch = Batch(goofspiel, 3, seed=0)
    with pytest.raises(tablerules.BadArgumentError, match="rewards must be"):
        batch.observe(batch.new_arrays()._replace(rewards=rewards))


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        ([0, 77, 0], "game 1 of the batch"),
        ([0, 0, 2**32], "game 2 of the batch"),
        ([0, 0], "2 actions for 3 games"),
        ([0.0, 0.0, 0.0], "integers"),
    ],
)
def test_a_bad_step_changes_nothing(goofspiel, actions, words):
    batch = Batch(goofspiel, 3, seed=0)
    saved = batch.save()
    with pytest.raises(tablerules.Error, match=words):
        batch.step(actions)
    assert batch.save() == saved


def test_copies_go_on_alike_and_apart(game):
    batch = Batch(game, 4, seed=9, seats=["agent"] + ["random"] * (game.players - 1), rotate=True)
    actions = first_legal(batch.step(first_legal(batch.observe())))
    copies = [copy.copy(batch), copy.deepcopy(batch), pickle.loads(pickle.dumps(batch))]
    copies.append(Batch.restore(batch.save(), threads=3))
    expected = batch.step(actions)
    for twin in copies:
        assert twin.save() != batch.save()
        assert np.array_equal(twin.step(actions).observations, expected.observations)
        assert twin.save() == batch.save()
