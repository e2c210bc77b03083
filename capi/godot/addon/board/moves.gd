extends RefCounted
## The viewer's moves as pieces of a drawing. A move is the pieces that it names, and each one
## picked narrows the legal moves until one is left. The web table does the same.

const Drawing := preload("drawing.gd")

## The pieces picked so far.
var picked: Array[Drawing.Piece] = []

var _view: TableView
var _game: TableGame
var _description: Dictionary
var _pieces: Dictionary[String, Drawing.Piece] = {}
var _legal: Array[Move] = []


class Move:
	var action: int
	var kind: String
	## In the order of the action's arguments.
	var pieces: Array[Drawing.Piece]
	## For a move that names no piece: one that may be clicked for it all the same.
	var shortcut: Drawing.Piece

	func has_all(wanted: Array[Drawing.Piece]) -> bool:
		return wanted.all(func(piece: Drawing.Piece) -> bool: return piece in pieces)

	func next_after(chosen: Array[Drawing.Piece]) -> Drawing.Piece:
		for piece: Drawing.Piece in pieces:
			if piece not in chosen:
				return piece
		return shortcut


func _init(view: TableView, description: Dictionary, drawing: Drawing) -> void:
	_view = view
	_game = view.game()
	_description = description
	for piece: Drawing.Piece in drawing.pieces:
		for table: String in piece.names:
			_pieces["%d %s %s" % [piece.seat, table, piece.names[table]]] = piece
	for action: int in view.legal_actions():
		_legal.append(move_of(action))
	_add_shortcuts()


func move_of(action: int) -> Move:
	var row: Dictionary = _game.action_row(action)
	var move: Move = Move.new()
	move.action = action
	move.kind = row.kind
	move.pieces = _named_by("actions", row)
	return move


## The legal moves that have every piece picked so far.
func open() -> Array[Move]:
	return _having(_legal, picked)


## The pieces to light.
func targets() -> Array[Drawing.Piece]:
	var lit: Array[Drawing.Piece] = []
	for move: Move in open():
		var piece: Drawing.Piece = move.next_after(picked)
		if piece and piece not in lit:
			lit.append(piece)
	return lit


## The open moves that need a button: those with no piece left to pick.
func buttons() -> Array[Move]:
	return open().filter(
		func(move: Move) -> bool: return move.next_after(picked) in [null, move.shortcut]
	)


## What a click on a pile, the topmost first, could mean. Each is what would then be picked: this
## choice and one piece more, or the start of another.
func meanings(pile: Array[Drawing.Piece]) -> Array[Array]:
	var found: Array[Array] = []
	var lit: Array[Drawing.Piece] = targets()
	for piece: Drawing.Piece in pile:
		var alone: Array[Drawing.Piece] = [piece]
		var starts: Callable = func(move: Move) -> bool: return move.pieces.find(piece) == 0
		if piece in lit:
			found.append(picked + alone)
		elif piece not in picked and _legal.any(starts) and not move_for(alone):
			found.append(alone)  # but a miss must not make some other move
	return found


## The move that these picks make, or null if they leave a choice.
func move_for(picks: Array[Drawing.Piece]) -> Move:
	var left: Array[Move] = _having(_legal, picks)
	if left.size() == 1 and not left[0].next_after(picks):
		return left[0]
	var index: int = _legal.find_custom(func(move: Move) -> bool: return [move.shortcut] == picks)
	return _legal[index] if index >= 0 else null


## The commonest refusal of the actions that a click on this pile could have meant, or else null.
func why_not(pile: Array[Drawing.Piece]) -> TableError:
	var every: Array[Move] = []
	for action: int in _description.facts.player_ids:
		every.append(move_of(action))
	var kinds: Array = open().map(func(move: Move) -> String: return move.kind)
	for piece: Drawing.Piece in pile:
		var meant: Array[Move] = _having(every, picked + ([piece] as Array[Drawing.Piece]))
		var likely: Array[Move] = meant.filter(func(move: Move) -> bool: return move.kind in kinds)
		var counts: Dictionary[Dictionary, int] = {}
		var errors: Dictionary[Dictionary, TableError] = {}
		for move: Move in likely if likely else meant:
			var error: TableError = _view.check(move.action)
			if error and error.code != "wrong-step":
				counts[error.refusal] = counts.get(error.refusal, 0) + 1
				errors[error.refusal] = error
		if counts:
			return errors[counts.find_key(counts.values().max())]
	return null


static func _having(moves: Array[Move], pieces: Array[Drawing.Piece]) -> Array[Move]:
	return moves.filter(func(move: Move) -> bool: return move.has_all(pieces))


# The piece for each of a row's arguments that is drawn. Of several, it is the one that belongs to
# the player in the row, or else to the viewer; failing that, the last that is nobody's.
func _named_by(vocabulary: String, row: Dictionary) -> Array[Drawing.Piece]:
	var tables: Dictionary = _description.tables[vocabulary][row.kind]
	var seat: int = _seat_in(vocabulary, row, tables)
	var named: Array[Drawing.Piece] = []
	for parameter: String in tables:
		var component: String = "%s %s" % [tables[parameter], row[parameter]]
		var anyones: Drawing.Piece = _pieces.get("%d %s" % [Drawing.Piece.NOBODY, component])
		var piece: Drawing.Piece = _pieces.get("%d %s" % [seat, component], anyones)
		if piece:
			named.append(piece)
	return named


func _seat_in(vocabulary: String, row: Dictionary, tables: Dictionary) -> int:
	for kind: Dictionary in _description[vocabulary]:
		if kind.code == row.kind:
			for parameter: Dictionary in kind.parameters:
				if parameter.seat and parameter.name not in tables and row[parameter.name] is int:
					return row[parameter.name]
	return _view.viewer()


# "go east" names nothing that is drawn, but its preview names the space that it reaches. Moves of
# one kind get such shortcuts if each has its own.
func _add_shortcuts() -> void:
	var bare: Dictionary[String, Array] = {}
	for move: Move in _legal:
		if move.pieces.is_empty():
			bare[move.kind] = bare.get(move.kind, []) + [move]
	for kin: Array in bare.values():
		var ends: Dictionary[Drawing.Piece, Move] = {}
		for move: Move in kin if kin.size() > 1 else []:
			var events: Array = _view.preview(move.action).events
			var named: Array = _named_by("events", events[0]) if events else []
			if named:
				ends[named[-1]] = move
		if ends.size() == kin.size():
			for piece: Drawing.Piece in ends:
				ends[piece].shortcut = piece
