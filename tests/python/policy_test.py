"""A network in simulations and tournaments."""

import json
import os
import subprocess

import numpy as np
import pytest

import tablerules as tr


def lowest(features, masks):
    return masks.argmax(axis=1)


def even(features, masks):
    return masks, np.zeros(len(masks))


def test_a_policy_gets_the_report_of_its_twin_and_is_asked_about_many_games():
    game, rows = tr.load("turn-the-tide", players=3), []
    encoding = tr.Encoding(game)

    def choose(features, masks):
        rows.append(len(masks))
        marks = np.sin(features.sum(axis=1, keepdims=True) + np.arange(masks.shape[1]))
        return np.where(masks, marks, -2).argmax(axis=1)

    def twin(view, rng):
        return encoding.expand(
            view, choose(encoding.features(view)[None], encoding.mask(view)[None])[0]
        )

    run = {"seed": 4, "first": 2, "rotate": True}
    ours = tr.simulate(game, 12, bots=[tr.Policy(choose, name="twin"), "easy", "random"], **run)
    assert rows[0] == 12
    assert tr.simulate(game, 12, bots=[twin, "easy", "random"], **run) == ours


def test_a_game_depends_on_its_number_alone_however_many_are_played_at_once():
    bots = [tr.Policy.searching(even, 4, temperature=1), tr.Policy(lowest)]
    run, done = tr.Simulation(tr.load("goofspiel", cards=3), 5, bots, rotate=True), []
    whole = run.totals(0, 600, progress=done.append)
    assert whole == run.totals(0, 1) + run.totals(1, 299) + run.totals(300, 300)
    assert sum(done) == 600
    assert run.report(whole)["bots"] == ["even:4", "lowest"]


def test_a_searching_policy_plays_every_game(game):
    short = {"max_turns": 6} if "max-turns" in game.options else {}
    bots = [tr.Policy.searching(even, 3), *["random"] * (game.players - 1)]
    assert tr.simulate(tr.load(game.name, **short), 1, bots=bots)["by_bot"]["even:3"]["seats"] == 1


def test_a_search_alone_beats_random_play(goofspiel):
    bots = [tr.Policy.searching(even, 200), "random"]
    report = tr.simulate(goofspiel, 100, bots=bots, rotate=True)["by_bot"]
    assert report["even:200"]["low"] > report["random"]["high"]


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda features, masks: masks, r"for each of its 3 rows, not bool in the shape \(3, 4\)"),
        (lambda features, masks: np.zeros(3), "not float64"),
        (lambda features, masks: [0, 0, 0], "earlier round"),
        (lambda features, masks: [0, 0, 4], "not from 0 to 3"),
    ],
)
def test_a_policys_bad_answer_is_named(goofspiel, function, cause):
    with pytest.raises(tr.Error, match=cause):
        tr.simulate(goofspiel, 3, bots=tr.Policy(function))


@pytest.mark.parametrize("players", [2, 3])
def test_a_tournament_is_the_tools(players):
    def normal(view, rng):
        return tr.choose_action(view, "normal", rng)

    command = [os.environ["TABLERULES"], "tournament", "goofspiel", "--json", "--games=31"]
    command += [
        "--seed=7",
        "--bots=random,normal,easy",
        "--set=cards=4",
        f"--set=players={players}",
    ]
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    game = tr.load("goofspiel", cards=4, players=players)
    ours = json.dumps(tr.tournament(game, 31, bots=["EASY", "random", normal], seed=7))
    rounded = {"parse_float": lambda text: round(float(text), 6), "object_pairs_hook": list}
    assert json.loads(ours, **rounded) == json.loads(printed, **rounded)


@pytest.mark.parametrize(
    ("games", "bots", "cause"),
    [
        (1, "easy", "two bots"),
        (1, ["easy", tr.Policy(lowest, name="easy")], "easy twice"),
        (1, "easy,ace", "no bot"),
        (1, ["easy,normal", "random"], "more than one bot"),
        (0, "easy,random", "one game or more"),
    ],
)
def test_a_bad_tournament_is_named(goofspiel, games, bots, cause):
    with pytest.raises(tr.BadArgumentError, match=cause):
        tr.tournament(goofspiel, games, bots=bots)
