"""The guided search on games from modules: one of chance, and one played for points."""

import functools

import numpy as np
import pytest

import tablerules


def load(modules, name, **options):
    tablerules.load_module(modules[name])
    return tablerules.load(name, **options)


@functools.cache
def exact(state):
    """Seat 1's return under its best play, once seat 0 is done."""
    if state.is_over:
        return state.returns[1]
    after = [exact(state.apply(action)) for action in state.legal_actions()]
    return np.mean(after) if state.to_move == tablerules.CHANCE else max(after)


def test_it_cannot_foresee_the_dice(modules):
    state = load(modules, "pig", turns=1).start()
    for action in ("roll", "die 6", "roll", "die 4", "hold"):
        state = state.apply(action)
    search = tablerules.GuidedSearch([state.view(1)] * 4, 2000, tablerules.Rng(1))
    found = search.run(lambda features, masks: (masks, np.zeros(len(masks))))
    assert 0 < exact(state) < 0.2
    assert found.values.mean() == pytest.approx(exact(state), abs=0.04)


def test_general_payoffs_need_a_value_for_each_seat_clockwise(modules):
    batch = tablerules.Batch(load(modules, "hearts"), 3, encoding="features")
    search = tablerules.GuidedSearch(batch, 8, tablerules.Rng(1))
    _, masks = search.leaves()
    with pytest.raises(tablerules.BadArgumentError, match="need 4 each"):
        search.answer(masks, np.zeros(len(masks)))
    found = search.run(lambda features, masks: (masks, np.tile([20, 1, 2, 3], (len(masks), 1))))
    assert found.values == pytest.approx(20, abs=0.01)
    batch.step(found.actions)
