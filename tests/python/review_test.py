"""Hints and reviews. tests/runtime/review_test.cpp tests their judgement."""

import xml.etree.ElementTree as ET

import pytest

import tablerules


def squandered():
    return tablerules.Record.parse("game: goofspiel\ncards: 4\nprize 1\nbid 4\nbid 1\n")


def test_a_review_is_the_same_whether_or_not_it_was_prepared():
    record = squandered()
    left = record.prepare_review([0], 0)
    assert record.prepare_review([0], 2) == left - 2
    review = record.review([0])
    assert record.prepare_review([0], 0) == 0
    assert review == squandered().review([0])
    [mistake] = review["mistakes"]
    assert (mistake["step"], mistake["seat"], mistake["action"]) == (1, *record.steps[1])
    assert ET.fromstring(review["graph"]).get("viewBox") == "0 0 3 1000"


def test_a_review_follows_its_record_and_its_seats():
    record = squandered()
    assert record.review([0])["mistakes"]
    assert not record.review([1])["mistakes"]
    assert len(record.review([0])["chances"]) == 4
    record.truncate(1)
    record.append("bid 1")
    record.append("bid 1")
    assert not record.review([0])["mistakes"]


@pytest.mark.parametrize("seat", [2, 8, 99, tablerules.CHANCE])
def test_a_review_refuses_what_is_no_seat(seat):
    with pytest.raises(tablerules.BadArgumentError, match="seat"):
        squandered().review([seat])


def test_a_hint_names_the_seats():
    search = tablerules.Search(squandered().state_at(1).view(0), "mcts:50", tablerules.Rng(1))
    search.run()
    hint = search.hint(["Ann", "Bob"])
    assert hint["action"] == search.stats()[0]["action"]
    assert "Ann bids" in hint["text"]
