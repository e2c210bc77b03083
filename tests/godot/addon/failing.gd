extends "checks.gd"
## Failures that come back as values, with nothing logged.


func test_a_refusal_is_a_value() -> void:
	var state := after(["prize 2", "bid 3", "bid 1", "prize 1"])
	var next := state.apply("bid 3")
	if next.error:
		print(state.game().refusal_label(next.error.refusal))
	var record := TableRecord.create(state)
	for error: TableError in [
		next.error, state.check("bid 3"), state.view(0).check("bid 3"), record.append("bid 3")
	]:
		fails(error, TableError.ILLEGAL_MOVE, "3")
		same([error.refusal.kind, error.refusal.card, str(error)], [error.code, 3, error.message])
	same([state.error, record.step_count()], [null, 0])


func test_a_failure_is_passed_on() -> void:
	var state := TableGame.create("backgammon").start()
	fails(state.apply(0).view(0).error, TableError.UNKNOWN_GAME, "backgammon")
	fails(TableRecord.create(state).recall(0).remember({}), TableError.UNKNOWN_GAME, "backgammon")


func test_bad_input_names_its_cause() -> void:
	var option := TableGame.create("goofspiel", {"cards": 99}).error
	same([option.status, option.code], [TableError.BAD_OPTION, "cards"])
	fails(TableGame.create("goofspiel", {"cards": "3; players=4"}).error, option.status, "cards")
	fails(after([]).check("dance"), TableError.BAD_NOTATION, "dance")
	fails(TableState.from_json("{}").error, TableError.BAD_SNAPSHOT, "format")
	same(TableRecord.parse("game: goofspiel\n\nprize 2\nbid 99\n").error.line, 4)
	fails(TableRecord.parse(PackedByteArray()).error, TableError.BAD_RECORD, "header")
	var view := after(["prize 2"]).view(0)
	fails(
		TableSearch.create(view, "clever", TableRng.secure()).error,
		TableError.BAD_ARGUMENT,
		"clever"
	)
	var cramped := TableSearch.create(view, "hard", TableRng.secure(), null, 1)
	fails(cramped.error, TableError.BAD_ARGUMENT, "KiB")
	fails(TableGame.load_module("res://none.so"), TableError.BAD_ARGUMENT, "res://none.so")
	fails(TableError.create(TableError.OVER_LIMIT, "too big"), TableError.OVER_LIMIT, "too big")


func test_an_argument_of_the_wrong_kind_is_refused() -> void:
	var state := after([])
	var bad := TableError.BAD_ARGUMENT
	fails(state.check([1]), bad, "action must be an id or its notation")
	fails(state.check(0.5), bad, "action must be")
	fails(state.check(1 << 32), bad, "action must be within 32 bits")
	fails(state.view(1 << 32).error, bad, "viewer must be within 32 bits")
	fails(state.call("view", "first").error, bad, 'viewer must be of type int, not "first"')
	fails(state.simulate(-1, 0).error, bad, "negative")
	fails(TableRecord.parse(7).error, bad, "a String or a PackedByteArray")

	var nothing: TableState
	fails(TableRecord.create(nothing).error, bad, "start must be a TableState, not null")
	var freed := Node.new()
	var others := [null, 3, RefCounted.new(), state.game(), TableError.new(), freed]
	freed.free()
	for index in others.size():
		var made: TableRecord = ClassDB.class_call_static("TableRecord", "create", others[index])
		fails(made.error, bad, "start must be a TableState")


func test_new_makes_an_object_with_an_error() -> void:
	fails(TableState.new().apply(0).error, TableError.BAD_ARGUMENT, "TableState.new()")
	fails(TableRecord.create(TableState.new()).error, TableError.BAD_ARGUMENT, "TableState.new()")
