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


def test_a_functions_illegal_move_is_refused():
    with pytest.raises(tr.Error, match="earlier round"):
        tr.simulate(tr.load("goofspiel"), 1, bots=lambda view, rng: "bid 1")


def test_a_search_explains_itself():
    state = tr.load("goofspiel", cards=4).start().apply("prize 3")
    search = tr.Search(state.view(0), "mcts:400", tr.Rng(1))
    search.run()
    stats = search.stats()
    assert sorted(each["action"] for each in stats) == state.legal_actions()
    assert sum(each["visits"] for each in stats) == 400
    assert sum(each["probability"] for each in stats) == pytest.approx(1)
    assert all(0 < each["value"] < 1 for each in stats)
