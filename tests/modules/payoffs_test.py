"""A game that is played for points keeps them through batches and every adapter."""

import gymnasium
import pyspiel
import pytest

import tablerules
import tablerules.gymnasium
from tablerules import openspiel, pettingzoo


@pytest.fixture
def hearts(modules):
    tablerules.load_module(modules["hearts"])
    return tablerules.load("hearts")


def test_openspiel_is_told_the_kind_and_the_range(hearts):
    game = pyspiel.load_game(openspiel.short_name(hearts.name))
    assert hearts.facts.payoff_kind == "general"
    assert game.get_type().utility == pyspiel.GameType.Utility.GENERAL_SUM
    assert (game.min_utility(), game.max_utility(), game.utility_sum()) == (0, 26, None)


def test_a_batch_and_pettingzoo_pay_the_points(hearts):
    batch = tablerules.Batch(hearts, 1, seed=1, encoding="features", autoreset=False)
    out = batch.observe()
    while not out.terminated[0]:
        out = batch.step(out.masks.argmax(axis=1))
    assert out.rewards[0].tolist() == batch.state(0).returns
    assert out.rewards.max() > 1

    table, paid = pettingzoo.Env(hearts), {}
    table.reset(seed=1)
    for agent in table.agent_iter():
        seen, paid[agent], terminated, _, _ = table.last()
        table.step(None if terminated else seen["action_mask"].argmax())
    assert [paid[agent] for agent in table.possible_agents] == table.position.returns


def test_gymnasium_pays_the_points(hearts):
    envs = gymnasium.make_vec(f"tablerules/{hearts.name}", 8)
    (_, info), rewards = envs.reset(seed=1), []
    for _ in range(50):
        _, paid, _, _, info = envs.step(info["action_mask"].argmax(axis=1))
        rewards.extend(paid)
    assert 1 < max(rewards) <= hearts.facts.max_payoff
