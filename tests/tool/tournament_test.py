import json
import os
import subprocess

import pytest


def tournament(*arguments):
    command = [os.environ["TABLERULES"], "tournament", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def ratings(bots, *more):
    done = tournament("turn-the-tide", "--bots", bots, "--games", "30", "--json", *more)
    return json.loads(done.stdout)["ratings"]


@pytest.mark.parametrize("players", [3, 4])
def test_a_better_bot_is_rated_clearly_higher(players):
    rated = ratings("random,mcts:1,mcts:2", "--set", f"players={players}")
    assert list(rated)[-1] == "random"
    assert rated["random"]["high"] < rated["mcts:1"]["low"] < rated["mcts:1"]["rating"]
    assert rated["mcts:1"]["low"] < rated["mcts:2"]["high"]
    assert sum(each["rating"] for each in rated.values()) == pytest.approx(0, abs=1e-6)


def test_neither_order_nor_threads_count():
    assert ratings("easy,random,mcts:1") == ratings("mcts:1,easy,random", "--threads", "2")


def test_two_ratings_differ_by_the_odds_of_winning():
    done = tournament("goofspiel", "--bots", "easy,random", "--games", "200", "--json")
    result = json.loads(done.stdout)
    won, lost = result["matches"][0]["wins"]
    gap = result["ratings"]["easy"]["rating"] - result["ratings"]["random"]["rating"]
    assert 10 ** (gap / 400) == pytest.approx((won + 0.5) / (lost + 0.5))


@pytest.mark.parametrize(
    ("bots", "cause"), [("easy", "two bots"), ("easy,EASY", "twice"), ("easy,ace", "no bot")]
)
def test_bad_entrants_are_named(bots, cause):
    done = tournament("goofspiel", "--bots", bots)
    assert done.returncode != 0
    assert cause in done.stderr
