"""The search that a network guides."""

import copy

import numpy as np
import pytest

import tablerules as tr

FIELD = tr.load("blob-ball", width=5, length=5)


def even(features, masks):
    return np.ones(masks.shape), np.zeros(len(masks))


def arbitrary(features, masks):
    """Depends on all that it is shown, and on each row alone."""
    mark = (features * np.sin(np.arange(features.shape[1]))).sum(axis=1)
    return 2 + np.sin(mark[:, None] + np.arange(masks.shape[1])), np.sin(mark) / 8


def search(roots, iterations, network=even, seed=1, **settings):
    return tr.GuidedSearch(roots, iterations, tr.Rng(seed), **settings).run(network)


def same(first, second):
    return all(np.array_equal(a, b) for a, b in zip(first, second, strict=True))


def compact(view, text):
    return tr.Encoding(view.game).compact(view, text)


@pytest.fixture
def views(states):
    decisions = [state.view(state.to_move) for state in states if state.to_move >= 0]
    return decisions[:: max(len(decisions) // 8, 1)]


def test_every_game_gives_legal_actions_and_spends_its_iterations(game, views):
    found = search(views, 30, arbitrary, noise=1, temperature=1)
    encoding = tr.Encoding(game)
    assert np.array_equal(found.masks, [encoding.mask(view) for view in views])
    assert found.masks[np.arange(len(views)), found.actions].all()
    assert np.array_equal(found.visits.sum(axis=1), 30 * (found.masks.sum(axis=1) > 1))
    assert not found.visits[~found.masks].any()
    assert not found.policies[~found.masks].any()
    assert found.policies.sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert (found.values >= game.facts.min_payoff - 1e-6).all()
    assert (found.values <= game.facts.max_payoff + 1e-6).all()


def test_neither_threads_nor_other_roots_change_a_result(views):
    def run(chosen, threads):
        roots, rngs = [views[at] for at in chosen], [tr.Rng(at) for at in chosen]
        return tr.GuidedSearch(roots, 20, rngs, noise=1, threads=threads).run(arbitrary)

    together = run(range(len(views)), 1)
    assert same(run(range(len(views)), 2), together)
    assert same(run([1], 1), [part[1:2] for part in together])


def test_it_asks_first_about_the_root_and_never_twice_about_one_view():
    view, encoding, asked = FIELD.start().view(0), tr.Encoding(FIELD), []

    def network(features, masks):
        asked.extend(zip(features, masks, strict=True))
        return arbitrary(features, masks)

    search(view, 200, network)
    assert same(asked[0], (encoding.features(view), encoding.mask(view)))
    assert 100 < len({features.tobytes() for features, _ in asked}) == len(asked)


def test_it_follows_the_priors_where_the_values_say_nothing():
    view = FIELD.start().view(0)
    liked = compact(view, "move q2 e3")

    def network(features, masks):
        return np.where(np.arange(masks.shape[1]) == liked, 50.0, masks), np.zeros(len(masks))

    found = search(view, 16, network)
    assert found.actions[0] == liked
    assert found.policies[0, liked] == pytest.approx(50 / (49 + found.masks.sum()), rel=0.01)


@pytest.mark.parametrize("by_seat", [False, True])
@pytest.mark.parametrize("seat", [0, 1])
def test_it_follows_the_values_across_a_change_of_turn(seat, by_seat):
    encoding = tr.Encoding(tr.load("blob-ball", width=5, length=5, actions=1))

    def lead(features):
        """In steps from the blob, over the whole team."""
        steps = 8 * abs(encoding.layout["to_blob"].of(features) - 0.5).sum(axis=(-1, -2))
        return steps[..., 1] - steps[..., 0]

    def network(features, masks):
        value = lead(features) / 20
        return masks, np.stack([value, -value], axis=1) if by_seat else value

    state = encoding.game.start().apply("end") if seat else encoding.game.start()
    action = search(state.view(seat), 800, network).actions[0]
    after = state.apply(encoding.expand(state.view(seat), action))
    assert lead(encoding.features(after.view(seat))) == 3


def test_both_seats_of_a_mirrored_position_search_alike():
    found = [
        search(view, 40, noise=1)
        for view in (FIELD.start().view(0), FIELD.start().apply("end").view(1))
    ]
    assert same(found[0][1:], found[1][1:])


def test_an_ending_outweighs_the_network():
    records = map(tr.Simulation(FIELD, bots="normal").record, range(20))
    won = next(each for each in records if FIELD.action_text(each.actions[-1]) == "carry goal")
    state = won.state_at(won.step_count - 1)
    view = state.view(state.to_move)
    found = search(view, 2000)
    assert found.actions[0] == compact(view, "carry goal")
    assert found.values[0] == pytest.approx(0.5, abs=0.01)


def test_it_finds_the_equilibrium_of_sealed_bids():
    # With three cards, the only sound bid for the 3 is the 3. With five, the 3 needs a mixture.
    view = tr.load("goofspiel", cards=3).start().apply("prize 3").view(0)
    found = search(view, 3000)
    assert found.policies[0, compact(view, "bid 3")] > 0.9
    view = tr.load("goofspiel", cards=5).start().apply("prize 3").view(0)
    found = search([view] * 20, 500)
    assert found.policies.max() < 0.9
    assert len(set(found.actions)) > 1


@pytest.mark.parametrize("name", ["goofspiel", "turn-the-tide"])
def test_a_rivals_sealed_bid_changes_nothing(name):
    state = tr.load(name).start().play_to_decision(tr.Rng(1))
    before = search(state.view(1), 60, arbitrary)
    assert same(search(state.apply(state.legal_actions()[-1]).view(1), 60, arbitrary), before)


def test_rivals_are_shown_guesses_that_agree_with_the_view():
    game = tr.load("turn-the-tide", players=3)
    state, hands = game.start().play_to_decision(tr.Rng(1)), []

    def network(features, masks):
        whole = masks.sum(axis=1) == len(state.legal_actions(0))
        hands.extend(frozenset(np.flatnonzero(row)) for row in masks[whole])
        return even(features, masks)

    search(state.view(0), 120, network)
    own, *guessed = hands
    assert own == set(state.legal_actions(0))
    assert len(set(guessed)) > 10
    assert not any(hand & own or hand == set(state.legal_actions(1)) for hand in guessed)


def test_noise_varies_the_candidates_and_temperature_the_actions():
    def leaning(features, masks):
        return masks * 0.7 ** masks.cumsum(axis=1), np.zeros(len(masks))

    roots = [FIELD.start().view(0)] * 600
    assert len(np.unique(search(roots[:20], 8, leaning).visits, axis=0)) == 1
    assert len(np.unique(search(roots[:20], 8, leaning, noise=1).visits, axis=0)) > 10
    for settings, share in (
        ({"noise": 1}, 0.3),
        ({"temperature": 1}, 0.3),
        ({"temperature": 0.5}, 0.51),
    ):
        found = search(roots, 1, leaning, **settings)
        best = found.masks[0].argmax()
        assert found.policies[:, best] == pytest.approx(0.3, abs=0.01)
        assert (found.actions == best).mean() == pytest.approx(share, abs=0.06)


def test_a_slot_that_has_stopped_is_left_out(goofspiel):
    batch = tr.Batch(goofspiel, 2, encoding="features", autoreset=False, turn_limit=1)
    batch.step([0, 0], active=[True, False])
    found = search(batch, 10)
    assert (found.actions[0], found.masks[0].any(), found.values[0]) == (-1, False, 0)
    assert found.visits.sum(axis=1).tolist() == [0, 10]
    assert batch.step(found.actions).truncated.all()


def test_a_recall_narrows_the_guesses():
    record = tr.Simulation(tr.load("jelly-monster-lab", players=2, max_turns=30)).record(0)
    views, recalls = [], []
    for steps in range(record.step_count - 1, 20, -3):
        record.truncate(steps)
        if (seat := record.end.to_move) >= 0:
            views.append(record.end.view(seat))
            recalls.append(record.recall(seat))
    assert not same(search(views, 10, arbitrary, recalls=recalls), search(views, 10, arbitrary))
    with pytest.raises(tr.BadArgumentError, match=r"root 0: .* another viewer's"):
        search(views[0], 10, recalls=[record.recall(1 - views[0].viewer)])


@pytest.mark.parametrize(
    ("priors", "values", "cause"),
    [
        (np.full((2, 4), np.nan), [0, 0], "leaf 0: the prior of action 0 is -?nan"),
        ([[1, 1, 1, 1], [1, 1, -1, 1]], [0, 0], "leaf 1: the prior of action 2 is -1"),
        (np.full((2, 4), np.inf), [0, 0], "is inf, and must be a probability"),
        (np.ones((2, 4)), [[0, 0], [0, np.nan]], "leaf 1: a value is -?nan"),
        (np.ones((4, 2)), [0, 0], r"priors must have the shape \(2, 4\), not \(4, 2\)"),
        (np.ones((2, 4)), np.zeros(4), r"values must have the shape \(2,\) or"),
        (np.ones((2, 4)), None, "values must be real numbers"),
    ],
)
def test_a_bad_answer_is_named_and_changes_nothing(goofspiel, priors, values, cause):
    roots = [goofspiel.start().apply("prize 2").view(0)] * 2
    guided = tr.GuidedSearch(roots, 20, tr.Rng(1))
    guided.leaves()
    with pytest.raises(tr.BadArgumentError, match=cause):
        guided.answer(priors, values)
    assert same(guided.run(arbitrary), search(roots, 20, arbitrary))


def test_an_answer_may_be_loose_where_its_meaning_is_clear():
    def loose(features, masks):
        return np.where(masks, 0, np.nan), np.full((len(masks), 1), 1e9)

    found = search(FIELD.start().view(0), 1, loose)
    assert found.policies[found.masks] == pytest.approx(1 / found.masks.sum())
    assert abs(found.values[0]) == pytest.approx(0.5, abs=0.02)


def test_a_copy_that_is_made_at_any_point_finds_the_same(views):
    guided = tr.GuidedSearch(views, 12, tr.Rng(1), noise=1)
    twins = [copy.copy(guided)]
    while len((leaves := guided.leaves())[0]):
        twins.append(copy.copy(guided))
        guided.answer(*arbitrary(*leaves))
        twins.append(copy.copy(guided))
    for twin in twins[:3] + twins[3::7]:
        assert same(twin.run(arbitrary), guided.results())


def test_no_result_depends_on_where_thinking_stopped():
    roots = [tr.load("goofspiel", cards=3).start().apply("prize 2").view(0)] * 3
    guided, stops = tr.GuidedSearch(roots, 3000, tr.Rng(1)), 0
    while count := guided._handle.think_for(milliseconds=0):
        stops += count < 0
        if count > 0:
            guided.answer(*arbitrary(*guided.leaves()))
    assert stops > 20
    assert same(guided.results(), search(roots, 3000, arbitrary))


def test_calls_out_of_order_are_named():
    guided = tr.GuidedSearch(FIELD.start().view(0), 2, tr.Rng(1))
    answer = np.ones((1, 315)), [0]
    for _ in range(2):
        with pytest.raises(tr.BadArgumentError, match="ask for the next ones first"):
            guided.answer(*answer)
        with pytest.raises(tr.BadArgumentError, match="not finished"):
            guided.results()
        guided.leaves()
        guided.answer(*answer)
    assert same(guided.run(even), guided.results())
    with pytest.raises(tr.BadArgumentError, match="is finished"):
        guided.answer(*answer)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"iterations": 0}, "iterations must be from 1"),
        ({"iterations": 2**40}, "iterations"),
        ({"iterations": 10**6}, "at most 4 GiB"),
        ({"noise": float("nan")}, "noise must be"),
        ({"temperature": -1}, "temperature must be"),
        ({"exploration": 0}, "exploration must be"),
        ({"threads": 0}, "threads must be"),
        ({"rng": [tr.Rng(1)]}, "1 generators for 20 roots"),
        ({"rng": 1}, "must be an Rng"),
        ({"roots": []}, "one root or more"),
        ({"roots": [FIELD.start()]}, "expected a View, not State"),
        ({"roots": [FIELD.start().view(0), tr.load("blob-ball").start().view(0)]}, "root 1: "),
        ({"roots": tr.Batch(FIELD, 1)}, "features"),
    ],
)
def test_bad_settings_are_named(change, cause):
    good = {"roots": [FIELD.start().view(0)] * 20, "iterations": 5, "rng": tr.Rng(1)}
    with pytest.raises((tr.Error, TypeError), match=cause):
        tr.GuidedSearch(**good | change)
