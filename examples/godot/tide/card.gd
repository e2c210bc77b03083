class_name Card
extends Button
## A weather card or a tide. It shows a row of the game's components, or its back if it has none.

const SIZE: Vector2 = Vector2(80, 112)
const FLIGHT: float = 0.38
const BACK: Texture2D = preload("art/card_back.svg")
const BUOY: Texture2D = preload("art/buoy.svg")
const WEATHERS: Array[Texture2D] = [
	preload("art/weather_1.svg"),
	preload("art/weather_2.svg"),
	preload("art/weather_3.svg"),
	preload("art/weather_4.svg"),
	preload("art/weather_5.svg"),
]
const PAPER: Color = Color("f7efe0")
const INK: Color = Color("14203c")

@export var skies: Gradient
@export var frame: StyleBoxFlat

var row: Dictionary = {}
var hinted: bool = false:
	set(value):
		hinted = value
		queue_redraw()

# How far up its table the row is, from 0 to 1.
var _height: float
var _lift: float = 0.0
var _turn: float = 1.0
var _flight: Tween


func _process(delta: float) -> void:
	var raised: bool = not disabled and (is_hovered() or has_focus(true) or hinted)
	var lift: float = move_toward(_lift, 22.0 if raised else 0.0, delta * 220)
	if lift != _lift:
		_lift = lift
		queue_redraw()


func _draw() -> void:
	draw_set_transform(Vector2(SIZE.x * (1 - _turn) / 2, -_lift), 0, Vector2(_turn, 1))
	var whole: Rect2 = Rect2(Vector2.ZERO, SIZE)
	if hinted:
		_draw_box(whole.grow(5), Color("7dffb0"), 13)
	draw_style_box(frame, whole)
	if not row:
		draw_texture_rect(BACK, whole, false)
	elif "half_buoys" in row:
		_draw_weather()
	else:
		_draw_tide()


## Shows the row of [param rows] that has this value.
func show_face(rows: Array, value: int) -> void:
	var index: int = rows.find_custom(func(each: Dictionary) -> bool: return each.value == value)
	row = rows[index]
	_height = float(index + 1) / rows.size()
	tooltip_text = row.help
	accessibility_name = row.label
	queue_redraw()


func flip(rows: Array, value: int) -> Tween:
	var tween: Tween = create_tween()
	tween.tween_method(_set_turn, 1.0, 0.0, 0.1)
	tween.tween_callback(show_face.bind(rows, value))
	tween.tween_method(_set_turn, 0.0, 1.0, 0.14)
	return tween


func place(centre: Vector2, zoom: float = 1.0) -> void:
	position = centre - SIZE / 2
	scale = Vector2.ONE * zoom


func fly(centre: Vector2, zoom: float = 1.0, angle: float = 0.0) -> Tween:
	if _flight:
		_flight.kill()
	_flight = create_tween().set_parallel().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	_flight.tween_property(self, "position", centre - SIZE / 2, FLIGHT)
	_flight.tween_property(self, "scale", Vector2.ONE * zoom, FLIGHT)
	_flight.tween_property(self, "rotation", angle, FLIGHT)
	return _flight


## Flies off, fades, and is freed.
func leave(centre: Vector2, zoom: float = 0.5) -> void:
	disabled = true
	fly(centre, zoom, 0.5).tween_property(self, "modulate:a", 0.0, FLIGHT).set_ease(Tween.EASE_IN)
	_flight.chain().tween_callback(queue_free)


func _set_turn(turn: float) -> void:
	_turn = turn
	queue_redraw()


func _draw_weather() -> void:
	var sky: Color = skies.sample(_height)
	_draw_box(Rect2(Vector2.ZERO, SIZE).grow(-4), sky, 6)
	var weather: Texture2D = WEATHERS[ceili(_height * WEATHERS.size()) - 1]
	draw_texture_rect(weather, Rect2(12, 32, 56, 56), false)
	_draw_number(Vector2(8, 29), 24, INK if sky.get_luminance() > 0.5 else PAPER)
	for half: int in row.half_buoys:
		var source: Vector2 = BUOY.get_size() * Vector2(0.5, 1)
		var target: Rect2 = Rect2(8 + 9 * half, 86, 9, 18)
		draw_texture_rect_region(BUOY, target, Rect2(Vector2(source.x * (half % 2), 0), source))


func _draw_tide() -> void:
	_draw_box(Rect2(Vector2.ZERO, SIZE).grow(-4), Color("d5f1f2"), 6)
	for layer: int in 2:
		var water: PackedVector2Array = [Vector2(73, 108), Vector2(7, 108), Vector2(4, 105)]
		var surface: float = 96 - 84 * _height + 6 * layer
		for x: int in range(4, 77, 3):
			water.append(Vector2(x, surface + 2.5 * sin(x / 5.0 + 2.5 * layer)))
		water.append(Vector2(76, 105))
		draw_colored_polygon(water, Color("3aa5d0" if layer else "86d3e6"))
	_draw_number(Vector2(0, 72), 44, INK, SIZE.x)


func _draw_number(at: Vector2, points: int, colour: Color, width: float = -1) -> void:
	var font: Font = get_theme_font("font", "Heading")
	draw_string(font, at, row.label, HORIZONTAL_ALIGNMENT_CENTER, width, points, colour)


func _draw_box(box: Rect2, colour: Color, radius: int) -> void:
	var style: StyleBoxFlat = StyleBoxFlat.new()
	style.bg_color = colour
	style.set_corner_radius_all(radius)
	draw_style_box(style, box)
