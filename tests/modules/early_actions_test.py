"""A record keeps any number of a seat's actions that are ahead of their turn."""

import tablerules


def test_all_seats_pass_three_cards_in_any_order(modules):
    tablerules.load_module(modules["hearts"])
    start = tablerules.load("hearts").start()
    deals = (start.play_to_decision(tablerules.Rng(seed)) for seed in range(20))
    passing = next(state for state in deals if len(state.waiting_for) == 4)

    records = []
    for seats in ([0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3], [3, 3, 3, 2, 1, 2, 1, 0, 2, 1, 0, 0]):
        record = tablerules.Record(passing)
        for seat in seats:
            record.append(record.end.legal_actions(seat)[0], seat)
            assert tablerules.Record.parse(record.journal()).end == record.end
        assert [seat for seat, _ in record.steps] == seats
        records.append(record)

    in_order, shuffled = records
    assert shuffled.text() == in_order.text()
    shuffled.truncate(8)
    assert shuffled.actions == in_order.actions[:1]
