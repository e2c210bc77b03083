"""Policies and networks in a batch's seats, and against a Gymnasium environment."""

import pickle
import subprocess
import sys

import numpy as np
import pytest

import tablerules as tr
from tablerules import Batch, Policy
from tablerules.gymnasium import Env, VectorEnv


def fickle(features, masks):
    """Its choice hangs on every feature, and on no other row."""
    marks = np.sin(features.astype(float).sum(axis=1, keepdims=True) + np.arange(masks.shape[1]))
    return np.where(masks, marks, -2).argmax(axis=1)


def highest(features, masks):
    return (masks * np.arange(1, masks.shape[1] + 1)).argmax(axis=1)


def even(features, masks):
    return masks, np.zeros(len(masks))


def network_for(game, seed):
    coding, rng = tr.Encoding(game), np.random.default_rng(seed)
    shapes = (8, coding.feature_size), (coding.action_count + 1, 8)
    return tr.DenseNetwork(game, [(rng.normal(size=it), np.zeros(it[0])) for it in shapes])


def play(batch, steps):
    """All that the agent is shown, as lists."""
    shown = [batch.observe()]
    for _ in range(steps):
        shown.append(batch.step(shown[-1].masks.argmax(axis=1)))
    return [[array.tolist() for array in out] for out in shown]


def expect_the_simulations_game(game, others, encoding, number=1, steps=25):
    """With the agent playing as `highest`, a rotated slot goes through that game of the seed."""
    coding, agent = tr.Encoding(game), number % game.players
    record = tr.Simulation(game, 7, [Policy(highest), *others], rotate=True).record(number)
    batch = Batch(game, 2, seed=7, seats=["agent", *others], rotate=True, encoding=encoding)
    state, out, active = record.start, batch.observe(), np.arange(2) == number
    for action in record.actions:
        if state.to_move == agent:
            assert (batch.state(number), out.to_move[number]) == (state, agent)
            given = action if encoding == "cells" else coding.compact(state.view(agent), action)
            out = batch.step([given, given], active=active)
            if (steps := steps - 1) == 0:
                return
        state = state.apply(action)
    assert out.terminated.tolist() == active.tolist()
    assert out.rewards[number].tolist() == pytest.approx(state.returns)


@pytest.mark.parametrize("encoding", ["cells", "features"])
def test_a_policy_plays_as_it_does_in_a_simulation(game, encoding):
    short = tr.load(game.name, **({"max_turns": 12} if "max-turns" in game.options else {}))
    others = [Policy(fickle), "normal", Policy(highest)][: game.players - 1]
    expect_the_simulations_game(short, others, encoding)


def test_a_network_and_a_skill_play_as_they_do_in_a_simulation():
    game = tr.load("turn-the-tide", rounds=1)
    tr.add_bot("rival", network_for(game, 1))
    expect_the_simulations_game(game, ["rival", "rival:5", "skill:40"], "features")


def test_a_searching_policy_has_its_seats_recall_and_luck(monkeypatch):
    game, recalled = tr.load("jelly-monster-lab", players=2), []

    def search(views, *arguments, recalls, **settings):
        recalled.append(recalls[0])
        return tr.GuidedSearch(views, *arguments, recalls=recalls, **settings)

    def first_slot(slots):
        seats = ["agent", Policy.searching(even, 4, temperature=1)]
        batch = Batch(game, slots, seed=1, seats=seats, encoding="features")
        play(batch, 8)
        return batch.state(0)

    assert first_slot(1) == first_slot(3)
    monkeypatch.setattr("tablerules._policy.GuidedSearch", search)
    first_slot(1)
    assert {recall.viewer for recall in recalled} == {1}
    assert len(recalled[-1].events) > len(recalled[0].events) > 0


def test_a_policy_is_asked_about_all_its_decisions_at_once_and_no_others(goofspiel):
    rows = []

    def counting(features, masks):
        rows.append(len(masks))
        assert (features[:, tr.Encoding(goofspiel).layout["bid"].offset :][:, :4] == 0).all()
        return masks.argmax(axis=1)

    play(Batch(goofspiel, 50, seats=["agent", Policy(counting)], encoding="features"), 2)
    assert rows == [50, 50]


@pytest.mark.parametrize("autoreset", [True, False])
def test_threads_and_fixed_rows_change_nothing(goofspiel, autoreset):
    shapes = set()

    def noting(features, masks):
        shapes.add((len(features), len(masks), masks.any(axis=1).all()))
        return fickle(features, masks)

    plan = {"seed": 1, "rotate": True, "encoding": "features", "autoreset": autoreset}
    plain = Batch(goofspiel, 11, seats=["agent", Policy(fickle)], **plan)
    fixed = Batch(goofspiel, 11, seats=["agent", Policy(noting, rows=4)], threads=3, **plan)
    assert play(fixed, 9) == play(plain, 9)
    assert shapes == {(4, 4, True)}


def test_fixed_rows_hold_in_simulations_and_searches(goofspiel):
    rows = set()

    def noted(function):
        return lambda features, masks: (rows.add(len(masks)), function(features, masks))[1]

    def report(wrap, **settings):
        searching = Policy.searching(wrap(even), 5, name="b", **settings)
        bots = [Policy(wrap(fickle), name="a", **settings), searching]
        return tr.simulate(goofspiel, 21, bots=bots, seed=1, rotate=True)

    assert report(noted, rows=8) == report(lambda function: function)
    assert rows == {8}


def test_bad_rows_are_named(goofspiel):
    with pytest.raises(tr.BadArgumentError, match="rows must be 1 or more, not 0"):
        Policy(fickle, rows=0)
    with pytest.raises(tr.BadArgumentError, match="each of its 8 rows"):
        tr.simulate(goofspiel, 1, bots=Policy(lambda features, masks: [0], rows=8))


@pytest.mark.parametrize("encoding", ["cells", "features"])
@pytest.mark.parametrize(
    ("function", "kind", "cause"),
    [
        (lambda features, masks: [0, 9], tr.IllegalMoveError, "the bot faulty: .*from 0 to 3"),
        (lambda features, masks: [0], tr.BadArgumentError, "faulty must give an integer"),
        (lambda features, masks: 1 / 0, ZeroDivisionError, "by zero"),
    ],
)
def test_a_policy_that_fails_leaves_the_step_undone(goofspiel, encoding, function, kind, cause):
    batch = Batch(goofspiel, 2, seats=["agent", Policy(function, name="faulty")], encoding=encoding)
    before = batch.save()
    with pytest.raises(kind, match=cause):
        batch.step([0, 1])
    assert batch.save() == before


def test_the_turn_limit_counts_the_agents_actions_alone(goofspiel):
    batch = Batch(goofspiel, 1, seats=[Policy(fickle), "agent"], turn_limit=2)
    assert [batch.step([action]).truncated[0] for action in (0, 1, 0, 1)] == [0, 1, 0, 1]


def test_steering_plays_the_policy_on(goofspiel):
    batch = Batch(goofspiel, 3, seats=[Policy(fickle), "agent"])
    batch.set([0, 2], goofspiel.start())
    batch.resample()
    batch.copy_slots(0, 1)
    assert batch.observe().to_move.tolist() == batch.reset().to_move.tolist() == [1, 1, 1]


def test_a_saved_batch_needs_its_policies_and_a_pickle_has_them(goofspiel):
    policy = Policy(fickle, rows=2)
    batch = Batch(goofspiel, 3, seats=["agent", policy], rotate=True, encoding="features")
    play(batch, 2)
    with pytest.raises(tr.BadArgumentError, match="agent,own:1 need 1 of the policies, not 0"):
        Batch.restore(batch.save())
    twins = Batch.restore(batch.save(), policies=[policy]), pickle.loads(pickle.dumps(batch))
    assert play(twins[0], 6) == play(twins[1], 6) == play(batch.clone(), 6) == play(batch, 6)


def test_a_seat_takes_no_other_function(goofspiel):
    with pytest.raises(TypeError, match="a name or a Policy"):
        Batch(goofspiel, 1, seats=["agent", fickle])


def test_two_checkpoints_of_one_name_never_mix(goofspiel):
    old, new = network_for(goofspiel, 1), network_for(goofspiel, 2)
    tr.add_bot("latest", old)
    batch = Batch(goofspiel, 8, seed=1, seats="agent,latest")
    saved, pickled, expected = batch.save(), pickle.dumps(batch), play(batch.clone(), 5)
    assert old.hash in saved

    tr.add_bot("latest", new)
    with pytest.raises(tr.Error, match="another network"):
        Batch.restore(saved)
    assert play(pickle.loads(pickled), 5) == expected
    assert play(pickle.loads(pickle.dumps(batch)), 5) == play(batch, 5) == expected
    assert new.hash in Batch(goofspiel, 8, seed=1, seats="agent,latest").save()

    elsewhere = "import pickle, sys; print(pickle.load(sys.stdin.buffer).save(), end='')"
    assert (
        subprocess.check_output([sys.executable, "-c", elsewhere], input=pickled) == saved.encode()
    )


@pytest.mark.parametrize("encoding", ["cells", "features"])
@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_a_policy_opposes_an_environment_as_the_same_network_by_name_does(encoding, mode):
    game = tr.load("blob-ball", width=5, length=5, max_turns=4)
    coding = tr.Encoding(game)
    rising = np.arange(coding.action_count + 1)  # so that it plays as `highest`
    tr.add_bot("top", tr.DenseNetwork(game, [(np.zeros((316, coding.feature_size)), rising)]))
    by_name = "top" if encoding == "features" else Policy(highest, rows=2)

    def run(opponent):
        envs = VectorEnv(game, 3, opponent, encoding=encoding, autoreset_mode=mode)
        _, info = envs.reset(seed=5)
        results = []
        for _ in range(30):
            envs = pickle.loads(pickle.dumps(envs))
            *result, info = envs.step(info["action_mask"].argmax(axis=1))
            results.append([array.tolist() for array in (*result, info["seat"])])
        assert any(any(terminated) for _, _, terminated, _, _ in results)
        return results

    assert run(Policy(highest)) == run(by_name)


def test_an_environment_takes_a_policy_for_each_other_seat():
    env = Env("turn-the-tide", [Policy(fickle), "easy", Policy.searching(even, 2)], rounds=1)
    (_, info), over = env.reset(seed=1), False
    while not over:
        assert env.unwrapped._one._episodes.batch.state(0).to_move == info["seat"]
        _, _, over, _, info = env.step(info["action_mask"].argmax())
