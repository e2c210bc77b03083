class_name Lighthouse
extends Node2D
## A seat: its tower, its water, its buoys, and the cards in front of it. The origin is on the
## waterline of a calm sea.

const COLOURS: Array[Color] = [
	Color("f0523f"), Color("3f9bf0"), Color("f5b82e"), Color("3fc47c"), Color("b07cf5")
]
const BUOY: Texture2D = preload("art/buoy.svg")
## How far the water rises at the highest tide.
const FLOOD: float = 140.0
const BUOYS_IN_A_ROW: int = 8

var score: int = 0:
	set(value):
		score = value
		%Score.text = str(score)
## The water's rise here, in pixels.
var rise: float = 0.0
## The weather card and the tide in front of it, or null.
var bid: Card
var tide: Card
var lit: bool = true
var buoys: Array[Sprite2D] = []

var _time: float = 0.0

@onready var _lamp: Node2D = $Lamp


func _process(delta: float) -> void:
	_time += delta
	_lamp.modulate.a = move_toward(_lamp.modulate.a, float(lit), delta * 2)
	$Tower.modulate = Color("666c90").lerp(Color.WHITE, _lamp.modulate.a)
	$Lamp/Beam.scale.x = sin(_time * 0.8 + position.x)
	for index: int in buoys.size():
		var line: int = floori(float(index) / BUOYS_IN_A_ROW)
		var in_line: int = mini(BUOYS_IN_A_ROW, buoys.size() - line * BUOYS_IN_A_ROW)
		var x: float = 23 * (index % BUOYS_IN_A_ROW - (in_line - 1) / 2.0)
		var afloat: Vector2 = Vector2(x, 22 - 20 * line + 2 * sin(_time * 2 + index))
		buoys[index].position = buoys[index].position.lerp(afloat, minf(delta * 8, 1))


func name_seat(seat: int, label: String) -> void:
	$Tower/Stripes.modulate = COLOURS[seat]
	%Name.text = label
	%Name.add_theme_color_override("font_color", COLOURS[seat].lightened(0.4))


func bid_place() -> Vector2:
	return $Front/Bid.get_global_rect().get_center()


func tide_place() -> Vector2:
	return $Front/Tide.get_global_rect().get_center()


func door() -> Vector2:
	return position + Vector2(0, -30)


## [param share] is from 0 to 1.
func flood(share: float) -> Tween:
	var tween: Tween = create_tween().set_trans(Tween.TRANS_SINE)
	tween.tween_property(self, "rise", FLOOD * share, 0.55)
	return tween


## Floats buoys or sinks them, until there are that many.
func set_buoys(count: int) -> void:
	while buoys.size() < count:
		var buoy: Sprite2D = Sprite2D.new()
		buoy.texture = BUOY
		buoy.scale = Vector2.ONE * 0.37
		buoy.rotation = buoys.size() * 0.6
		$Front.add_child(buoy)
		buoys.append(buoy)
	while buoys.size() > count:
		var lost: Sprite2D = buoys.pop_back()
		var tween: Tween = lost.create_tween().set_parallel().set_trans(Tween.TRANS_QUAD)
		tween.tween_property(lost, "position", Vector2(70, -rise - 70), 0.8).set_ease(
			Tween.EASE_OUT
		)
		tween.tween_property(lost, "scale", Vector2.ONE * 0.8, 0.8)
		tween.tween_property(lost, "rotation", lost.rotation + TAU, 0.8)
		tween.tween_property(lost, "modulate:a", 0.0, 0.3).set_delay(0.6)
		tween.chain().tween_callback(lost.queue_free)


func add_points(points: int) -> void:
	score += points
	var gain: Label = $Front/Gain
	gain.text = "%+d" % points
	var tween: Tween = create_tween().set_parallel()
	tween.tween_property(gain, "position:y", -130.0, 1.6).from(-50.0)
	tween.tween_property(gain, "modulate:a", 0.0, 1.6).from(3.0)
