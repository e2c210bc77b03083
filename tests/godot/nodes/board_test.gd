extends "robot.gd"
## Plays at a TableBoard with the mouse. It looks inside the board only to find where pieces are.

const Drawing := preload("res://addons/tablerules/board/drawing.gd")
const Moves := preload("res://addons/tablerules/board/moves.gd")

var table: TableMatch
var board: TableBoard

var _luck: TableRng = TableRng.seeded(5)
var _ways: Dictionary[String, bool] = {}


func whole_game(game_name: String, module: String = "") -> void:
	if module:
		var error: TableError = TableGame.load_module(module)
		expect(error.message if error else "", "", "what is wrong with the module")
	await _open(game_name)
	await _play_to_the_end()
	var winners: Array = Array(table.view.winners()).map(table.name_of)
	var verdict: String = "Won by " + ", ".join(winners) if winners else "the game is over"
	expect(verdict in words_shown(), true, verdict)
	_ways.sort()
	print("by ", " ".join(_ways.keys()))


func refusals_hints_and_undo() -> void:
	await _open("blob-ball")
	var start: TableView = table.view
	_click_piece(_piece("character", "k1", 0))
	expect(_lit("space"), ["e1", "f2", "g1"], "the king's spaces")
	_click_piece(_piece("space", "f3"))
	expect("a king moves 1 space; f3 is 2 away" in words_shown(), true, "the refusal")
	click(Vector2(5, 5), MOUSE_BUTTON_RIGHT)
	expect(_lit("space"), [], "the spaces after a right click")
	expect(button_saying("Undo").disabled, true, "whether Undo is off at the start")

	await press("Hint")
	var hint: int = await table.hint_found
	expect("Hint: " + table.action_label(hint) in words_shown(), true, "the hint")
	await _make(table.game.parse_action("move q1 e3"))
	await until(table.can_play)
	await press("Undo")
	expect(table.view.equals(start), true, "whether the start is back")


func sharing_the_screen() -> void:
	await _open("turn-the-tide", ["person", "person", "easy"])
	for seat: int in 2:
		expect(_dealt_shown(), 0, "the dealt cards in the log between turns")
		expect(board._picture.drawing.pieces.filter(_is_card).size(), 0, "cards between turns")
		await press("Show the view of " + table.name_of(seat))
		await until(table.can_play)
		expect(_dealt_shown(), table.view.derived().hand_size, "the dealt cards in the log")
		await _make(table.view.legal_actions()[0])
		await until(func() -> bool: return table.screen_for() >= 0)


func the_drawing_has_names_and_translations() -> void:
	await _open("turn-the-tide")
	expect("Blue" in _words_drawn(), true, "whether a name is drawn")
	var german: Translation = Translation.new()
	german.locale = "de"
	german.add_message("tides to come", "kommende Fluten")
	german.add_message("Hint", "Tipp")
	TranslationServer.add_translation(german)
	TranslationServer.set_locale("de")
	await frames(2)
	expect("kommende Fluten" in _words_drawn(), true, "whether a caption is translated")
	expect(button_saying("Tipp") != null, true, "whether a button is translated")


## Needs a window.
func pictures(folder: String) -> void:
	for game_name: String in TableGame.names():
		await _open(game_name)
		for move: int in 6:
			await _make_a_move()
		var image: Image = await screenshot()
		image.save_png(folder.path_join(game_name + ".png"))
		var title: Drawing.Shape = board._picture.drawing.shapes[1]
		expect(title.words, table.game.title(), "the first text")
		var line: Rect2 = Rect2(title.number("x"), title.number("y") - 16, 90, 16)
		var patch: Image = image.get_region(_to_screen() * line)
		patch.convert(Image.FORMAT_L8)
		expect(Array(patch.get_data()).max() > 200, true, "whether the title is painted")
		board.free()
		table.free()


func paths_stay_inside_their_bounds() -> void:
	var outlines: Array[String] = [
		"M-21 30V10q5-5 10.5 0t10.5 0t10.5 0t10.5 0V30Z",
		"M-30 4C-34-16-16-32 2-30S34-18 31 2S20 32 0 30S-27 22-30 4Z",
		"M-5 23a5 5 0 0 1 10 0",
		"M0 0A20 20 0 1 1 5 0z",
		"m10 10 20 0 0 20zl-40-.5h-9v-30",
	]
	for outline: String in outlines:
		var image: Image = Image.new()
		var path: String = '<path transform="translate(100 100)" stroke="red" d="%s"/>' % outline
		image.load_svg_from_string('<svg width="200" height="200">%s</svg>' % path)
		var painted: Rect2 = image.get_used_rect()
		painted.position -= Vector2(100, 100)
		var bounds: Rect2 = Drawing.path_bounds(outline)
		expect(bounds.grow(2).encloses(painted), true, "%s in %s" % [painted, bounds])
		expect(painted.grow(45).encloses(bounds), true, "%s near %s" % [bounds, painted])


func text_is_clicked_only_where_it_is_the_whole_piece() -> void:
	var group: String = '<g data-square="%s" transform="translate(%d 0)">%s</g>\n'
	var caption: String = '<text x="5" y="40" font-size="9">a</text>'
	var drawing: Drawing = Drawing.new(str)
	drawing.read(
		group % ["a1", 0, '<rect width="9" height="9"/>' + caption] + group % ["b1", 99, caption]
	)
	expect(drawing.pile_at(Vector2(5, 38)).size(), 0, "the pieces at a caption")
	expect(drawing.pile_at(Vector2(104, 38)).size(), 1, "the pieces at a word")


## Takes over the tutorial's scene.
func tutorial(game_name: String) -> void:
	table = get_tree().current_scene.table
	board = get_tree().current_scene.board
	table.rng = TableRng.seeded(1)
	table.start()
	await until(table.can_play)
	expect(table.game.name(), game_name, "the game")
	var saved: TableView = table.view
	type(KEY_S)
	await _make_a_move()
	type(KEY_L)
	expect(table.view.equals(saved), true, "whether the save is back")
	await until(table.can_play)
	await _play_to_the_end()
	expect(get_tree().current_scene.get_node("Herald").text.is_empty(), false, "a silent herald")


func _open(game_name: String, seats: PackedStringArray = ["person", "easy"]) -> void:
	table = TableMatch.new()
	table.game_name = game_name
	table.seats = seats
	table.names = ["Red", "Blue"]
	table.rng = TableRng.seeded(1)
	add_child(table)
	board = TableBoard.new()
	board.table = table
	board.pace = 0
	add_child(board)
	board.set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT)
	await until(func() -> bool: return table.can_play() or table.screen_for() >= 0)


func _play_to_the_end() -> void:
	while not table.view.is_over():
		await _make_a_move()


func _make_a_move() -> void:
	var search: TableSearch = TableSearch.create(table.view, "easy", _luck)
	search.run()
	await _make(search.best())
	await until(func() -> bool: return table.can_play() or table.view.is_over())


func _make(action: int) -> void:
	var steps: int = table._record.step_count()
	var seat: int = table.viewer
	var move: Moves.Move = board._moves._legal[table.view.legal_actions().find(action)]
	for piece: Drawing.Piece in [move.shortcut] if move.shortcut else move.pieces:
		_ways["shortcut" if move.shortcut else "piece"] = true
		_click_piece(piece)
		if "Which do you mean?" in words_shown():
			var last: bool = move.shortcut or piece == move.pieces[-1]
			var label: String = table.action_label(action)
			await press(label if last and button_saying(label) else board._rows_of(piece)[0].label)
	if table.can_play():
		_ways["button"] = true
		await press(table.action_label(action))
	var made: Array = table._record.steps(steps).filter(
		func(step: Dictionary) -> bool: return step.seat == seat
	)
	expect(made, [{"seat": seat, "action": action}], "clicks for " + table.action_label(action))


func _piece(kind: String, named: String, seat: int = Drawing.Piece.NOBODY) -> Drawing.Piece:
	for piece: Drawing.Piece in board._picture.drawing.pieces:
		if piece.names.get(kind) == named and piece.seat == seat:
			return piece
	return null


func _click_piece(piece: Drawing.Piece) -> void:
	click(_to_screen() * piece.bounds.get_center())


func _to_screen() -> Transform2D:
	return board._picture.get_global_transform() * board._picture.fit()


func _lit(kind: String) -> Array:
	var names: Array = []
	for piece: Drawing.Piece in board._picture.outlines:
		if kind in piece.names:
			names.append(piece.names[kind])
	names.sort()
	return names


func _dealt_shown() -> int:
	return RegEx.create_from_string(r"is dealt \d").search_all(words_shown()).size()


func _is_card(piece: Drawing.Piece) -> bool:
	return "card" in piece.names


func _words_drawn() -> Array:
	return board._picture.drawing.shapes.map(
		func(shape: Drawing.Shape) -> String: return shape.words
	)
