"""The learner's encoding."""

import copy
import hashlib
import pickle

import numpy as np
import pytest

import tablerules
from tablerules import Batch, Encoding, Rng


def decisions(states, most=40):
    found = [state for state in states if state.to_move >= 0]
    return found[:: len(found) // most + 1]


def test_the_layout_covers_features_from_0_to_1(game, states):
    coding = pickle.loads(pickle.dumps(Encoding(game)))
    viewers = 0, 1, tablerules.SPECTATOR
    seen = np.stack([coding.features(at.view(who)) for at in states[::7] for who in viewers])
    assert seen.dtype == np.float32
    assert 0 == seen.min() < seen.max() <= 1
    parts = [field.of(seen).reshape(len(seen), -1) for field in coding.layout.values()]
    assert np.array_equal(np.hstack(parts), seen)


def test_views_that_differ_have_features_that_differ(game, states):
    coding, views = Encoding(game), {state.view(1) for state in states}
    assert len({coding.features(view).tobytes() for view in views}) == len(views)


def test_compact_actions_go_to_and_from_the_legal_ids(game, states):
    coding = Encoding(game)
    for state in decisions(states):
        view = state.view(state.to_move)
        compact = [coding.compact(view, action) for action in view.legal_actions()]
        assert sorted(compact) == np.flatnonzero(coding.mask(view)).tolist()
        assert [coding.expand(view, action) for action in compact] == view.legal_actions()
        assert not coding.mask(state.view(tablerules.SPECTATOR)).any()
    for action in [-1, *np.flatnonzero(~coding.mask(view)), coding.action_count]:
        with pytest.raises(tablerules.IllegalMoveError):
            coding.expand(view, action)


def test_choices_are_one_hot_and_counts_scaled(goofspiel):
    coding = Encoding(goofspiel)
    state = goofspiel.start()
    for action in ("prize 4", "bid 1", "bid 2", "prize 2"):
        state = state.apply(action)
    features = coding.features(state.view(1))
    assert coding.layout["prize"].of(features).tolist() == [0, 1, 0, 0]
    assert coding.layout["bid"].of(features).tolist() == [0, 0, 0, 0]
    assert coding.layout["hands"].of(features).tolist() == [[1, 0, 1, 1], [0, 1, 1, 1]]
    assert coding.layout["scores"].of(features).tolist() == pytest.approx([0.4, 0])


def test_turn_the_tide_shows_the_cards_still_playable():
    game = tablerules.load("turn-the-tide")
    coding, rng, state = Encoding(game), Rng(1), game.start()
    for _ in range(10):
        state = state.play_to_decision(rng)
        state = state.apply(state.random_action(rng))
    view = state.view(state.to_move)
    playable = coding.layout["playable"].of(coding.features(view))
    assert np.flatnonzero(playable[0]).tolist() == view.legal_actions()
    assert playable.sum(axis=1).tolist() == [len(view.legal_actions()), 0, 0, 0]


@pytest.mark.parametrize("options", [{}, {"width": 5, "length": 7}])
def test_blob_ball_is_the_same_game_from_either_side(options):
    game = tablerules.load("blob-ball", **options)
    coding, rng = Encoding(game), Rng(1)
    assert coding.action_count == 315
    turns = coding.layout["turns_played"].offset
    reflected = str.maketrans("ns", "sn")
    state, mirror, carries = game.start(), game.start().apply("end"), 0
    for _ in range(500):
        if state.is_over or mirror.is_over:
            assert state.returns == mirror.returns[::-1]
            state, mirror = game.start(), game.start().apply("end")
        for seat in (0, 1):
            ours, theirs = coding.features(state.view(seat)), coding.features(mirror.view(1 - seat))
            assert np.flatnonzero(ours != theirs).tolist() == [turns]
        if state.to_move == tablerules.CHANCE:
            kind, value = game.action_text(state.random_action(rng)).split()
            state = state.apply(f"{kind} {value}")
            mirror = mirror.apply(f"{kind} {value.translate(reflected)}")
            continue
        view, other = state.view(state.to_move), mirror.view(mirror.to_move)
        assert np.array_equal(coding.mask(view), coding.mask(other))
        action = tablerules.choose_action(view, "mcts:5", rng)
        carries += game.action_text(action).startswith("carry")
        state = state.apply(action)
        mirror = mirror.apply(coding.expand(other, coding.compact(view, action)))
    assert carries > 0


@pytest.mark.parametrize("players", [3, 4])
def test_soups_actions_count_seats_and_colours_from_the_mover(players):
    game = tablerules.load("primordial-soup", players=players)
    coding, rng, state, kinds = Encoding(game), Rng(1), game.start(), set()
    while not (state := state.play_to_decision(rng)).is_over:
        view = state.view(seat := state.to_move)
        for action in view.legal_actions():
            expected = game.action_data(action)
            for key in expected.keys() & {"colour", "host", "player"}:
                expected[key] = (expected[key] - seat) % players
            if "meal" in expected:
                colours = sorted((int(colour) - seat) % players for colour in expected["meal"])
                expected["meal"] = "".join(map(str, colours))
            assert game.action_data(coding.compact(view, action)) == expected
            kinds.add(expected["kind"])
        state = state.apply(state.random_action(rng))
    assert "eat" in kinds


def test_a_view_of_another_game_is_refused(goofspiel):
    with pytest.raises(tablerules.BadArgumentError, match="another game"):
        Encoding(goofspiel).features(tablerules.load("goofspiel").start().view(0))


def test_a_batch_with_features_plays_as_one_with_ids(game):
    batch = Batch(game, 4, seed=3, encoding="features", turn_limit=9, threads=2)
    plain = Batch(game, 4, seed=3)
    coding, rng, out = batch.encoding, np.random.default_rng(1), batch.observe()
    for _ in range(9):
        views = [plain.state(slot).view(out.to_move[slot]) for slot in range(4)]
        assert np.array_equal(out.observations, [coding.features(view) for view in views])
        assert np.array_equal(out.masks, [coding.mask(view) for view in views])
        actions = (rng.random(out.masks.shape) * out.masks).argmax(axis=1)
        seats = plain.step(list(map(coding.expand, views, actions))).to_move
        batch = pickle.loads(pickle.dumps(copy.copy(batch)))
        out = batch.step(actions)
    assert out.truncated.all()
    assert np.array_equal(out.last_observations[3], coding.features(plain.state(3).view(seats[3])))


@pytest.mark.parametrize(
    ("action", "words"),
    [(0, "stands for no move"), (288, "a lift needs three"), (315, "not from 0 to 314")],
)
def test_an_illegal_compact_action_changes_nothing(action, words):
    batch = Batch(tablerules.load("blob-ball"), 2, encoding="features")
    with pytest.raises(tablerules.IllegalMoveError, match=f"game 1 of the batch: .*{words}"):
        batch.step([314, action])
    assert batch.state(0) == batch.game.start()


def digest(game):
    """Of the layout, and of every viewer's features and the compact actions in some games."""
    coding, whole = Encoding(game), hashlib.sha256()
    whole.update(repr([(it.name, it.dimensions) for it in coding.layout.values()]).encode())
    for number in range(2):
        record = tablerules.Simulation(game, seed=1).record(number)
        state = record.start
        for step, action in enumerate(record.actions):
            if step % 5 == 0:
                for seat in range(game.players):
                    whole.update(coding.features(state.view(seat)).astype("<f4").tobytes())
            if step % 5 == 0 and state.to_move >= 0:
                view = state.view(state.to_move)
                whole.update(
                    repr([coding.compact(view, it) for it in view.legal_actions()]).encode()
                )
            state = state.apply(action)
    return whole.hexdigest()[:12]


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("goofspiel", {}, "92e5db0324ea"),
        ("goofspiel", {"players": 3, "cards": 5}, "7295adf4a6e8"),
        ("turn-the-tide", {}, "8d1d78f20a98"),
        ("turn-the-tide", {"players": 5}, "1ba2310a738a"),
        ("jelly-monster-lab", {}, "d80f7ecdf451"),
        ("jelly-monster-lab", {"players": 2, "max_turns": 40}, "cd0905c442b5"),
        ("blob-ball", {}, "d5a4cfbe437a"),
        ("blob-ball", {"width": 5, "length": 5}, "a1a3ac9a7742"),
        ("primordial-soup", {}, "a2162d38a60e"),
        ("primordial-soup", {"players": 3}, "de0d5dfb2c16"),
        ("chess", {}, "ef875ebf1b0b"),
    ],
)
def test_features_and_compact_actions_are_as_in_release_1_2(name, options, expected):
    """Trained networks depend on them, so these digests never change."""
    assert digest(tablerules.load(name, **options)) == expected
