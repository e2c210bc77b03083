import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import tablerules
from tablerules.gymnasium import Env, VectorEnv


@pytest.mark.filterwarnings("error")
def test_it_passes_gymnasiums_own_check(game):
    check_env(gymnasium.make(f"tablerules/{game.name}").unwrapped)


def test_an_episode_is_that_game_of_the_seed(game):
    env = Env(game, seat=1, encoding="cells", render_mode="ansi")
    env.reset(seed=6)
    seen, info = env.reset()
    record = tablerules.Simulation(game, seed=6).record(1)
    state = record.start
    for action in record.actions:
        if state.to_move == 1:
            assert np.array_equal(seen, state.observe(1, relative=True))
            assert np.flatnonzero(info["action_mask"]).tolist() == state.legal_actions()
            seen, reward, terminated, _, info = env.step(action)
        state = state.apply(action)
    assert (terminated, reward) == (True, pytest.approx(state.returns[1]))
    assert env.render() == str(state.view(1))


@pytest.mark.parametrize("turn_limit", [0, 2])
@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_it_restarts_as_gymnasiums_own_vector_does(goofspiel, mode, turn_limit):
    ours = VectorEnv(goofspiel, 1, turn_limit=turn_limit, autoreset_mode=mode)
    theirs = SyncVectorEnv([lambda: Env(goofspiel, turn_limit=turn_limit)], autoreset_mode=mode)
    (_, info), _ = ours.reset(seed=1), theirs.reset(seed=1)
    endings = 0
    for _ in range(12):
        actions = info["action_mask"].argmax(axis=1)
        (*got, info), (*expected, their_info) = ours.step(actions), theirs.step(actions)
        np.testing.assert_equal(got, expected)
        for key in ("action_mask", "seat", "_final_obs"):
            np.testing.assert_equal(info.get(key), their_info.get(key))
        if "final_obs" in their_info:
            assert np.array_equal(info["final_obs"][0], their_info["final_obs"][0])
        ended = got[2] | got[3]
        endings += ended.sum()
        if mode == AutoresetMode.DISABLED and ended.any():
            _, info = ours.reset(options={"reset_mask": ended})
            theirs.reset(options={"reset_mask": ended})
    assert endings >= 3


def test_gymnasiums_wrappers_count_its_episodes():
    envs = gymnasium.make_vec("tablerules/goofspiel", 8, opponents="mcts:200", cards=5)
    envs = RecordEpisodeStatistics(envs)
    seen, info = envs.reset(seed=1)
    assert info["seat"].tolist() == [0, 1] * 4
    for _ in range(14):
        assert envs.observation_space.contains(seen)
        seen, *_, info = envs.step(info["action_mask"].argmax(axis=1))
    assert list(envs.length_queue) == [4] * 24
    assert np.mean(envs.return_queue) < 0


def test_an_illegal_action_loses_or_raises(goofspiel):
    lenient, strict = VectorEnv(goofspiel, 2), VectorEnv(goofspiel, 2, illegal="raise")
    for envs in (lenient, strict):
        envs.reset(seed=1)
        envs.step([0, 0])
        with pytest.raises(tablerules.BadArgumentError, match=r"game 0: 4 is not in Discrete\(4\)"):
            envs.step([4, 1])
    _, rewards, terminated, _, info = lenient.step([1, 0])
    assert rewards.tolist() == [0, -0.5]
    assert terminated.tolist() == info["illegal_action"].tolist() == [False, True]
    assert lenient.step([2, 0])[4]["action_mask"][1].all()  # a new hand
    with pytest.raises(tablerules.IllegalMoveError, match=r"game 1 .* you bid your 1"):
        strict.step([1, 0])
    assert strict.step([1, 1])[4]["action_mask"].sum() == 4


def test_unseeded_copies_deal_apart():
    env = Env("turn-the-tide")
    assert len({copy.deepcopy(env).reset()[0].tobytes() for _ in range(3)}) == 3


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"opponents": ["random", "random"]}, "2 opponents for 1 other"),
        ({"opponents": "agent"}, "must be bots"),
        ({"opponents": "clever"}, "no bot"),
        ({"seat": 2}, "from 0 to 1"),
        ({"cards": 3}, "only with a game's name"),
    ],
)
def test_bad_settings_are_refused(goofspiel, settings, words):
    with pytest.raises(tablerules.BadArgumentError, match=words):
        VectorEnv(goofspiel, 2, **settings)
