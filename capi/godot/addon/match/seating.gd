extends RefCounted
## Who plays each seat, and who may have the screen. A record's notes hold it, as on the web table.

const Seating := preload("seating.gd")
const PERSON: String = "person"
const USUAL_BOT: String = "normal"

## By seat: PERSON or a bot's name.
var players: PackedStringArray = []
var names: PackedStringArray = []
var people: Array[int] = []
var practice: bool

var _has_secrets: bool = true


func _init(count: int, who: PackedStringArray, called: PackedStringArray, easy_undo: bool) -> void:
	for seat: int in count:
		players.append(who[mini(seat, who.size() - 1)] if who else PERSON)
		names.append(called[seat].strip_edges() if seat < called.size() else "")
		if players[seat] == PERSON:
			people.append(seat)
	practice = easy_undo


## A record without notes gets a person against bots.
static func noted_in(record: TableRecord) -> Seating:
	var notes: Dictionary = record.notes()
	var who: PackedStringArray = []
	var called: PackedStringArray = []
	for seat: int in record.game().players():
		var note: String = notes.get("x-seat-%d" % seat, USUAL_BOT if seat > 0 else PERSON)
		who.append(note.get_slice(" ", 0))
		called.append(note.trim_prefix(who[-1]))
	return Seating.new(who.size(), who, called, str(notes.get("x-practice")).to_lower() == "yes")


func note_in(record: TableRecord) -> TableError:
	var error: TableError = record.add_note("x-practice", "yes") if practice else null
	for seat: int in players.size():
		var note: String = "%s %s" % [players[seat], names[seat]]
		error = error if error else record.add_note("x-seat-%d" % seat, note.strip_edges())
	return error


## Refuses an unknown bot now, and not in the middle of the game. Only a search knows the names.
func sit_at(game: TableGame) -> TableError:
	_has_secrets = game.describe().facts.has_secrets
	var luck: TableRng = TableRng.seeded(0)
	var state: TableState = game.start()
	while state.to_move() == TableGame.CHANCE:
		state = state.apply(state.random_action(luck))
	for bot: String in players:
		if bot != PERSON and not state.is_over():
			var search: TableSearch = TableSearch.create(state.view(state.to_move()), bot, luck)
			if search.error:
				return search.error
	return null


func people_awaited(state: TableState) -> Array[int]:
	return people.filter(func(seat: int) -> bool: return seat in state.waiting_for())


## The lowest seat that a bot must move for, or -1.
func bot_awaited(state: TableState) -> int:
	for seat: int in state.waiting_for():
		if seat not in people:
			return seat
	return -1


## Whose view to show, given who had the screen and who has just moved. Where people share it in a
## game with secrets, a seat keeps it only while the next move is plainly its own.
func viewer_of(state: TableState, holder: int, mover: int) -> int:
	if people.size() < 2:
		return people[0] if people else TableGame.SPECTATOR
	var awaited: Array[int] = people_awaited(state)
	if holder in awaited and (mover != holder or awaited.size() == 1):
		return holder
	if _has_secrets:
		return TableGame.SPECTATOR
	return awaited[0] if awaited else holder
