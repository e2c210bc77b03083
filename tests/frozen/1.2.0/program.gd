extends RefCounted
## A program written against release 1.2, the first with the addon. Every later release must pass
## it. It needs a network for Goofspiel as res://goofspiel.safetensors.

const NAMES: PackedStringArray = ["Ann", "Bob"]

var _game: TableGame = TableGame.create("goofspiel", {"cards": 13})
var _record: TableRecord = TableRecord.create(_game.start())
var _rng: TableRng = TableRng.seeded(7)


func run() -> void:
	_check(_record.append("prize 2") == null and _record.append("bid 3", 1) == null, "append")
	_games()
	_states(_record.end())
	_records()
	_bots(_record.end().view(0))
	_nodes()
	print("ok")


func _games() -> void:
	_check("goofspiel" in TableGame.names() and _game.players() == 2, "names")
	_check(_game.title() != "" and _game.lesson() != "" and "options" in _game.describe(), "words")
	_check(_game.components().card[1].points == 2, "components")
	_check(_game.action_text(_game.parse_action("bid 3")) == "bid 3", "notation")
	_check(_game.action_id(_game.action_row(2)) == 2 and "3" in _game.action_label(2), "rows")
	_check(TableGame.translate(_game.messages().title) == _game.title(), "messages")
	_check(TableGame.create("goofspiel", {"cards": 1}).error.code == "cards", "a bad option")
	_check(TableGame.load_module("res://none.so") != null, "a missing module")


func _states(state: TableState) -> void:
	var view: TableView = state.view(0)
	_check(state.to_move() == 0 and state.waiting_for() == PackedInt32Array([0]), "the mover")
	_check(TableState.from_json(state.to_json()).equals(state), "a snapshot")
	_check(TableView.from_json(view.to_json()).equals(view), "a view")
	_check(view.fields().prize == 2 and view.derived().round == 1, "fields")
	_check(view.legal_actions().size() == 13 and view.check("bid 1") == null, "legal actions")
	_check(view.preview("bid 1").events[0].kind == "bid-made" and "<svg" in view.svg(), "previews")
	_check("Ann" in _game.event_label(state.events("bid 1", 0)[0], NAMES), "events")
	var error: TableError = state.apply("bid 1", 1).error
	_check(error.status == TableError.ILLEGAL_MOVE and error.message != "", "an illegal move")
	_check(_game.refusal_label(error.refusal) != "", "a refusal")
	while not state.is_over():
		state = state.apply(state.random_action(_rng))
	_check(state.scores().size() == 2 and state.returns().size() == 2, "results")


func _records() -> void:
	var loaded: TableRecord = TableRecord.parse(_record.journal())
	_check(loaded.end().equals(_record.end()) and loaded.step_count() == 2, "a journal")
	_check(_record.journal().ends_with(_record.journal(1)), "a journal's end")
	_check(_record.fair_undo(1) == 1 and _record.fair_undo(0) == -1, "fair undo")
	_check(loaded.truncate(1) == null and loaded.end().equals(_record.state_at(1)), "undo")
	_check(_record.review([1], NAMES, 10).chances.size() == 3, "a review")


func _bots(view: TableView) -> void:
	var file: PackedByteArray = FileAccess.get_file_as_bytes("res://goofspiel.safetensors")
	_check(TableGame.describe_network(file).game == "goofspiel", "a network's file")
	_check(TableGame.add_bot("stored", file) == null, "a network")
	var search: TableSearch = TableSearch.create(
		view, "stored:20", _rng, _record.recall(0), 1 << 20
	)
	while search.run_for(0.5) > 0:
		pass
	_check(search.best() in view.legal_actions(), "a search")
	_check(search.hint(NAMES).action == search.stats()[0].action, "a hint")
	var encoding: TableEncoding = TableEncoding.create(_game)
	_check(encoding.features(view).size() == encoding.feature_size(), "features")
	_check(encoding.expand(view, encoding.compact(view, "bid 3")) == 2, "compact actions")
	_check(_game.start().simulate(2, 7, "stored,easy").digest().length() == 16, "a simulation")


func _nodes() -> void:
	var table: TableMatch = TableMatch.new()
	table.game_name = "blob-ball"
	table.options = {"first-actions": 2}
	table.seats = ["person", "normal"]
	table.names = NAMES
	table.practice = true
	_check(table.start() == null and table.can_play() and table.name_of(1) == "Bob", "a match")
	_check(table.play(table.view.legal_actions()[0]) == null and table.undo(), "a move and undo")
	var board: TableBoard = TableBoard.new()
	_check(board is Control and board.table == null, "a board")
	board.free()
	table.free()


func _check(holds: bool, what: String) -> void:
	if not holds:
		push_error("this fails: " + what)
