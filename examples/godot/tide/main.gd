extends Control
## Joins the match to the table, the menu and the buttons around them.

const SAVE: String = "user://turn-the-tide.txt"
const LOG_LINES: int = 4
## Too many to read, and the cards show them.
const UNLOGGED: Array[String] = ["dealt", "card-found", "bid-made", "tide-drawn", "bid-revealed"]

var _lines: PackedStringArray = []

@onready var _table: TableMatch = $Match
@onready var _menu: TideMenu = %Menu


func _ready() -> void:
	_open_menu()


func _open_menu() -> void:
	_table.process_mode = PROCESS_MODE_DISABLED
	$Table.focus_behavior_recursive = FOCUS_BEHAVIOR_DISABLED
	%Hud.hide()
	%Result.hide()
	_menu.open(_table.game != null, FileAccess.file_exists(SAVE))


func _close_menu(error: TableError = null) -> void:
	if error:
		_menu.complain(error.message)
		return
	_menu.hide()
	%Hud.show()
	$Table.focus_behavior_recursive = FOCUS_BEHAVIOR_INHERITED
	_table.process_mode = PROCESS_MODE_INHERIT
	_table.redraw()


func _on_menu_started(options: Dictionary, seats: PackedStringArray, practice: bool) -> void:
	_table.options = options
	_table.seats = seats
	_table.names = _menu.seat_names()
	_table.practice = practice
	_close_menu(_table.start())


func _on_menu_loaded() -> void:
	_close_menu(_table.load_from(SAVE))


func _on_view_reset() -> void:
	%Result.hide()
	_lines.clear()
	%Log.text = ""
	for event: Dictionary in _table.history():
		_on_event_happened(event)


func _on_event_happened(event: Dictionary) -> void:
	if event.kind not in UNLOGGED:
		_lines.append(TideTable.sentence(_table.event_label(event)))
		_lines = _lines.slice(-LOG_LINES)
		%Log.text = "\n".join(_lines)


func _on_view_changed() -> void:
	var derived: Dictionary = _table.view.derived()
	%Progress.text = _table.game.title()
	if derived.round > 0:
		%Progress.text = tr("Round {round} of {rounds} · Trick {trick} of {tricks}").format(derived)
	var prompt: String = _table.prompt_label()
	%Status.text = TideTable.sentence(prompt) if _table.can_play() else ""
	%Hint.disabled = not _table.can_play()
	%Undo.disabled = not _table.can_undo()
	%Curtain.visible = _table.screen_for() != TableGame.SPECTATOR


func _on_screen_wanted(seat: int) -> void:
	%Curtain.text = tr("{player}: show my cards").format({"player": _table.name_of(seat)})


func _on_card_chosen(action: int) -> void:
	var error: TableError = _table.play(action)
	%Status.text = TideTable.sentence(_table.error_label(error)) if error else ""
	%Hint.disabled = not _table.can_play()


func _on_hint_found(action: int) -> void:
	%Status.text = tr("Hint: {move}").format({"move": _table.action_label(action)})


func _on_save_pressed() -> void:
	var error: TableError = _table.save_to(SAVE)
	%Status.text = error.message if error else tr("The game is saved")


func _on_game_ended() -> void:
	var winners: PackedStringArray = Array(_table.view.winners()).map(_table.name_of)
	var verdict: String = tr_n("{players} wins", "{players} share the win", winners.size())
	%Winners.text = verdict.format({"players": ", ".join(winners)})
	var scores: PackedInt32Array = _table.view.scores()
	var seats: Array = range(scores.size())
	seats.sort_custom(func(a: int, b: int) -> bool: return scores[a] > scores[b])
	%Names.text = "\n".join(seats.map(_table.name_of))
	%Scores.text = "\n".join(seats.map(func(seat: int) -> int: return scores[seat]))
	%Result.show()
