import copy
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import tablerules
from tablerules.gymnasium import Env, VectorEnv


def first_legal(info):
    return info["action_mask"].argmax(axis=-1)


def deals(env, count=3, **first):
    """What the agent sees, and its seat, at each of some resets."""
    results = [env.reset(**first), *(env.reset() for _ in range(count - 1))]
    return [(seen.tolist(), np.asarray(info["seat"]).tolist()) for seen, info in results]


@pytest.mark.filterwarnings("error", "ignore:an illegal action")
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


@pytest.mark.parametrize("limit", [None, 2])
@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_it_plays_as_gymnasiums_own_vector_does(mode, limit):
    settings = {"cards": 4, "players": 3, "illegal": "lose", "max_episode_steps": limit}
    ours = gymnasium.make_vec("tablerules/goofspiel", 3, autoreset_mode=mode, **settings)
    theirs = SyncVectorEnv(
        [lambda: gymnasium.make("tablerules/goofspiel", **settings)] * 3, autoreset_mode=mode
    )
    seeds = [7, 2**70, 1]
    np.testing.assert_equal(ours.reset(seed=seeds), (first := theirs.reset(seed=seeds)))
    info, endings = first[1], 0
    for step in range(14):
        actions = first_legal(info)
        if step % 4 == 2 and limit is None:
            actions[1] = 0  # which it has bid, unless its episode is new
        (*got, info), (*expected, their_info) = ours.step(actions), theirs.step(actions)
        np.testing.assert_equal(got, [expected[0], expected[1].astype(np.float32), *expected[2:]])
        for key in ("action_mask", "seat", "_final_obs", "final_info", "_final_info"):
            assert data_equivalence(info.get(key), their_info.get(key), exact=True), key
        assert data_equivalence(info.get("final_obs"), their_info.get("final_obs"), exact=True)
        ended = got[2] | got[3]
        endings += ended.sum()
        if mode == AutoresetMode.DISABLED and ended.any():
            _, info = ours.reset(options={"reset_mask": ended})
            theirs.reset(options={"reset_mask": ended})
    assert endings >= 9


def test_a_seed_decides_the_first_seat_and_every_seat_has_its_share():
    env = Env("goofspiel", players=4)
    for seeds in (range(200), range(0, 20_000, 100)):
        seats = [env.reset(seed=seed)[1]["seat"] for seed in seeds]
        assert np.bincount(seats, minlength=4).min() > 30


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("count", [1, 2, 4, 6, 8])
def test_each_game_moves_the_agent_one_seat_on(count, players):
    envs = VectorEnv("goofspiel", count, cards=2, players=players, encoding="cells")
    seen, info = envs.reset(seed=3)
    first = info["seat"]
    assert np.ptp(np.bincount(first, minlength=players)) <= 1
    for episode in range(players + 1):
        assert info["seat"].tolist() == ((first + episode) % players).tolist()
        assert seen[:, 0].tolist() == info["seat"].tolist()
        assert envs.step(first_legal(info))[2].all()
        seen, *_, info = envs.step([0] * count)


def test_no_deal_comes_twice_among_the_games_of_near_seeds():
    envs = VectorEnv("turn-the-tide", 4)
    hands = [tuple(row) for seed in (1, 2) for seen, _ in deals(envs, 5, seed=seed) for row in seen]
    assert len(set(hands)) == len(hands)


@pytest.mark.parametrize("make", [Env, lambda name: VectorEnv(name, 2)], ids=["one", "vector"])
def test_np_random_decides_the_deals(make):
    fresh, used = make("turn-the-tide"), make("turn-the-tide")
    seeded = deals(used, seed=5)
    fresh.np_random, used.np_random = np.random.default_rng(5), np.random.default_rng(5)
    assert deals(fresh) == deals(used)
    used.reset(seed=5)
    used.np_random.random()
    assert deals(used, 1) != seeded[1:2]

    unseeded = make("turn-the-tide")
    assert deals(unseeded) == deals(used, seed=unseeded.np_random_seed)


def test_a_seed_with_a_mask_leaves_the_other_games_alone():
    envs, twin = VectorEnv("turn-the-tide", 2), VectorEnv("turn-the-tide", 2)
    before, _ = envs.reset(seed=1)
    seen, _ = envs.reset(seed=[8, 9], options={"reset_mask": np.array([False, True])})
    np.testing.assert_equal(seen, [before[0], Env("turn-the-tide").reset(seed=9)[0]])
    twin.reset(seed=1)
    np.testing.assert_equal(envs.reset(seed=[None, 4])[0][0], twin.reset()[0][0])


@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_a_truncated_episode_has_the_mask_of_the_decision_that_was_cut_off(goofspiel, mode):
    envs = VectorEnv(goofspiel, 2, turn_limit=1, autoreset_mode=mode)
    envs.reset(seed=1)
    *_, truncated, info = envs.step([0, 2])
    assert truncated.all()
    assert info.get("final_info", info)["action_mask"].tolist() == [[0, 1, 1, 1], [1, 1, 0, 1]]
    assert (info["action_mask"].dtype, envs.action_masks().dtype) == (np.int8, np.bool_)
    assert envs.action_space.contains(envs.action_space.sample(tuple(info["action_mask"])))


def test_an_episode_starts_at_a_state_that_reset_is_given(goofspiel):
    state = goofspiel.start().apply("prize 2").apply("bid 4").apply("bid 1").apply("prize 3")
    env = Env(goofspiel, seat=0, encoding="cells")
    seen, info = env.reset(seed=1, options={"state": state})
    assert seen.tolist() == state.observe(0, relative=True).tolist()
    assert info["action_mask"].tolist() == [1, 1, 1, 0]
    assert env.reset()[1]["action_mask"].all()
    with pytest.warns(UserWarning, match="ignores .'start'"):
        env.reset(options={"start": state})


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"seed": [1]}, "1 seeds for 2 games"),
        ({"seed": [1, -1]}, "from 0, not -1"),
        ({"options": {"reset_mask": np.array([0, 1])}}, "a bool for each"),
        ({"seed": 2, "options": {"state": tablerules.load("blob-ball").start()}}, "another game"),
    ],
)
def test_a_bad_reset_changes_nothing(arguments, words):
    envs = VectorEnv("turn-the-tide", 2)
    expected = deals(envs, seed=1)
    envs.reset(seed=1)
    with pytest.raises(tablerules.BadArgumentError, match=words):
        envs.reset(**arguments)
    assert deals(envs, 2) == expected[1:]


def test_a_forfeit_is_warned_of_by_default(goofspiel):
    env = Env(goofspiel)
    env.reset()
    env.step(0)
    with pytest.warns(UserWarning, match="forfeited .* info..action_mask") as caught:
        assert env.step(0)[1:3] == (-0.5, True)
    assert caught[0].filename == __file__


def test_frames_are_pixels_of_what_the_agent_sees():
    envs = VectorEnv("turn-the-tide", 2, render_mode="rgb_array")
    envs.reset(seed=1)
    first, second = envs.render()
    assert (first.dtype, first.shape[2], first.shape) == (np.uint8, 3, second.shape)
    assert (first != second).any()


def test_environments_that_release_1_1_pickled_go_on(goofspiel):
    old = pickle.loads(Path(__file__).with_name("gymnasium-1.1.pickle").read_bytes())
    env = Env(goofspiel, seat=1, turn_limit=3)
    env.reset(seed=5)
    env.step(0)
    np.testing.assert_equal(old["env"].step(1), env.step(1))
    assert deals(old["env"]) == deals(env)
    assert old["envs"].step([0] * 3)[4]["seat"].tolist() == [1, 0, 1]
    assert old["new"].reset()[1]["action_mask"].all()


def test_gymnasiums_wrappers_count_its_episodes():
    envs = gymnasium.make_vec("tablerules/goofspiel", 8, opponents="mcts:200", cards=5)
    envs = RecordEpisodeStatistics(envs)
    seen, info = envs.reset(seed=1)
    assert sorted(info["seat"]) == [0] * 4 + [1] * 4
    for _ in range(14):
        assert envs.observation_space.contains(seen)
        seen, *_, info = envs.step(info["action_mask"].argmax(axis=1))
    assert list(envs.length_queue) == [4] * 24
    assert np.mean(envs.return_queue) < 0


@pytest.mark.filterwarnings("error")
def test_an_illegal_action_loses_or_raises(goofspiel):
    lenient, strict = (VectorEnv(goofspiel, 2, illegal=way) for way in ("lose", "raise"))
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
        ({"max_episode_steps": 0}, "must be from 1"),
        ({"render_mode": "svg"}, "render_mode must be"),
    ],
)
def test_bad_settings_are_refused(goofspiel, settings, words):
    with pytest.raises(tablerules.BadArgumentError, match=words):
        VectorEnv(goofspiel, 2, **settings)
