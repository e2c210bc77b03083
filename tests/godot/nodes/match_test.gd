extends "robot.gd"
## TableMatch, as a scene of one's own uses it.

signal animation_ended(how: String)

const SAVE: String = "user://match.txt"

var table: TableMatch

var _told: Array[Dictionary] = []


func events_come_in_order_as_the_viewer_sees_them() -> void:
	_open("turn-the-tide", ["easy", "person", "normal"], {"players": 3})
	var endings: Array[bool] = []
	table.game_ended.connect(endings.append.bind(true))
	table.event_happened.connect(_expect_history)
	table.view_changed.connect(_play_first_action)
	await until(func() -> bool: return table.view.is_over())
	await frames(5)
	var record: TableRecord = _saved_record()
	expect(_told, record.events(1), "the events")
	expect(_told == record.events(TableGame.REFEREE), false, "whether all was told")
	expect(table.view.equals(record.end().view(1)), true, "whether the view is the last")
	expect(endings.size(), 1, "the endings")


func events_wait_for_animations() -> void:
	_open("turn-the-tide", ["person", "easy"])
	var node: Node = Node.new()
	var tween: Tween = create_tween()
	tween.tween_interval(1000)
	var waits: Array[Signal] = [animation_ended, tween.finished, node.renamed, animation_ended]
	var ends: Array[Callable] = [animation_ended.emit.bind("well"), tween.kill, node.free]
	table.event_happened.connect(
		func(_event: Dictionary) -> void: table.wait_for(waits.pop_front())
	)
	for index: int in ends.size():
		await frames(10)
		expect(_told.size(), index + 1, "the events told")
		expect(table.view.fields().dealt, index, "the cards in the view")
		expect(table.play("play 1") != null, true, "whether an early move is refused")
		ends[index].call()


func the_budget_changes_no_move() -> void:
	var journals: Array[String] = []
	var durations: Array[int] = []
	for milliseconds: float in [0.001, 1000.0]:
		_open("goofspiel", ["mcts:2000"], {"cards": 5})
		table.think_time = milliseconds
		var first: int = Engine.get_process_frames()
		await table.game_ended
		durations.append(Engine.get_process_frames() - first)
		journals.append(_saved_record().journal())
	expect(journals[0], journals[1], "the game")
	expect(durations[0] > durations[1], true, "whether thinking was spread over frames")


func a_trained_network_takes_a_seat() -> void:
	var file := FileAccess.get_file_as_bytes("res://league.safetensors")
	var error := TableGame.add_bot("league", file)
	expect(error == null, true, "whether it was added")
	_open("goofspiel", ["league", "league:20"])
	await table.game_ended
	expect(_saved_record().notes()["x-seat-1"], "league:20", "a seat's note")
	table.options = {"cards": 5}
	_expect_error(table.start(), "other options")


func luck_is_secure_unless_set() -> void:
	var hands: Array = []
	for game: int in 2:
		seed(1)
		table = TableMatch.new()
		table.game_name = "turn-the-tide"
		add_child(table)
		await until(table.can_play)
		hands.append(table.view.legal_actions())
	expect(hands[0] == hands[1], false, "whether two deals are alike")


func hints_are_legal_and_never_late() -> void:
	_open("goofspiel", ["person", "easy"])
	expect(table.ask_hint() != null, true, "whether an early hint is refused")
	await until(table.can_play)
	table.ask_hint()
	expect(await table.hint_found in table.view.legal_actions(), true, "whether it is legal")
	table.hint_found.connect(func(_action: int) -> void: push_error("a hint for an old position"))
	table.ask_hint()
	table.play("bid 1")
	await frames(100)


func undo_is_fair() -> void:
	_open("goofspiel", ["person", "easy"])
	await until(table.can_play)
	await frames(5)
	table.play("bid 1")
	expect(table.undo(), false, "undo of a bid that has shown the other")
	await until(table.can_play)
	expect(table.undo(), false, "undo after chance")
	expect(table.play("bid 1").code, "already-bid", "the refusal")

	_open("blob-ball", ["person", "person"])
	await until(table.can_play)
	var start: TableView = table.view
	table.play("move q1 e3")
	expect(table.undo(), true, "undo of a move that is still being shown")
	expect(table.view.equals(start), true, "whether the start is back")
	expect(table.history(), [] as Array[Dictionary], "the history")
	table.play("end")
	await until(table.can_play)
	expect([table.viewer, table.undo()], [1, false], "undo of another person's move")


func practice_undoes_anything() -> void:
	_open("goofspiel", ["person", "easy"])
	table.practice = true
	table.start()
	await until(table.can_play)
	table.play("bid 1")
	await until(table.can_play)
	table.save_to(SAVE)
	_open("goofspiel", ["easy"])
	table.load_from(SAVE)
	expect(table.undo(), true, "undo after loading")
	expect(table.view.check("bid 1"), null, "the card's refusal")


func people_see_only_their_own_secrets() -> void:
	for game_name: String in ["goofspiel", "turn-the-tide", "jelly-monster-lab"]:
		_open(game_name, ["person", "person", "easy"])
		var holders: Array[int] = []
		table.view_reset.connect(func() -> void: holders.append(table.viewer))
		table.event_happened.connect(_expect_history)
		var luck: TableRng = TableRng.seeded(3)
		for move: int in 12:
			await until(func() -> bool: return table.can_play() or table.screen_for() >= 0)
			if not table.can_play():
				expect(table.view.viewer(), TableGame.SPECTATOR, "the viewer between turns")
				holders.append(TableGame.CHANCE)  # marks a request
				table.take_screen()
				await until(table.can_play)
			var legal: PackedInt32Array = table.view.legal_actions()
			table.play(legal[luck.below(legal.size())])
			if game_name != "jelly-monster-lab" and move < 4:
				expect(table.viewer, TableGame.SPECTATOR, "the viewer of a sealed bid")
		expect(0 in holders and 1 in holders, true, "whether both had the screen")
		for index: int in holders.size():
			if holders[index] >= 0:
				expect(holders[index - 1], TableGame.CHANCE, "what came before a seat's view")
		table.save_to(SAVE)
		table.load_from(SAVE)
		expect(table.viewer, TableGame.SPECTATOR, "the viewer of a loaded game")


func saves_bring_back_the_game_and_its_seats() -> void:
	_open("turn-the-tide", ["easy", "person", "hard"], {"players": 3, "chain": true})
	table.names = ["Zoë {card} [b]", "", "Rot"]
	table.start()
	await until(table.can_play)
	expect(table.save_to(SAVE), null, "saving")
	expect(FileAccess.get_unix_permissions(SAVE), 384, "the permissions, rw-------")
	var saved: TableView = _saved_record().end().view(1)
	_open("blob-ball", ["person"])
	_expect_error(table.load_from(SAVE), "is a game of turn-the-tide, not blob-ball")
	table.game_name = ""
	expect(table.load_from(SAVE), null, "loading")
	expect(table.view.equals(saved), true, "whether the view is back")
	expect(range(3).map(table.name_of), ["Zoë {card} [b]", "player 1", "Rot"], "the names")
	expect(_saved_record().notes()["x-seat-2"], "hard Rot", "a seat's note")

	var edited: String = "\ufeff" + FileAccess.get_file_as_string(SAVE).replace("\n", "\r\n")
	for bytes: PackedByteArray in [edited.to_utf8_buffer(), edited.to_utf16_buffer()]:
		FileAccess.open(SAVE, FileAccess.WRITE).store_buffer(bytes)
		_open("turn-the-tide", ["person"])
		expect(table.load_from(SAVE), null, "loading what Notepad saved")
		expect([table.view.equals(saved), table.name_of(2)], [true, "Rot"], "what it holds")


func failures_change_nothing() -> void:
	_open("goofspiel", ["person", "easy"])
	await until(table.can_play)
	await frames(5)
	var journal: String = _saved_record().journal()
	var bad: Dictionary[String, String] = {
		"": "",
		journal.left(-2): "line",
		journal.replace("easy", "dreamy"): "dreamy",
		journal.replace("goofspiel", "golf"): "golf",
	}
	for text: String in bad:
		FileAccess.open("user://bad.txt", FileAccess.WRITE).store_string(text)
		_expect_error(table.load_from("user://bad.txt"), bad[text])
	_expect_error(table.load_from("user://missing.txt"), "missing.txt: File not found")
	for setting: Array in [
		["game_name", "golf", "golf"],
		["options", {"cards": 99}, "cards"],
		["seats", ["person", "dreamy"], "dreamy"],
		["names", ["two\nlines"], "line"],
	]:
		var before: Variant = table.get(setting[0])
		table.set(setting[0], setting[1])
		_expect_error(table.start(), setting[2])
		table.set(setting[0], before)
	expect(_saved_record().journal(), journal, "the game")

	expect(table.play("bid 1"), null, "playing on")
	DirAccess.make_dir_absolute(SAVE + ".new")
	_expect_error(table.save_to(SAVE), "cannot write " + SAVE)
	DirAccess.remove_absolute(SAVE + ".new")
	expect(FileAccess.get_file_as_string(SAVE), journal, "the earlier save")


func handlers_may_start_afresh() -> void:
	_open("goofspiel", ["easy"], {"cards": 3})
	await table.game_ended
	_told.clear()
	table.start()
	await table.event_happened
	_told.clear()
	table.start()  # from inside the signal
	await table.game_ended
	expect(_told, _saved_record().events(TableGame.SPECTATOR), "the last game's events")


func _open(game_name: String, seats: PackedStringArray, options: Dictionary = {}) -> void:
	if table:
		table.process_mode = PROCESS_MODE_DISABLED
	_told.clear()
	table = TableMatch.new()
	table.game_name = game_name
	table.seats = seats
	table.options = options
	table.rng = TableRng.seeded(1)
	table.event_happened.connect(func(event: Dictionary) -> void: _told.append(event))
	add_child(table)
	expect(table.start(), null, "starting")


func _saved_record() -> TableRecord:
	expect(table.save_to(SAVE), null, "saving")
	return TableRecord.parse(FileAccess.get_file_as_bytes(SAVE))


func _play_first_action() -> void:
	if table.can_play():
		table.play(table.view.legal_actions()[0])


func _expect_history(event: Dictionary) -> void:
	expect(table.history()[-1], event, "the history's last event")


func _expect_error(error: TableError, cause: String) -> void:
	expect(error != null, true, "an error about " + cause)
	expect(cause in error.message or not cause, true, '"%s" in "%s"' % [cause, error.message])
