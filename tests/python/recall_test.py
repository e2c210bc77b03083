"""A recall, from a record and from the events that a client is sent."""

import pickle

import pytest

import tablerules
from tablerules import Recall, Rng, Sampler


def played(steps, name="jelly-monster-lab"):
    record, rng = tablerules.Record(tablerules.Game(name).start()), Rng(3)
    while len(record.actions) < steps or record.end.to_move < 0:
        record.append(record.end.random_action(rng))
    return record


def test_a_client_builds_from_its_events_what_the_record_gives():
    record = played(120)
    recall = Recall(record.end.game, 1)
    for events in record.events(1):
        recall.remember(events)
    assert recall == record.recall(1) != record.recall(2)
    assert pickle.loads(pickle.dumps(recall)) == recall
    with pytest.raises(tablerules.Error):
        recall.remember([recall.events[0], {"kind": "no-such-event"}])
    assert recall == record.recall(1)


def test_an_experiment_that_was_seen_never_goes_back_to_the_center():
    record = played(250)
    view, recall = record.end.view(1), record.recall(1)
    seen = {event.get("card") for event in recall.events} - {None}
    seen = {card for card in seen if card.startswith("x")}

    def all_seen_are_out(sampler):
        draws = (sampler.draw(Rng(seed)).to_json().partition('"state"')[2] for seed in range(30))
        return all(f'"{card}"' in state for state in draws for card in seen)

    assert all_seen_are_out(pickle.loads(pickle.dumps(Sampler(view, recall))))
    assert not all_seen_are_out(Sampler(view))


@pytest.mark.parametrize("seats", ["", "normal,agent", "agent,mcts:2"])
def test_a_batch_resamples_by_what_the_mover_has_seen(seats):
    batch = tablerules.Batch(
        tablerules.load("jelly-monster-lab", players=2), 8, seed=1, seats=seats
    )
    rng, out = Rng(1), batch.observe()

    def all_seen_are_out(states, recall):
        seen = {card for event in recall.events if (card := event.get("card") or "")[:1] == "x"}
        texts = (state.to_json().partition('"state"')[2] for state in states)
        return all(f'"{card}"' in text for text in texts for card in seen)

    for _ in range(500):  # until the view has forgotten an experiment
        out = batch.step([batch.state(0).random_action(rng)] * 8, active=[1] + [0] * 7)
        view, recall = batch.state(0).view(out.to_move[0]), batch.clone().recall(0)
        if not all_seen_are_out((Sampler(view).draw(rng) for _ in range(2)), recall):
            break
    else:
        pytest.fail("the view alone always sufficed")

    batch = pickle.loads(pickle.dumps(batch))
    batch.copy_slots(0, range(8))
    for _ in range(2):
        batch.resample()
        drawn = [batch.state(slot) for slot in range(8)]
        assert all_seen_are_out(drawn, recall)
        assert {each.view(view.viewer) for each in drawn} == {view}
        assert len(set(drawn)) > 1


def test_a_search_takes_its_own_viewers_recall_alone():
    record = played(120)
    seat = record.end.to_move
    view = record.end.view(seat)
    action = tablerules.choose_action(view, "mcts:20", Rng(1), recall=record.recall(seat))
    assert action in view.legal_actions()
    with pytest.raises(tablerules.BadArgumentError, match="another viewer's"):
        tablerules.Search(view, "mcts:20", Rng(1), recall=record.recall(seat ^ 1))


def test_it_stays_blank_where_views_forget_nothing():
    assert played(9, "goofspiel").recall(0).events == []


def test_a_search_retraces_the_past_in_moments_and_comes_to_the_same():
    record = played(150)
    while len(record.end.legal_actions()) < 2:
        record.append(record.end.random_action(Rng(record.step_count)))
    seat = record.end.to_move
    view, recall = record.end.view(seat), record.recall(seat)
    counted, timed = (tablerules.Search(view, "mcts:40", Rng(2), recall) for _ in range(2))
    assert [counted.run(10) for _ in range(4)] == [30, 20, 10, 0]

    lefts = [timed.run_for(0)]
    assert timed.best() in view.legal_actions()
    while lefts[-1] > 0:
        lefts.append(timed.run_for(0))
    assert lefts.count(40) > 10
    assert timed.stats() == counted.stats()
