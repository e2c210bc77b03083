"""What each player learns in Stowaway."""

import pytest

import tablerules


@pytest.fixture
def after(modules):
    tablerules.load_module(modules["stowaway"])

    def after(cards, *moves):
        """`cards` are the three hands, and then the first player's draw."""
        lines = ["game: stowaway", *(f"deal {card}" for card in cards.split()), *moves]
        return tablerules.Record.parse("\n".join(lines)).end

    return after


def hands(state, viewer):
    return [hand["cards"] for hand in state.view(viewer).to_dict()["view"]["hand"]]


def sampled(state, viewer, seat):
    sampler, rng = tablerules.Sampler(state.view(viewer)), tablerules.Rng(1)
    draws = (sampler.draw(rng).to_dict()["state"]["hand"][seat]["cards"] for _ in range(300))
    return {card for cards in draws for card in cards}


def test_the_cook_shows_a_card_to_its_player_alone(after):
    state = after("boxer parrot bosun cook", "play cook", "aim 1")
    assert hands(state, 0) == [["boxer"], ["parrot"], []]
    assert hands(state, 2) == [[], [], ["bosun"]]


def test_a_missed_guess_is_ruled_out_for_everyone(after):
    state = after("stowaway parrot purser lookout", "play lookout", "guess 1 surgeon")
    assert sampled(state, 2, 0) - sampled(state, 2, 1) == {"surgeon"}


def test_the_boxer_puts_the_lower_card_ashore_and_all_know_the_other_is_higher(after):
    state = after("parrot bosun cook boxer", "play boxer", "aim 1")
    assert state.scores == [1, 0, 1]
    assert sampled(state, 2, 0) == {"purser", "parrot", "stowaway"}


def test_each_side_of_a_swap_knows_what_it_gave(after):
    state = after("cook boxer bosun purser", "play purser", "aim 2")
    assert hands(state, 0) == hands(state, 2) == [["bosun"], [], ["cook"]]
    assert hands(state, 1) == [[], ["boxer"], []]


def test_the_surgeon_shelters_and_the_parrot_forbids_an_officer(after):
    def offered(state):
        return [state.game.action_text(action) for action in state.legal_actions()]

    assert offered(
        after("boxer cook bosun surgeon", "play surgeon", "deal boxer", "play cook")
    ) == ["aim 2"]
    assert offered(after("parrot cook boxer bosun")) == ["play parrot"]
