extends RefCounted
## A view's SVG, read into shapes to paint and pieces to click.
##
## Godot's SVG loader drops all text, and text laid over one picture would show through the cards
## that cover it. So each shape is painted by itself, in the document's order.

## The numbers that each of a path's commands takes.
const ARITY: Dictionary[String, int] = {
	"M": 2, "L": 2, "T": 2, "H": 1, "V": 1, "Q": 4, "S": 4, "C": 6, "A": 7, "Z": 0
}
const LONGEST_NAME: int = 12

static var _path_tokens: RegEx = RegEx.create_from_string(r"[A-Za-z]|-?(?:\d+\.?\d*|\.\d+)")

var size: Vector2
## From the bottom up, as is the next.
var shapes: Array[Shape] = []
var pieces: Array[Piece] = []

var _name_of: Callable
var _lines: Dictionary[String, Line] = {}


## One element that paints: a rect, circle, path or text.
class Shape:
	var tag: String
	var attributes: Dictionary[String, String]
	var words: String
	## From its own coordinates to the drawing's.
	var transform: Transform2D
	var opacity: float
	## In its own coordinates. A text has none.
	var bounds: Rect2
	## The painter's, and the zoom that it was made for.
	var texture: Texture2D
	var zoom: float

	func number(key: String) -> float:
		return text(key).to_float()

	func text(key: String) -> String:
		return attributes.get(key, "")


## A group that stands for a component, or belongs to a seat.
class Piece:
	const NOBODY: int = -1

	var seat: int = NOBODY
	## The name of its row, by table.
	var names: Dictionary[String, String] = {}
	var bounds: Rect2


## What an element inherits from the groups around it.
class Scope:
	var transform: Transform2D = Transform2D.IDENTITY
	var opacity: float = 1.0
	var pieces: Array[Piece] = []


## What one line of the document holds. The library gives each outermost element a line.
class Line:
	var shapes: Array[Shape] = []
	var pieces: Array[Piece] = []


## [param name_of] gives a seat's name, to stand for "Player 2".
func _init(name_of: Callable) -> void:
	_name_of = name_of


## Shows another SVG. Most of its lines are as they were, and are not read again.
func read(svg: String) -> void:
	var before: Dictionary[String, Line] = _lines
	_lines = {}
	shapes = []
	pieces = []
	for source: String in svg.split("\n", false):
		var line: Line = before[source] if source in before else _read_line(source)
		_lines[source] = line
		shapes.append_array(line.shapes)
		pieces.append_array(line.pieces)


## The pieces at a point, the topmost first.
func pile_at(point: Vector2) -> Array[Piece]:
	var pile: Array[Piece] = []
	for piece: Piece in pieces:
		if piece.bounds.has_point(point):
			pile.push_front(piece)
	return pile


func _read_line(source: String) -> Line:
	var line: Line = Line.new()
	var parser: XMLParser = XMLParser.new()
	parser.open_buffer(source.to_utf8_buffer())
	var scopes: Array[Scope] = [Scope.new()]
	while parser.read() == OK:
		match parser.get_node_type():
			XMLParser.NODE_ELEMENT:
				_open(parser, scopes, line)
			XMLParser.NODE_ELEMENT_END when parser.get_node_name() == "g":
				scopes.pop_back()
			XMLParser.NODE_TEXT when line.shapes:
				var message: String = line.shapes[-1].text("tr:message")
				line.shapes[-1].words = (
					TableGame.translate(_with_names(JSON.parse_string(message)))
					if message
					else parser.get_node_data()
				)
	return line


func _open(parser: XMLParser, scopes: Array[Scope], line: Line) -> void:
	var shape: Shape = Shape.new()
	shape.tag = parser.get_node_name()
	for index: int in parser.get_attribute_count():
		shape.attributes[parser.get_attribute_name(index)] = parser.get_attribute_value(index)
	if shape.tag == "svg":
		size = Vector2(shape.number("width"), shape.number("height"))
	elif shape.tag == "g":
		scopes.append(_enter(shape, scopes[-1], line))
	else:
		line.shapes.append(shape)
		_place(shape, scopes[-1])


func _enter(group: Shape, outer: Scope, line: Line) -> Scope:
	var scope: Scope = Scope.new()
	scope.transform = outer.transform * _transform_of(group.text("transform"))
	scope.opacity = outer.opacity * (group.number("opacity") if group.text("opacity") else 1.0)
	scope.pieces = outer.pieces
	var piece: Piece = Piece.new()
	for key: String in group.attributes:
		if key == "data-seat":
			piece.seat = group.text(key).to_int()
		elif key.begins_with("data-"):
			piece.names[key.trim_prefix("data-")] = group.text(key)
	if not piece.names.is_empty():
		line.pieces.append(piece)
		scope.pieces = outer.pieces.duplicate()
		scope.pieces.append(piece)
	return scope


func _place(shape: Shape, scope: Scope) -> void:
	shape.transform = scope.transform
	shape.opacity = scope.opacity
	var extent: Rect2
	if shape.tag == "text":
		extent = Rect2(shape.number("x"), shape.number("y"), 0, 0).grow(shape.number("font-size"))
	else:
		shape.bounds = _bounds_of(shape).grow(shape.number("stroke-width") / 2)
		extent = shape.bounds
	extent = shape.transform * extent
	for piece: Piece in scope.pieces:
		if not piece.bounds.has_area():
			piece.bounds = extent
		elif shape.tag != "text":  # a caption beside a piece is no part of it
			piece.bounds = piece.bounds.merge(extent)


func _with_names(message: Variant) -> Variant:
	if message is Array:
		return message.map(_with_names)
	if message is Dictionary and "values" in message:
		if message.id.to_lower() == "player {number}":
			return _name_of.call(int(message["values"].number)).left(LONGEST_NAME)
		for key: String in message["values"]:
			message["values"][key] = _with_names(message["values"][key])
	return message


# The library writes "translate(X Y)", and perhaps "scale(S)" after it.
static func _transform_of(text: String) -> Transform2D:
	var place: PackedFloat64Array = text.get_slice("(", 1).get_slice(")", 0).split_floats(" ")
	var scale: float = text.get_slice("scale(", 1).to_float() if "scale(" in text else 1.0
	return Transform2D(0, Vector2.ONE * scale, 0, Vector2(place[0], place[1]))


static func _bounds_of(shape: Shape) -> Rect2:
	if shape.tag == "path":
		return path_bounds(shape.text("d"))
	if shape.tag == "circle":
		return Rect2(shape.number("cx"), shape.number("cy"), 0, 0).grow(shape.number("r"))
	return Rect2(
		shape.number("x"), shape.number("y"), shape.number("width"), shape.number("height")
	)


## A box that holds a path: that of its ends and control points, with room for its arcs.
static func path_bounds(outline: String) -> Rect2:
	var points: PackedVector2Array = []
	var numbers: PackedFloat32Array = []
	var command: String = "M"
	var pen: Vector2
	var start: Vector2
	var control: Vector2
	for token: RegExMatch in _path_tokens.search_all(outline):
		if token.get_string().is_valid_float():
			numbers.append(token.get_string().to_float())
		else:
			command = token.get_string()
		var kind: String = command.to_upper()
		if numbers.size() != ARITY.get(kind, -1):
			continue
		var origin: Vector2 = Vector2.ZERO if kind == command else pen
		var from: Vector2 = pen
		var mirrored: Vector2 = 2 * pen - control
		match kind:
			"Z":
				pen = start
			"H":
				pen.x = origin.x + numbers[0]
			"V":
				pen.y = origin.y + numbers[0]
			_:
				pen = origin + Vector2(numbers[-2], numbers[-1])
		control = mirrored if kind == "T" else pen
		if kind in "TS":
			points.append(mirrored)
		if kind in "QSC":
			points.append(origin + Vector2(numbers[0], numbers[1]))
			control = origin + Vector2(numbers[-4], numbers[-3])
		if kind == "A":
			var radius: float = maxf(maxf(numbers[0], numbers[1]), from.distance_to(pen) / 2)
			var reach: Vector2 = Vector2.ONE * radius * (2 if numbers[3] else 1)
			points.append_array([(from + pen) / 2 - reach, (from + pen) / 2 + reach])
		if kind == "M":
			start = pen
			command = "L" if command == "M" else "l"
		points.append_array([pen, control])
		numbers.clear()
	var bounds: Rect2 = Rect2(pen, Vector2.ZERO)
	for point: Vector2 in points:
		bounds = bounds.expand(point)
	return bounds
