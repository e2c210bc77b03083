"""Matches that can be believed, and the findings that need a bot of our own making."""

import json
import os
import subprocess

import numpy as np
import pytest

import tablerules as tr

SHORT = {"width": 5, "length": 5, "max_turns": 20}


def first(view, rng):
    return view.legal_actions()[0]


def last(view, rng):
    return view.legal_actions()[-1]


def network(game, seed):
    encoding, rng = tr.Encoding(game), np.random.default_rng(seed)
    outputs = encoding.action_count + 1
    weights = rng.normal(size=(outputs, encoding.feature_size)) / 10
    return tr.DenseNetwork(game, [(weights, np.zeros(outputs))])


def test_games_that_would_repeat_get_random_openings():
    game = tr.load("blob-ball", max_turns=20)
    (match,) = tr.tournament(game, 40, bots=[first, last])["matches"]
    assert (match["games"], match["distinct"]) == (40, 40)
    assert match["opening"] > 0


def test_games_that_vary_get_none():
    (match,) = tr.tournament(tr.load("goofspiel"), 39, bots=[first, last])["matches"]
    assert (match["games"], match["distinct"], match["opening"]) == (40, 40, 0)


def test_a_game_that_cannot_vary_gains_no_certainty_from_more_games():
    start = tr.load("goofspiel", players=2, cards=2).start().apply("prize 2")
    few, many = (tr.tournament(start, n, bots=[first, last])["matches"][0] for n in (4, 200))
    assert (many["distinct"], many["rate"]) == (2, 0)
    assert many["high"] == pytest.approx(few["high"])
    assert many["high"] > 0.5


@pytest.mark.parametrize("players", [2, 3, 4])
def test_swapping_the_seats_cancels_their_luck(players):
    def twin(view, rng):
        return view.legal_actions()[rng.below(len(view.legal_actions()))]

    def other(view, rng):
        return twin(view, rng)

    game = tr.load("goofspiel", players=players, cards=5)
    (match,) = tr.tournament(game, 100, bots=[twin, other])["matches"]
    assert match["rate"] == pytest.approx(0.5)
    assert 0.45 < match["low"] < 0.5  # unpaired games would give 0.40


def test_the_interval_holds_the_true_rate_as_often_as_it_should():
    game = tr.load("goofspiel", players=2, cards=8)

    def match(games, seed):
        return tr.tournament(game, games, bots="easy,random", seed=seed)["matches"][0]

    truth = match(6000, 1000)["rate"]
    matches = [match(40, seed) for seed in range(100)]
    assert sum(each["low"] <= truth <= each["high"] for each in matches) >= 90
    assert np.mean([each["high"] - each["low"] for each in matches]) < 0.32


def test_two_networks_have_the_same_match_in_the_tool(tmp_path):
    game = tr.load("blob-ball", **SHORT)
    command = [os.environ["TABLERULES"]]
    for seed, name in enumerate(("elder", "younger")):
        tr.add_bot(name, network(game, seed))
        network(game, seed).save(tmp_path / name)
        command += ["--bot", f"{name}={tmp_path / name}"]
    command += ["tournament", "blob-ball", "--bots=elder,younger", "--games=40", "--json"]
    command += [f"--set={key.replace('_', '-')}={value}" for key, value in SHORT.items()]
    ours = tr.tournament(game, 40, bots="younger,elder", threads=2)
    assert ours == json.loads(subprocess.check_output(command))
    assert ours["matches"][0]["distinct"] > 30
    with pytest.raises(tr.BadArgumentError, match="blob-ball"):
        tr.tournament(tr.load("goofspiel"), 2, bots="elder,random")


def test_the_totals_of_two_checkpoints_never_mix(goofspiel):
    parts = []
    for seed in range(2):
        tr.add_bot("pupil", network(goofspiel, seed))
        parts.append(tr.Simulation(goofspiel, bots="pupil").totals(seed, 1))
    with pytest.raises(tr.BadArgumentError, match="differ in their bots"):
        parts[0] + parts[1]


@pytest.mark.parametrize(("games", "rotate"), [(10, False), (10, True), (11, True)])
def test_a_report_says_when_its_games_repeat(games, rotate):
    game = tr.load("blob-ball", max_turns=6)
    for bots, repeats in (([first, last], True), ([first, "random"], False)):
        findings = tr.simulate(game, games, bots=bots, rotate=rotate)["findings"]
        assert ("repeats" in [each["kind"] for each in findings]) == repeats


def test_a_report_says_when_the_first_to_choose_takes_a_poor_start():
    def lowest_start(view, rng):
        action = view.legal_actions()[0]
        is_start = view.game.action_text(action).startswith("start")
        return action if is_start else tr.choose_action(view, "normal", rng)

    report = tr.simulate(tr.load("primordial-soup"), 80, bots=lowest_start)
    assert report["starts"]["start 1"]["taken_first"] == 1
    assert ("first_pick", '"start 1"') in [(f["kind"], f["subject"]) for f in report["findings"]]
