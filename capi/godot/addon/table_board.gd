class_name TableBoard
extends PanelContainer
## Draws any game that a [TableMatch] runs, and turns clicks into its moves.
##
## It is placeholder art, to play with until your own is ready. The pieces that have a legal move
## are lit, and a move that names two things takes two clicks. A right click or Escape puts down
## what is picked. Beside the drawing are a button for each move that cannot be clicked, Hint, Undo
## and a log. Its controls follow your [Theme].

const Drawing := preload("board/drawing.gd")
const Moves := preload("board/moves.gd")
const Picture := preload("board/picture.gd")
const _LIT: Color = Color("ffd98a")
const _PICKED: Color = Color.WHITE
const _HINTED: Color = Color("6fffa8")
const _GAP: int = 10
const _LOG_LINES: int = 200

## The match to show.
@export var table: TableMatch:
	set = set_table
## How long each move of another player stays on the screen before the next.
@export_range(0.0, 2.0, 0.05, "or_greater", "suffix:s") var pace: float = 0.3

var _description: Dictionary
var _components: Dictionary
var _moves: Moves
var _drawn: TableView
var _hint: int = -1
var _on_pressed: Array[Callable] = []
var _picture: Picture = Picture.new()
var _prompt: Label = Label.new()
var _notice: Label = Label.new()
var _buttons: VBoxContainer = VBoxContainer.new()
var _hint_button: Button = Button.new()
var _undo_button: Button = Button.new()
var _log: RichTextLabel = RichTextLabel.new()
var _pause: Timer = Timer.new()


func _init() -> void:
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED  # labels come translated, and hold names
	_picture.size_flags_horizontal = SIZE_EXPAND_FILL
	_picture.clicked.connect(_on_pile_clicked)
	_picture.explain = _explain
	for label: Label in [_prompt, _notice]:
		label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_notice.modulate = _LIT
	_buttons.size_flags_horizontal = SIZE_EXPAND_FILL
	for tool: Button in [_hint_button, _undo_button]:
		tool.size_flags_horizontal = SIZE_EXPAND_FILL
		tool.disabled = true
	_hint_button.pressed.connect(func() -> void: _report(table.ask_hint()))
	_undo_button.pressed.connect(func() -> void: table.undo())
	_log.scroll_following = true
	_log.modulate.a = 0.75
	_log.size_flags_vertical = SIZE_EXPAND_FILL
	_log.add_theme_font_size_override("normal_font_size", 13)
	_pause.one_shot = true
	var choices: Control = _fill(ScrollContainer.new(), [_buttons])
	choices.size_flags_vertical = SIZE_EXPAND_FILL
	var tools: Control = _fill(HBoxContainer.new(), [_hint_button, _undo_button])
	var side: Control = _fill(VBoxContainer.new(), [_prompt, _notice, choices, tools, _log])
	side.custom_minimum_size.x = 250
	var halves: Control = _fill(HBoxContainer.new(), [_picture, side])
	halves.add_theme_constant_override("separation", _GAP)
	var margin: Control = _fill(MarginContainer.new(), [halves])
	for edge: String in ["left", "top", "right", "bottom"]:
		margin.add_theme_constant_override("margin_" + edge, _GAP)
	add_child(margin, false, INTERNAL_MODE_FRONT)
	add_child(_pause, false, INTERNAL_MODE_FRONT)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and table and table.view:
		_on_view_reset.call_deferred()


func _input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	var right_click: bool = click and click.pressed and click.button_index == MOUSE_BUTTON_RIGHT
	if _moves and _moves.picked and (right_click or event.is_action_pressed("ui_cancel")):
		get_viewport().set_input_as_handled()
		_pick([])


func set_table(value: TableMatch) -> void:
	var handlers: Dictionary[String, Callable] = {
		"view_reset": _on_view_reset,
		"view_changed": _on_view_changed,
		"event_happened": _on_event_happened,
		"hint_found": _on_hint_found,
	}
	for each: String in handlers:
		if is_instance_valid(table):
			table.disconnect(each, handlers[each])
		if value:
			value.connect(each, handlers[each])
	table = value
	if table and table.view:
		_on_view_reset()


func _on_view_reset() -> void:
	_description = table.game.describe()
	_components = table.game.components()
	_picture.drawing = Drawing.new(table.name_of)
	_log.clear()
	for event: Dictionary in table.history().slice(-_LOG_LINES):
		_on_event_happened(event)
	_drawn = null
	_hint = -1
	_redraw()


func _on_event_happened(event: Dictionary) -> void:
	_log.add_text(table.event_label(event) + "\n")
	if _log.get_paragraph_count() > _LOG_LINES:
		_log.remove_paragraph(0)


# A deal is many steps in one frame, and only the last is worth drawing.
func _on_view_changed() -> void:
	_redraw.call_deferred()
	var bot_next: bool = table.view.to_move() >= 0 and not table.can_play()
	if pace > 0 and bot_next and is_inside_tree():
		_pause.start(pace)
		table.wait_for(_pause.timeout)


func _on_hint_found(action: int) -> void:
	_hint = action
	_pick([])
	_notice.text = tr("Hint: {move}").format({"move": table.action_label(action)})


func _on_pile_clicked(pile: Array[Drawing.Piece]) -> void:
	if not table.can_play():
		return
	var meanings: Array[Array] = _moves.meanings(pile)
	if meanings.size() == 1:
		_pick(meanings[0])
	elif meanings:
		_offer_meanings(meanings)
	elif pile and pile[0] in _moves.picked:
		_pick([])
	else:
		_report(_moves.why_not(pile))


func _redraw() -> void:
	if table and table.view != _drawn:
		_drawn = table.view
		_picture.drawing.read(_drawn.svg())
		_picture.queue_redraw()
		_moves = Moves.new(_drawn, _description, _picture.drawing)
		if _hint not in _drawn.legal_actions():
			_hint = -1
			_notice.text = ""
	if table:
		_offer()


func _pick(picks: Array) -> void:
	var pieces: Array[Drawing.Piece] = Array(picks, TYPE_OBJECT, "RefCounted", Drawing.Piece)
	var move: Moves.Move = _moves.move_for(pieces) if pieces else null
	if move:
		_play(move.action)
	else:
		_moves.picked = pieces
		_notice.text = ""
		_offer()


func _play(action: int) -> void:
	_hint = -1
	_report(table.play(action))
	_offer()


func _report(error: TableError) -> void:
	_notice.text = table.error_label(error) if error else ""


func _offer() -> void:
	var outlines: Dictionary[Drawing.Piece, Color] = {}
	_clear_buttons()
	if table.screen_for() != TableGame.SPECTATOR:
		var player: Dictionary = {"player": table.name_of(table.screen_for())}
		_add_button(tr("Show the view of {player}").format(player), table.take_screen)
	elif table.can_play():
		for piece: Drawing.Piece in _moves.targets():
			outlines[piece] = _LIT
		for piece: Drawing.Piece in _moves.move_of(_hint).pieces if _hint >= 0 else []:
			outlines[piece] = _HINTED
		for piece: Drawing.Piece in _moves.picked:
			outlines[piece] = _PICKED
		for move: Moves.Move in _moves.buttons():
			var button: Button = _add_button(
				table.action_label(move.action), _play.bind(move.action)
			)
			button.tooltip_text = _preview_of(move.action)
			button.modulate = _HINTED if move.action == _hint else Color.WHITE
	_picture.outlines = outlines
	_prompt.text = _status()
	_hint_button.text = tr("Hint")
	_hint_button.disabled = not table.can_play()
	_undo_button.text = tr("Undo")
	_undo_button.disabled = not table.can_undo()


# A piece may stand on another that is also lit, and then only the player knows which was meant.
func _offer_meanings(meanings: Array[Array]) -> void:
	_clear_buttons()
	_notice.text = tr("Which do you mean?")
	for picks: Array in meanings:
		var move: Moves.Move = _moves.move_for(picks)
		var label: String = (
			table.action_label(move.action) if move else _rows_of(picks[-1])[0].label
		)
		_add_button(label, _pick.bind(picks))


func _status() -> String:
	var winners: PackedStringArray = Array(_drawn.winners()).map(table.name_of)
	if winners:
		return tr("Won by {players}").format({"players": ", ".join(winners)})
	return table.prompt_label()


func _explain(pile: Array[Drawing.Piece]) -> String:
	var lines: PackedStringArray = []
	for row: Dictionary in _rows_of(pile[0]) if pile else []:
		lines.append("%s: %s" % [row.label, row.help] if row.help else row.label)
	for picks: Array in _moves.meanings(pile) if table.can_play() else []:
		var move: Moves.Move = _moves.move_for(picks)
		if move:
			lines.append(_preview_of(move.action))
	return "\n".join(lines)


func _preview_of(action: int) -> String:
	var lines: PackedStringArray = []
	for event: Dictionary in _drawn.preview(action).events:
		lines.append(table.event_label(event))
	return "\n".join(lines.slice(0, 8))


func _rows_of(piece: Drawing.Piece) -> Array[Dictionary]:
	var rows: Array[Dictionary] = []
	for kind: String in piece.names:
		for row: Dictionary in _components.get(kind, []):
			if row.name == piece.names[kind]:
				rows.append(row)
	return rows


func _add_button(text: String, on_pressed: Callable) -> Button:
	var index: int = _on_pressed.size()
	if index == _buttons.get_child_count():
		var made: Button = Button.new()
		made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		made.pressed.connect(func() -> void: _on_pressed[index].call())
		_buttons.add_child(made)
	_on_pressed.append(on_pressed)
	var button: Button = _buttons.get_child(index)
	button.text = text
	button.tooltip_text = ""
	button.modulate = Color.WHITE
	button.show()
	return button


# They are kept to use again.
func _clear_buttons() -> void:
	_on_pressed.clear()
	for button: Button in _buttons.get_children():
		button.hide()


static func _fill(container: Container, children: Array[Control]) -> Container:
	for child: Control in children:
		container.add_child(child)
	return container
