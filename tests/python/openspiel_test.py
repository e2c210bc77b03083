import copy
import json
import pickle
import random
import tracemalloc

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import (
    cfr,
    evaluate_bots,
    exploitability,
    generate_playthrough,
    get_all_states,
    ismcts,
    mcts,
)
from open_spiel.python.observation import make_observation
from shimmy.openspiel_compatibility import OpenSpielCompatibilityV0

import tablerules
from tablerules.openspiel import short_name


def load(name, **options):
    return pyspiel.load_game(short_name(name), options)


def after(game, *texts):
    state = game.new_initial_state()
    for text in texts:
        state.apply_action(state.string_to_action(text))
    return state


def test_it_passes_openspiels_own_test(game):
    pyspiel.random_sim_test(load(game.name), num_sims=1, serialize=True, verbose=False)


def test_games_and_states_pickle(game):
    theirs = load(game.name)
    state = theirs.new_initial_state()
    for _ in range(3):
        state.apply_action(state.legal_actions()[-1])
    twin = pickle.loads(pickle.dumps(state, protocol=0))
    assert (twin.position, twin.history()) == (state.position, state.history())
    assert twin.information_state_string(0) == state.information_state_string(0)
    assert twin.resample_from_infostate(0, random.random).position.view(0) == state.position.view(0)
    assert pickle.loads(pickle.dumps(theirs)).rules == pyspiel.load_game(str(theirs)).rules == game


def test_the_information_state_recalls_order_and_hides_secrets():
    game = load("goofspiel", cards=4)
    one, two = ("prize 1", "bid 1", "bid 1"), ("prize 2", "bid 2", "bid 2")
    a, b = after(game, *one, *two), after(game, *two, *one)
    assert a.observation_string(0) == b.observation_string(0)
    assert a.information_state_string(0) != b.information_state_string(0)

    a, b = after(game, "prize 1", "bid 1"), after(game, "prize 1", "bid 2")
    assert a.information_state_string(1) == b.information_state_string(1)
    assert a.information_state_string(0) != b.information_state_string(0)


@pytest.mark.parametrize(("players", "cards"), [(2, 13), (4, 6)])
def test_our_goofspiel_and_theirs_agree_step_for_step(players, cards):
    our_game = load("goofspiel", players=players, cards=cards)
    their_game = pyspiel.load_game("goofspiel", {"players": players, "num_cards": cards})
    scoring = pyspiel.load_game(
        "goofspiel", {"players": players, "num_cards": cards, "returns_type": "total_points"}
    )
    rng = random.Random(1)
    for _ in range(50):
        ours, theirs, points = (g.new_initial_state() for g in (our_game, their_game, scoring))
        while not theirs.is_terminal():
            if theirs.is_chance_node():
                assert dict(ours.chance_outcomes()) == pytest.approx(dict(theirs.chance_outcomes()))
                prize = rng.choice(theirs.legal_actions())
                for state in (ours, theirs, points):
                    state.apply_action(prize)
                continue
            bids = []
            for seat in range(players):
                assert ours.current_player() == seat
                assert ours.legal_actions() == theirs.legal_actions(seat)
                bids.append(rng.choice(ours.legal_actions()))
                ours.apply_action(bids[-1])
            theirs.apply_actions(bids)
            points.apply_actions(bids)
        assert ours.is_terminal()
        assert ours.position.scores == points.returns()
        assert np.array_equal(np.array(ours.returns()) > 0, np.array(theirs.returns()) > 0)


def mcts_bot(game, simulations):
    rng = np.random.RandomState(2)
    return mcts.MCTSBot(
        game, 0.7, simulations, mcts.RandomRolloutEvaluator(1, rng), random_state=rng
    )


def test_mcts_plays_a_whole_game_of_blob_ball():
    game = load("blob-ball", max_turns=6)
    bots = [mcts_bot(game, 20), mcts_bot(game, 20)]
    state = game.new_initial_state()
    evaluate_bots.evaluate_bots(state, bots, np.random.RandomState(1))
    assert state.position.is_over


def test_mcts_finds_the_goal_that_wins_at_blob_ball():
    game = load("blob-ball")
    first_chance_id = game.rules.facts.player_ids
    records = map(tablerules.Simulation(game.rules, bots="mcts:30,random").record, range(20))
    won = next(r for r in records if r.end.winners == [0] and r.actions[-1] < first_chance_id)
    state = game.new_initial_state()
    for action in won.actions[:-1]:
        state.apply_action(action - first_chance_id if state.is_chance_node() else action)
    assert len(state.legal_actions()) > 10
    state.apply_action(mcts_bot(game, 300).step(state))
    assert state.returns() == [0.5, -0.5]


def test_is_mcts_plays_a_whole_game_of_turn_the_tide():
    game = load("turn-the-tide", players=3)
    rng = np.random.RandomState(2)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 0.7, 10, random_state=rng)
    state = game.new_initial_state()
    while not state.is_terminal():
        ours = state.current_player() == 0
        state.apply_action(bot.step(state) if ours else rng.choice(state.legal_actions()))
    assert state.position.winners


def test_resampling_changes_the_secrets_and_not_the_information_state():
    state = load("turn-the-tide").new_initial_state()
    while state.current_player() != 1:
        state.apply_action(state.legal_actions()[0])
    worlds = [state.resample_from_infostate(1, random.Random(n).random) for n in range(5)]
    assert len({world.position for world in worlds}) == 5
    told = {world.information_state_string(1) for world in worlds}
    assert told == {state.information_state_string(1)}


def test_cfr_solves_three_card_goofspiel():
    game = load("goofspiel", cards=3)
    solver = cfr.CFRSolver(game)
    assert exploitability.exploitability(game, solver.average_policy()) > 0.2
    for _ in range(100):
        solver.evaluate_and_update_policy()
    assert exploitability.exploitability(game, solver.average_policy()) < 0.02


def played(game, seed, steps=10**9):
    rng, state = random.Random(seed), game.new_initial_state()
    while not state.is_terminal() and state.move_number() < steps:
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def test_goofspiels_tensor_tells_apart_just_what_its_string_does():
    game = load("goofspiel", cards=3)
    assert game.get_type().provides_information_state_tensor
    states = get_all_states.get_all_states(game, to_string=lambda state: state.history_str())
    for player in (0, 1):
        pairs = {
            (state.information_state_string(player), tuple(state.information_state_tensor(player)))
            for state in states.values()
        }
        strings, tensors = map(set, zip(*pairs, strict=True))
        assert len(strings) == len(tensors) == len(pairs) > 100
        assert {len(tensor) for tensor in tensors} == {game.information_state_tensor_size()}
        assert (np.min(list(tensors)), np.max(list(tensors))) == (0, 1)


def test_the_largest_goofspiel_keeps_its_tensor_through_resampling():
    state = played(load("goofspiel", players=5), seed=1, steps=9)
    world = pickle.loads(pickle.dumps(state.resample_from_infostate(2, random.Random(1).random)))
    assert world.position != state.position
    assert world.information_state_tensor(2) == state.information_state_tensor(2)


@pytest.mark.parametrize("name", ["blob-ball", "turn-the-tide"])
def test_a_long_game_says_that_it_has_no_information_state_tensor(name):
    game = load(name)
    assert not game.get_type().provides_information_state_tensor
    for ask in (
        game.information_state_tensor_shape,
        game.information_state_tensor_size,
        lambda: game.new_initial_state().information_state_tensor(0),
    ):
        with pytest.raises(pyspiel.SpielError, match="use the observation tensor"):
            ask()


def test_an_unsupported_observer_is_none():
    game, whose = load("goofspiel"), pyspiel.PrivateInfoType
    for kind in (
        pyspiel.IIGObservationType(perfect_recall=False, private_info=whose.ALL_PLAYERS),
        pyspiel.IIGObservationType(perfect_recall=True, public_info=False),
    ):
        assert make_observation(game, kind) is None
        assert game.make_observer(kind, {}) is None


def test_the_private_observer_has_only_the_players_secrets():
    game = load("goofspiel")
    kind = pyspiel.IIGObservationType(perfect_recall=False, public_info=False)
    state, observer = after(game, "prize 1", "bid 2"), make_observation(game, kind)
    bidder, other = (json.loads(observer.string_from(state, seat)) for seat in (0, 1))
    assert (bidder.keys(), bidder["bid"], other) == ({"hands", "bid"}, 2, {})


@pytest.mark.parametrize(
    "game_string",
    ["tablerules_goofspiel(cards=4)", "tablerules_blob_ball(max_turns=2)"],
)
def test_openspiel_writes_a_playthrough(game_string):
    assert "IsTerminal() = True" in generate_playthrough.playthrough(game_string, None, seed=1)


def test_a_game_of_nothing_but_wars_stays_within_the_declared_lengths():
    game = load("blob-ball")
    snapshot = game.new_initial_state().to_dict()
    for team in snapshot["state"]["teams"]:
        team.update(dict.fromkeys(team, snapshot["state"]["blob"]))
    state, rng = game.new_initial_state(snapshot), random.Random(1)
    lift, end = game.rules.parse_action("lift"), game.rules.parse_action("end")
    while not state.is_terminal():
        legal = state.legal_actions()
        state.apply_action(
            rng.choice(legal) if state.is_chance_node() else lift if lift in legal else end
        )
    chance_steps = sum(step.player == pyspiel.PlayerId.CHANCE for step in state.full_history())
    assert game.rules.facts.max_player_steps < chance_steps < game.max_chance_nodes_in_history()
    assert state.move_number() < game.max_game_length() <= game.max_history_length()


@pytest.mark.parametrize(
    ("name", "options"),
    [("goofspiel", {}), ("turn-the-tide", {"players": 3}), ("blob-ball", {"max_turns": 2})],
)
def test_shimmy_finishes_its_games(name, options):
    table = OpenSpielCompatibilityV0(game_name=short_name(name), config=options)
    table.reset(seed=1)
    for _ in table.agent_iter():
        _, _, terminated, truncated, info = table.last()
        assert not truncated
        table.step(None if terminated else info["action_mask"].argmax())
    assert table.game_state.is_terminal()


def test_a_states_memory_grows_in_line_with_its_game():
    def bytes_after(steps):
        rng, state = random.Random(1), load("blob-ball").new_initial_state()
        tracemalloc.start()
        for _ in range(steps):
            state.apply_action(rng.choice(state.legal_actions()))
            state.information_state_string(0)
        size, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return size

    assert bytes_after(400) < 5 * bytes_after(100)


def test_without_secrets_resampling_is_a_clone():
    state = played(load("blob-ball"), seed=1, steps=5)
    world = state.resample_from_infostate(0, random.random)
    assert world.history() == state.history()
    assert world.information_state_string(1) == state.information_state_string(1)


def everything_about(state):
    return (
        state.position,
        state.history(),
        state.history_str(),
        [(step.player, step.action) for step in state.full_history()],
        state.move_number(),
        state.is_initial_state(),
        state.is_initial_non_chance_state(),
        state.information_state_string(0),
    )


def test_undo_goes_back_and_the_game_goes_on(game):
    theirs = load(game.name)
    state = played(theirs, seed=1, steps=6)
    steps = state.full_history()
    with pytest.raises(tablerules.BadArgumentError, match="the last player and action"):
        state.undo_action(steps[-1].player, steps[-1].action + 1)
    for left in reversed(range(6)):
        state.undo_action(steps[left].player, steps[left].action)
        expected = everything_about(played(theirs, seed=1, steps=left))
        twins = state.clone(), copy.deepcopy(state), theirs.deserialize_state(state.serialize())
        assert [everything_about(each) for each in (state, *twins)] == [expected] * 4
    with pytest.raises(tablerules.BadArgumentError, match="no step to undo"):
        state.undo_action(0, 0)
    state.apply_action(steps[0].action)
    assert everything_about(state) == everything_about(played(theirs, seed=1, steps=1))


def test_a_state_begins_at_a_snapshot():
    game = load("goofspiel", cards=4)
    state = after(game, "prize 1", "bid 2")
    for snapshot in (state.position, state.position.to_json(), state.to_json(), state.to_dict()):
        begun = game.new_initial_state(snapshot)
        assert (begun.clone().position, begun.history()) == (state.position, [])
    pyspiel.random_sim_test(game, 1, True, False, specific_initial_state=begun)
    with pytest.raises(tablerules.BadSnapshotError, match="cards=4"):
        load("goofspiel").new_initial_state(state.position)
