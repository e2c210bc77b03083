"""What the guided search does whatever its network says, and what it refuses to begin."""

import numpy as np
import pytest

import tablerules as tr

FIELD = tr.load("blob-ball", width=5, length=5)


def compact(view, action):
    return tr.Encoding(view.game).compact(view, action)


def doubting(action):
    def network(features, masks):
        priors = np.ones(masks.shape)
        priors[:, action] = 0
        return priors, np.zeros(len(masks))

    return network


@pytest.fixture(scope="module")
def carries():
    """Games that were won by a carry."""
    records = map(tr.Simulation(FIELD, bots="normal,random").record, range(30))
    won = [each for each in records if FIELD.action_text(each.actions[-1]) == "carry goal"]
    assert len(won) > 5
    return won


@pytest.mark.parametrize("iterations", [1, 16, 200])
@pytest.mark.parametrize("settings", [{}, {"noise": 5, "temperature": 1}])
def test_a_win_in_one_is_played_and_taught(carries, iterations, settings):
    states = [each.state_at(each.step_count - 1) for each in carries]
    views = [state.view(state.to_move) for state in states]
    goal = compact(views[0], "carry goal")
    found = tr.GuidedSearch(views, iterations, tr.Rng(1), **settings).run(doubting(goal))
    assert (found.actions == goal).all()
    assert (found.policies[:, goal] == 1).all()
    assert found.values == pytest.approx(0.5)


def test_a_move_that_lets_the_rival_win_at_once_is_known_to_lose(carries):
    tried = 0
    for record in carries:
        spared = record.state_at(record.step_count - 1).apply("end")
        doomed = spared.apply("end")
        if doomed.to_move == tr.CHANCE:  # a war came between
            continue
        view = spared.view(spared.to_move)
        blunder, goal = compact(view, "end"), compact(doomed.view(doomed.to_move), "carry goal")

        def network(features, masks, goal=goal, blunder=blunder):
            priors, values = doubting(goal)(features, masks)
            priors[:, blunder] = 1e30
            return priors, values

        found = tr.GuidedSearch(view, 400, tr.Rng(1)).run(network)
        assert found.policies[0, blunder] == 0
        tried += 1
    assert tried


def test_a_search_that_could_outgrow_memory_is_refused_at_once():
    game = tr.load("blob-ball")
    with pytest.raises(tr.Error, match=r"4 GiB .* enough for \d+ roots, not 4096"):
        tr.GuidedSearch([game.start().view(0)] * 4096, 4096, tr.Rng(1))
