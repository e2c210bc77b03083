extends Control
## Paints a drawing as large as it fits, and outlines some of its pieces.

## The pieces under a click, the topmost first.
signal clicked(pile: Array[Drawing.Piece])

const Drawing := preload("drawing.gd")
const DOCUMENT: String = (
	'<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="%f %f %f %f"'
	+ ' preserveAspectRatio="none" stroke-linecap="round" stroke-linejoin="round"><%s%s/></svg>'
)
const ANCHORS: Dictionary[String, float] = {"": 0.0, "middle": 0.5, "end": 1.0}
## A typewritten letter's width, over its size.
const PITCH: float = 0.605
const MOST_TEXTURES: int = 2000

var drawing: Drawing
var outlines: Dictionary[Drawing.Piece, Color] = {}:
	set(value):
		outlines = value
		_overlay.queue_redraw()
## Gives the tooltip for a pile of pieces.
var explain: Callable

var _textures: Dictionary[String, Texture2D] = {}
var _bold: FontVariation = FontVariation.new()
var _overlay: Control = Control.new()


func _init() -> void:
	_bold.variation_embolden = 0.5
	_overlay.mouse_filter = MOUSE_FILTER_IGNORE
	_overlay.draw.connect(_draw_outlines)
	add_child(_overlay)
	resized.connect(_overlay.queue_redraw)


## From the drawing's coordinates to this control's.
func fit() -> Transform2D:
	var zoom: float = maxf(minf(size.x / drawing.size.x, size.y / drawing.size.y), 0.01)
	return Transform2D(0, Vector2.ONE * zoom, 0, (size - drawing.size * zoom) / 2)


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if drawing and click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		accept_event()
		clicked.emit(_pile_at(click.position))


func _get_tooltip(at_position: Vector2) -> String:
	return explain.call(_pile_at(at_position)) if drawing else ""


func _draw() -> void:
	if not drawing:
		return
	if _textures.size() > MOST_TEXTURES:
		_textures.clear()
	var fitted: Transform2D = fit()
	var density: float = get_viewport().get_oversampling()
	_bold.base_font = get_theme_default_font()
	for shape: Drawing.Shape in drawing.shapes:
		var place: Transform2D = fitted * shape.transform
		if shape.tag == "text":
			_draw_words(shape, place)
		else:
			var bounds: Rect2 = shape.bounds.grow(1)
			if shape.zoom != place.x.x * density:
				shape.zoom = place.x.x * density
				shape.texture = _texture_of(shape, bounds)
			draw_texture_rect(
				shape.texture, place * bounds, false, Color(Color.WHITE, shape.opacity)
			)


func _draw_words(shape: Drawing.Shape, place: Transform2D) -> void:
	var font: Font = _bold if shape.number("font-weight") > 400 else _bold.base_font
	var height: float = shape.number("font-size") * place.x.x
	if height == 0:  # it belongs to the tall layout alone
		return
	var points: int = maxi(roundi(height), 1)
	var colour: Color = Color.from_string(shape.text("fill"), Color.WHITE)
	colour.a *= shape.opacity
	var at: Vector2 = place * Vector2(shape.number("x"), shape.number("y"))
	if "monospace" in shape.text("font-family"):
		for letter: String in shape.words:
			draw_string(font, at, letter, HORIZONTAL_ALIGNMENT_CENTER, height, points, colour)
			at.x += height * PITCH
		return
	var width: float = font.get_string_size(shape.words, HORIZONTAL_ALIGNMENT_LEFT, -1, points).x
	at.x -= width * ANCHORS[shape.text("text-anchor")]
	draw_string(font, at, shape.words, HORIZONTAL_ALIGNMENT_LEFT, -1, points, colour)


func _draw_outlines() -> void:
	for piece: Drawing.Piece in outlines:
		var frame: StyleBoxFlat = StyleBoxFlat.new()
		frame.bg_color = Color(outlines[piece], 0.12)
		frame.border_color = outlines[piece]
		frame.set_border_width_all(2)
		frame.set_corner_radius_all(8)
		_overlay.draw_style_box(frame, (fit() * piece.bounds).grow(1))


func _texture_of(shape: Drawing.Shape, bounds: Rect2) -> Texture2D:
	var pixels: Vector2i = Vector2i((bounds.size * shape.zoom).ceil()).maxi(1)
	var attributes: String = ""
	for key: String in shape.attributes:
		attributes += ' %s="%s"' % [key, shape.text(key).xml_escape(true)]
	var box: Array = [bounds.position.x, bounds.position.y, bounds.size.x, bounds.size.y]
	var source: String = DOCUMENT % ([pixels.x, pixels.y] + box + [shape.tag, attributes])
	if source not in _textures:
		var image: Image = Image.new()
		image.load_svg_from_string(source)
		_textures[source] = ImageTexture.create_from_image(image)
	return _textures[source]


func _pile_at(point: Vector2) -> Array[Drawing.Piece]:
	return drawing.pile_at(fit().affine_inverse() * point)
