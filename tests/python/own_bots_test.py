import pytest

import tablerules as tr


def easy(view, rng):
    return tr.choose_action(view, "easy", rng)


def test_a_function_gets_the_report_that_its_twin_would():
    game = tr.load("turn-the-tide", players=3)
    run = {"seed": 4, "first": 2, "rotate": True}
    ours = tr.simulate(game, 4, bots=["easy", "random", "normal"], **run)
    assert tr.simulate(game, 4, bots=[easy, "random", "normal"], **run) == ours


def test_our_bots_remember_as_much_beside_a_function():
    game = tr.load("jelly-monster-lab", players=2, max_turns=30)
    ours = tr.simulate(game, 2, bots=["mcts:20", "random"])
    mixed = tr.simulate(
        game, 2, bots=["mcts:20", lambda v, rng: tr.choose_action(v, "random", rng)]
    )
    assert mixed["digest"] == ours["digest"]


def test_functions_of_one_name_are_told_apart():
    bots = [lambda view, rng: view.legal_actions()[0], lambda view, rng: view.legal_actions()[-1]]
    report = tr.simulate(tr.load("goofspiel"), 3, bots=bots)
    assert report["bots"] == list(report["by_bot"]) == ["<lambda>", "<lambda> (2)"]


def stubborn(view, rng):
    return "bid 1"


@pytest.mark.parametrize(
    "bot", [stubborn, tr.Policy(lambda _, masks: [0] * len(masks), name="stubborn")]
)
def test_an_illegal_move_names_the_bot_and_the_game(goofspiel, bot):
    words = "the bot stubborn, in seat 1 at step 6 of game 4 of goofspiel .seed 9; .* earlier round"
    with pytest.raises(tr.IllegalMoveError, match=words) as raised:
        tr.simulate(goofspiel, 1, bots=["easy", bot], seed=9, first=4)
    assert (raised.value.code, raised.value.message) == ("already-bid", str(raised.value))
    with pytest.raises(tr.IllegalMoveError, match=r"bot stubborn, .* game 0 .* easy, stubborn"):
        tr.tournament(goofspiel, 2, bots=["easy", bot])


@pytest.mark.parametrize(
    ("bot", "kind"), [(lambda view, rng: None, TypeError), (lambda view, rng: {}[0], KeyError)]
)
def test_any_other_failure_of_a_bot_gains_a_note(goofspiel, bot, kind):
    with pytest.raises(kind) as raised:
        tr.simulate(goofspiel, 1, bots=bot)
    assert "the bot <lambda>, in seat 0 at step 2 of game 0" in raised.value.__notes__[0]


def test_a_search_explains_itself():
    state = tr.load("goofspiel", cards=4).start().apply("prize 3")
    search = tr.Search(state.view(0), "mcts:400", tr.Rng(1))
    search.run()
    stats = search.stats()
    assert sorted(each["action"] for each in stats) == state.legal_actions()
    assert sum(each["visits"] for each in stats) == 400
    assert sum(each["probability"] for each in stats) == pytest.approx(1)
    assert all(0 < each["value"] < 1 for each in stats)
