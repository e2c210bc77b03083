extends "checks.gd"
## What each class gives when all goes well.


func test_options_take_godots_own_values() -> void:
	same(TableGame.create("goofspiel", {players = 3}).players(), 3)
	same(TableGame.create("goofspiel", JSON.parse_string('{"players": 4}')).players(), 4)
	var listed := TableGame.create("primordial-soup", {"genes": ["speed*3", "spores*1"]})
	var written := TableGame.create("primordial-soup", {"genes": "speed*3 spores*1"})
	same(listed.start().equals(written.start()), true)
	same(listed.start().equals(TableGame.create("primordial-soup").start()), false)


func test_an_action_has_an_id_a_notation_a_row_and_a_label() -> void:
	var game := after([]).game()
	var bid := game.parse_action("bid 2")
	same([game.name(), game.title(), game.action_text(bid)], ["goofspiel", "Goofspiel", "bid 2"])
	same(game.action_row(bid), {"kind": "bid", "card": 2})
	same(game.action_id({"kind": "bid", "card": 2}), bid)
	same(game.action_label(bid), "bid your 2")
	same(game.components().card.size(), 3)


func test_a_state_tells_who_may_do_what() -> void:
	same(
		[after([]).to_move(), after([]).weights()], [TableGame.CHANCE, PackedInt32Array([1, 1, 1])]
	)
	var state := after(["prize 2"])
	same(state.waiting_for(), PackedInt32Array([0, 1]))
	same(state.apply("bid 1", 1).waiting_for(), PackedInt32Array([0]))
	same(state.legal_actions(1), state.view(1).legal_actions())
	same(state.check("bid 1"), null)
	var end := after(["prize 3", "bid 3", "bid 1", "prize 1", "bid 1", "bid 3"])
	while not end.is_over():
		end = end.apply(end.legal_actions()[0])
	same([end.scores(), end.winners()], [PackedInt32Array([3, 1]), PackedInt32Array([0])])
	same([end.returns(), end.view(1).winners()], [PackedFloat64Array([0.5, -0.5]), end.winners()])


func test_events_hide_what_the_viewer_may_not_see() -> void:
	var state := after(["prize 2"])
	var own: Array[Dictionary] = state.events("bid 3", 0)
	same(own[0], {"kind": "bid-made", "player": 0, "card": 3})
	same(state.events("bid 3", 1)[0], {"kind": "bid-made", "player": 0, "card": null})
	var sent: Dictionary = JSON.parse_string(JSON.stringify(own[0]))
	same(state.game().event_label(sent, ["Zoë 🎲", "Bob"]), "Zoë 🎲 bids 3")


func test_a_view_has_fields_figures_and_previews() -> void:
	var state := after(["prize 2", "bid 3"])
	var view := state.view(1)
	same([view.viewer(), view.fields().hands[0], view.derived().round], [1, [1, 2, 3], 1])
	same(state.view(TableGame.REFEREE).fields().bids, [3, null])
	same([view.prompt(), view.is_over()], [state.prompt(), false])
	var preview := view.preview("bid 1")
	same([preview.events[0].card, preview.cost, preview.complete], [1, 0, false])
	same([view.svg().begins_with("<svg"), view.svg() == state.svg()], [true, false])
	same(TableView.from_json(view.to_json()).equals(view), true)
	same(TableState.from_json(state.to_json()).equals(state), true)


func test_a_game_without_a_short_form_says_so() -> void:
	same(after([]).game().parse_position("3/3").error.code, "no-position-text")


func test_a_record_saves_and_undoes() -> void:
	var record := TableRecord.create(after([]))
	same(record.add_note("x-names", 'Zoë: "Z" \\ #1'), null)
	same([record.append("prize 2"), record.append("bid 1", 1)], [null, null])
	same(record.steps(1)[0], {"seat": 1, "action": record.game().parse_action("bid 1")})
	same(record.events(0, 1), record.state_at(1).events("bid 1", 0, 1))
	var journal := record.journal()
	var utf16 := PackedByteArray([0xff, 0xfe]) + journal.to_utf16_buffer()
	for saved: Variant in [journal, journal.to_utf8_buffer(), utf16]:
		var loaded := TableRecord.parse(saved)
		same(
			[loaded.end().equals(record.end()), loaded.notes()["x-names"]], [true, 'Zoë: "Z" \\ #1']
		)
	same(TableRecord.parse(journal.left(-2), true).step_count(), 1)
	same([record.fair_undo(0), record.fair_undo(1)], [-1, 1])
	same([record.truncate(1), record.step_count()], [null, 1])


func test_a_review_finds_a_squandered_card_and_a_hint_says_why() -> void:
	var record := TableRecord.parse("game: goofspiel\ncards: 4\nprize 1\nbid 4\nbid 1\n")
	var left := record.prepare_review([0], 0)
	same(record.prepare_review([0], 2), left - 2)
	var review := record.review([0])
	same([review.chances.size(), review.mistakes.size(), review.mistakes[0].step], [4, 1, 1])
	same(review.graph.begins_with("<svg"), true)
	var search := TableSearch.create(record.state_at(1).view(0), "mcts:50", TableRng.seeded(1))
	search.run()
	same("Ann bids" in search.hint(["Ann", "Bob"]).text, true)


func test_slices_of_time_give_the_same_answer() -> void:
	var view := after(["prize 2"]).view(0)
	var whole := TableSearch.create(view, "mcts:2000", TableRng.seeded(1))
	var sliced := TableSearch.create(view, "mcts:2000", TableRng.seeded(1))
	same([whole.run(500), whole.run()], [1500, 0])
	while sliced.run_for(0.05) > 0:
		pass
	same([sliced.best(), sliced.stats()], [whole.best(), whole.stats()])
	same(view.check(whole.stats()[0].action), null)


func test_a_recall_told_each_event_is_the_records() -> void:
	var record := TableRecord.create(TableGame.create("jelly-monster-lab").start())
	var rng := TableRng.seeded(3)
	while record.step_count() < 120 or record.end().to_move() != 0:
		record.append(record.end().random_action(rng))
	var told := TableRecall.create(record.game(), 0)
	for event in record.events(0):
		same(told.remember(event), null)
	var stats := []
	for recall: TableRecall in [told, record.recall(0), null]:
		var search := TableSearch.create(record.end().view(0), "mcts:200", rng.clone(), recall)
		search.run()
		stats.append(search.stats())
	same([stats[0] == stats[1], stats[0] == stats[2]], [true, false])


func test_a_generator_goes_back() -> void:
	var rng := TableRng.seeded(-1)
	var saved := rng.save()
	var drawn := rng.below(1 << 30)
	same([rng.restore(saved), rng.below(1 << 30)], [null, drawn])
	same(TableRng.secure().below(1), 0)


func test_threads_share_a_state_and_not_their_failures() -> void:
	var start := TableGame.create("turn-the-tide").start()
	var play := func() -> String:
		var state := start
		var rng := TableRng.seeded(5)
		while not state.is_over():
			fails(state.check("nonsense"), TableError.BAD_NOTATION, "nonsense")
			state = state.apply(state.random_action(rng))
		return state.to_json()
	var thread := Thread.new()
	thread.start(play)
	same(play.call(), thread.wait_to_finish())
