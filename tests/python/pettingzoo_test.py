import copy

import numpy as np
import pytest
from pettingzoo.test import api_test as check_api
from pettingzoo.test import parallel_api_test as check_parallel_api
from pettingzoo.test import seed_test as check_seeds
from pettingzoo.test.state_test import test_state as check_state
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import tablerules
from tablerules.pettingzoo import env, parallel_env

# PettingZoo advises against dict observations, except in a list of its own games.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


def test_it_passes_pettingzoos_own_tests(game):
    check_api(env(game.name), num_cycles=100)
    check_seeds(lambda: env(game.name), num_cycles=20)


def test_an_episode_is_that_game_of_the_seed(game):
    table = env(game.name, relative=True, render_mode="ansi")
    table.reset(seed=6)
    table.reset()
    record = tablerules.Simulation(game, seed=6).record(1)
    for action in record.actions:
        if action < game.facts.player_ids:
            seen, reward, *_ = table.last()
            assert table.observation_space(table.agent_selection).contains(seen)
            assert (seen["action_mask"][action], reward) == (1, 0)
            table.step(action)
    assert table.render() == str(record.end.view(tablerules.SPECTATOR))

    rewards = {}
    for agent in table.agent_iter():
        rewards[agent] = table.last()[1]
        table.step(None)
    assert [rewards[agent] for agent in table.possible_agents] == record.end.returns


def test_an_illegal_action_changes_nothing():
    table = env("goofspiel", cards=3)
    table.reset(seed=1)
    table.step(0)
    table.step(1)
    before = table.last()[0]["observation"]
    with pytest.raises(tablerules.IllegalMoveError, match="you bid your 1"):
        table.step(0)
    assert np.array_equal(table.last()[0]["observation"], before)
    assert not table.observe("player_1")["action_mask"].any()


def first_deal(table):
    table.reset()
    return table.unwrapped.position


@pytest.mark.parametrize("make", [env, parallel_env])
def test_copies_deal_alike_only_if_they_were_seeded(make):
    table = make("turn-the-tide")
    table.reset()
    assert len({first_deal(copy.deepcopy(table)) for _ in range(3)}) == 3
    table.reset(seed=1)
    assert len({first_deal(copy.deepcopy(table)) for _ in range(3)}) == 1


@pytest.mark.parametrize("cut", [["player_0", "player_1", "player_2"], ["player_2"]])
def test_a_wrappers_truncation_ends_the_episode(cut):
    table = env("goofspiel", players=3)
    table.reset(seed=1)
    table.step(0)
    table.unwrapped.truncations.update(dict.fromkeys(cut, True))
    retired = []
    for agent in table.agent_iter(10):
        _, _, terminated, truncated, _ = table.last()
        assert not terminated
        retired += [agent] * truncated
        table.step(None if truncated else 0)
    assert (sorted(retired), table.agents) == (table.possible_agents, [])


def test_a_wrapper_may_end_the_episode_at_an_illegal_action():
    check_state(TerminateIllegalWrapper(env("turn-the-tide"), illegal_reward=-1), num_cycles=5)


def test_the_parallel_api_passes_pettingzoos_own_tests(game):
    check_parallel_api(parallel_env(game.name), num_cycles=100)


def test_a_parallel_episode_is_that_game_of_the_seed(game):
    table, record = parallel_env(game.name), tablerules.Simulation(game, seed=6).record(0)
    actions = iter(action for action in record.actions if action < game.facts.player_ids)
    seen, _ = table.reset(seed=6)
    while table.agents:
        acting = [agent for agent in table.agents if seen[agent]["action_mask"].any()]
        seen, rewards, terminations, _, _ = table.step({agent: next(actions) for agent in acting})
    assert table.position == record.end
    assert list(rewards.values()) == record.end.returns
    assert all(terminations.values())
    assert table.state_space.contains(table.state())


def test_a_round_of_bids_is_one_step_or_none():
    table = parallel_env("goofspiel", cards=3)
    table.reset(seed=1)
    table.step({"player_0": 2, "player_1": 0})
    before = table.state()
    assert table.position.scores[0] > 0
    for actions, words in [
        ({"player_0": 1, "player_1": 0}, "you bid your 1"),
        ({"player_0": 1}, "player_1 must act"),
        ({"player_0": 1, "player_1": 1, "player_2": 1}, "no agent 'player_2'"),
    ]:
        with pytest.raises(tablerules.Error, match=words):
            table.step(actions)
        assert np.array_equal(table.state(), before)


def test_frames_are_pixels_of_one_size(game):
    table = env(game.name, render_mode="rgb_array")
    table.reset(seed=1)
    first = table.render()
    table.step(int(table.last()[0]["action_mask"].argmax()))
    second = table.render()
    assert (first.dtype, first.shape[2], first.shape) == ("uint8", 3, second.shape)
    assert (first != second).any()


@pytest.mark.parametrize("make", [env, parallel_env])
def test_an_unseeded_episode_tells_its_seed(make):
    table = make("turn-the-tide")
    table.reset()
    deal = first_deal(table)
    table.reset(seed=table.unwrapped.last_seed)
    assert table.unwrapped.position == deal


@pytest.mark.parametrize("make", [env, parallel_env])
def test_an_episode_starts_at_a_state_that_reset_is_given(make, goofspiel):
    table, state = make("goofspiel", cards=4), goofspiel.start().apply("prize 2").apply("bid 4")
    table.reset(options={"state": state})
    with pytest.raises(tablerules.BadArgumentError, match="another game"):
        table.reset(options={"state": tablerules.load("goofspiel").start()})
    assert table.unwrapped.position == state


def test_max_cycles_truncates_and_leaves_the_true_masks():
    table = env("goofspiel", cards=4, max_cycles=2)
    table.reset(seed=1)
    for action in (0, 0, 1, 1):
        assert not table.last()[3]
        table.step(action)
    seen, _, terminated, truncated, _ = table.last()
    assert (seen["action_mask"].tolist(), terminated, truncated) == ([0, 0, 1, 1], False, True)

    table = parallel_env("goofspiel", cards=4, max_cycles=1)
    table.reset(seed=1)
    seen, _, _, truncations, _ = table.step({"player_0": 0, "player_1": 3})
    assert seen["player_1"]["action_mask"].tolist() == [1, 1, 1, 0]
    assert (all(truncations.values()), table.agents) == (True, [])
