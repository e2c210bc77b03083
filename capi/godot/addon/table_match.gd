class_name TableMatch
extends Node
## Runs a game in the frame loop: chance, bots, events, hints, undo and saving.
##
## The match keeps the record, and so every secret. Your scene is given only [member view] and
## events, as [member viewer] may see them. Draw the whole table on [signal view_reset], animate
## each [signal event_happened], and give a person's move to [method play].
## [codeblock]
## func _on_event_happened(event: Dictionary) -> void:
##     if event.kind == "tide-taken":
##         var tween := create_tween()
##         tween.tween_property(card, "position", place_of(event.player), 0.3)
##         table.wait_for(tween.finished)
## [/codeblock]

## The table must be drawn afresh, and any animation dropped: a game has been started or loaded, a
## move has been taken back, or the viewer has changed. [signal view_changed] follows.
signal view_reset
## Something has happened. Call [method wait_for] to hold back the next event.
signal event_happened(event: Dictionary)
## [member view] is new, and every event that led to it has been shown.
signal view_changed
## People who share the screen must pass it to this seat, who then calls [method take_screen].
signal screen_wanted(seat: int)
## The answer to [method ask_hint].
signal hint_found(action: int)
## The last event has been shown. [member view] has the scores and the winners.
signal game_ended

## In [member seats], one that no bot plays.
const PERSON: String = "person"

const Seating := preload("match/seating.gd")
const Saves := preload("match/saves.gd")

## One of [method TableGame.names]. This and the next four are read by [method start]. A loaded game
## brings its own options, seats and names.
@export var game_name: String = "goofspiel"
## The game's options, such as [code]{"players": 3}[/code].
@export var options: Dictionary = {}
## Who plays each seat: [constant PERSON], or a bot such as [code]"easy"[/code],
## [code]"normal"[/code] or [code]"hard"[/code]. The last entry also plays any further seats.
@export var seats: PackedStringArray = [PERSON, "normal"]
## What labels call each seat. One without a name is "player 2".
@export var names: PackedStringArray = []
## Whether any person's move may be taken back, and not only where that is fair.
@export var practice: bool = false
## Whether to call [method start] on entering the tree, unless a game has been started or loaded.
@export var autostart: bool = true
## The time that bots and hints may take in each frame. It never changes their moves.
@export_range(0.1, 16.0, 0.1, "or_greater", "suffix:ms") var think_time: float = 4.0
## The bot that gives hints.
@export var hint_bot: String = "hard"

## The luck of chance and the bots. Only a test should set a seeded one, since a player can work out
## a seed from one hand of cards.
var rng: TableRng = TableRng.secure()
## The game being played, or null before the first.
var game: TableGame
## Whose eyes the screen has: a person's seat, or [constant TableObject.SPECTATOR].
var viewer: int = TableGame.SPECTATOR
## What the viewer knows of the position that has been shown.
var view: TableView

var _seating: Seating
var _seat_messages: Array
var _record: TableRecord
# The record runs ahead of the screen. These are the position that events have reached, the steps
# after it, and what is left to tell of the step before it.
var _shown: TableState
var _untold: Array[Dictionary] = []
var _events: Array[Dictionary] = []
var _telling: bool = false
var _animations: Array[Signal] = []
var _may_play: bool = false
var _screen_for: int = TableGame.SPECTATOR
var _search: TableSearch
var _thinker: int
var _hint: TableSearch


func _ready() -> void:
	if autostart:
		_start_unasked.call_deferred()  # so that the scene's own _ready can connect first


func _process(_delta: float) -> void:
	if not _record:
		return
	_tell()
	if _hint:
		_think_of_hint()
	else:
		_think_for_bot()


## Starts a new game. If the game, an option, a seat or a name is refused, nothing changes.
func start() -> TableError:
	var created: TableGame = TableGame.create(game_name, options)
	if created.error:
		return created.error
	var record: TableRecord = TableRecord.create(created.start())
	var seating: Seating = Seating.new(created.players(), seats, names, practice)
	var error: TableError = seating.note_in(record)
	return error if error else _begin(record, seating)


## Whether the viewer may move now.
func can_play() -> bool:
	return _may_play


## Makes the viewer's move, given as an id or in notation. A refused one changes nothing.
func play(action: Variant) -> TableError:
	if not _may_play:
		var refused: TableError = view.check(action) if view else null
		return refused if refused else _error(tr("it is not your turn yet"))
	return _take(action, viewer)


## An event as a sentence. This and the next three are translated, and use the seats' names.
func event_label(event: Dictionary) -> String:
	return game.event_label(event, _seating.names)


## What to put on an action's button.
func action_label(action: Variant) -> String:
	return game.action_label(action, _seating.names)


## What the game is waiting for.
func prompt_label() -> String:
	return game.prompt_label(view.prompt(), _seating.names)


## Why a move was refused, or the message of any other error.
func error_label(error: TableError) -> String:
	return game.refusal_label(error.refusal, _seating.names) if error.refusal else error.message


## A seat's name, or else "player 2" in the viewer's language.
func name_of(seat: int) -> String:
	var given: String = _seating.names[seat]
	return given if given else TableGame.translate(_seat_messages[seat])


## Holds back the next event until [param animation] is emitted, as with
## [signal Tween.finished] or [signal SceneTreeTimer.timeout]. The wait also ends if its object is
## freed, or its tween is killed.
func wait_for(animation: Signal) -> void:
	_animations.append(animation)
	if not animation.is_connected(_on_animation_ended):
		animation.connect(_on_animation_ended.bind(animation), CONNECT_ONE_SHOT)


## The events shown so far, as the viewer may see them. Rebuild a log from these on
## [signal view_reset], so that it keeps no other person's secret.
func history() -> Array[Dictionary]:
	var all: Array[Dictionary] = _record.events(viewer)
	var ahead: int = _record.events(viewer, _record.step_count() - _untold.size()).size()
	all.resize(all.size() - ahead - _events.size())
	return all


## Emits [signal view_reset], so that everything is drawn afresh, as after a change of language.
func redraw() -> void:
	if _record:
		_show_to(viewer)


## The seat that [signal screen_wanted] is waiting for, or else [constant TableObject.SPECTATOR].
func screen_for() -> int:
	return _screen_for


## Shows that seat's view. Call it once its player has said that nobody else is looking.
func take_screen() -> void:
	if _screen_for != TableGame.SPECTATOR:
		_show_to(_screen_for)


## Has [member hint_bot] think of a move for the viewer, from the viewer's own view and recall.
## [signal hint_found] gives it, unless the viewer moves first.
func ask_hint() -> TableError:
	if not _may_play:
		return _error(tr("it is not your turn yet"))
	var search: TableSearch = _search_for(viewer, hint_bot, TableRng.secure())
	_hint = null if search.error else search
	return search.error


## Whether [method undo] would take a move back.
func can_undo() -> bool:
	return _steps_after_undo() >= 0


## Takes back the viewer's last move and the bots' replies, and says whether it did. It does not if
## chance has acted since, anyone has been shown a secret, or another person has moved. With
## [member practice] it takes back the last move of any person.
func undo() -> bool:
	var steps: int = _steps_after_undo()
	if steps < 0 or _record.truncate(steps):
		return false
	_resume(viewer)
	return true


## Writes the game and its seats to a file, which holds every secret. An earlier save there is
## replaced only once the new one is whole.
func save_to(path: String) -> TableError:
	if not _record:
		return _error("there is no game to save")
	return Saves.write(path, _record.journal())


## Goes on with a saved game, or any record of the library's. It must be of [member game_name],
## unless that is empty. A failure changes nothing.
func load_from(path: String) -> TableError:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if not file:
		return _error("cannot read %s: %s" % [path, error_string(FileAccess.get_open_error())])
	var record: TableRecord = TableRecord.parse(file.get_buffer(file.get_length()))
	if record.error:
		return record.error
	if game_name and record.game().name() != game_name:
		return _error("%s is a game of %s, not %s" % [path, record.game().name(), game_name])
	return _begin(record, Seating.noted_in(record))


func _start_unasked() -> void:
	var error: TableError = null if _record else start()
	if error:
		push_error("%s cannot start: %s" % [name, error.message])


func _begin(record: TableRecord, seating: Seating) -> TableError:
	var error: TableError = seating.sit_at(record.game())
	if error:
		return error
	_record = record
	_seating = seating
	game = record.game()
	_seat_messages = game.messages().seats
	_resume(TableGame.SPECTATOR)
	return null


# Shows the record's end with no events, and lets chance go on from there.
func _resume(holder: int) -> void:
	_shown = _record.end()
	_untold.clear()
	_search = null
	_draw_chance()
	_show_to(_seating.viewer_of(_record.end(), holder, TableGame.CHANCE))


func _show_to(seat: int) -> void:
	viewer = seat
	view = _shown.view(viewer)
	_events.clear()
	_animations.clear()
	_telling = false
	_may_play = false
	_screen_for = TableGame.SPECTATOR
	_hint = null
	view_reset.emit()
	_settle()


func _take(action: Variant, seat: int) -> TableError:
	var error: TableError = _append(action, seat)
	if error:
		return error
	if seat == viewer or viewer not in _record.end().waiting_for():
		_may_play = false
		_hint = null
	if _thinker not in _record.end().waiting_for():
		_search = null
	_draw_chance()
	# Secrets leave the screen before the step is shown, since everyone will want to watch it.
	var next: int = _seating.viewer_of(_record.end(), viewer, seat)
	if next != viewer and next == TableGame.SPECTATOR:
		_show_to(next)
	return null


func _append(action: Variant, seat: int) -> TableError:
	var error: TableError = _record.append(action, seat)
	if not error:
		_untold.append({"action": action, "seat": seat})
	return error


func _draw_chance() -> void:
	while _record.end().to_move() == TableGame.CHANCE:
		var error: TableError = _append(_record.end().random_action(rng), TableGame.CHANCE)
		if error:
			push_error("%s cannot go on: %s" % [name, error.message])
			return


# A handler may call anything, so each turn of the loop reads the match afresh.
func _tell() -> void:
	while not _is_animating():
		if not _events.is_empty():
			event_happened.emit(_events.pop_front())
		elif _telling:
			_telling = false
			view = _shown.view(viewer)
			_settle()
			if _untold.is_empty() or _untold[0].seat != TableGame.CHANCE:
				return  # a script that answers at once must not play a whole game in one frame
		elif not _untold.is_empty():
			var step: Dictionary = _untold.pop_front()
			_events = _shown.events(step.action, viewer, step.seat)
			_shown = _shown.apply(step.action, step.seat)
			_telling = true
		else:
			return


func _settle() -> void:
	var settled: TableView = view
	var wanted_before: int = _screen_for
	if _untold.is_empty():
		var next: int = _seating.viewer_of(_shown, viewer, TableGame.CHANCE)
		if next != viewer:
			_show_to(next)
			return
		var awaited: Array[int] = _seating.people_awaited(_shown)
		_may_play = viewer in awaited
		if awaited and not _may_play:
			_screen_for = awaited[0]
	view_changed.emit()
	if view != settled:
		return
	if _screen_for != wanted_before:
		screen_wanted.emit(_screen_for)
	elif view.is_over():
		game_ended.emit()


func _is_animating() -> bool:
	_animations = _animations.filter(
		func(animation: Signal) -> bool:
			var source: Object = animation.get_object()
			return (source as Tween).is_valid() if source is Tween else source != null
	)
	return not _animations.is_empty()


func _on_animation_ended(...arguments: Array) -> void:
	var ended: Signal = arguments[-1]
	_animations = _animations.filter(func(animation: Signal) -> bool: return animation != ended)


# A bot thinks while earlier steps are being shown, and moves once they have been.
func _think_for_bot() -> void:
	if not _search:
		_thinker = _seating.bot_awaited(_record.end())
		if _thinker < 0:
			return
		_search = _search_for(_thinker, _seating.players[_thinker], rng)
	if _search.run_for(think_time) <= 0 and _untold.is_empty() and not _telling:
		var action: int = _search.best()
		_search = null
		var error: TableError = _take(action, _thinker)
		if error:
			push_error("%s cannot go on: %s" % [name, error.message])


func _think_of_hint() -> void:
	if _hint.run_for(think_time) <= 0:
		var action: int = _hint.best()
		_hint = null
		hint_found.emit(action)


func _search_for(seat: int, bot: String, luck: TableRng) -> TableSearch:
	return TableSearch.create(_record.end().view(seat), bot, luck, _record.recall(seat))


func _steps_after_undo() -> int:
	var steps: Array[Dictionary] = _record.steps() if _record else ([] as Array[Dictionary])
	var last: int = steps.rfind_custom(
		func(step: Dictionary) -> bool: return step.seat in _seating.people
	)
	if last < 0 or _seating.practice:
		return last
	return _record.fair_undo(viewer) if steps[last].seat == viewer else -1


static func _error(message: String) -> TableError:
	return TableError.create(TableError.BAD_ARGUMENT, message)
