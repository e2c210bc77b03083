class_name TideTable
extends Control
## The sea and what is on it. It is set out from the view, and everything that moves follows an
## event. It knows no rule: what may be played, and every figure, comes from the library.

signal card_chosen(action: int)

const CARD: PackedScene = preload("card.tscn")
const LIGHTHOUSE: PackedScene = preload("lighthouse.tscn")
const WATERLINE: float = 384.0
const SMALL: float = 0.82
const PILE: Vector2 = Vector2(540, 76)
const TIDE_PLACES: Array[Vector2] = [Vector2(650, 76), Vector2(738, 76)]
const HAND: Vector2 = Vector2(640, 652)

@export var table: TableMatch

var houses: Array[Lighthouse] = []
var hand: Dictionary[int, Card] = {}
var tides: Array[Card] = []

var _components: Dictionary
var _trick_shown: bool = false


func _ready() -> void:
	table.view_reset.connect(_set_out)
	table.view_changed.connect(_on_view_changed)
	table.event_happened.connect(_animate)
	table.hint_found.connect(_on_hint_found)


func _process(_delta: float) -> void:
	var swells: PackedVector2Array = []
	for house: Lighthouse in houses:
		swells.append(Vector2(house.position.x, house.rise))
	swells.resize(8)
	for sea: ColorRect in [$FarSea, $NearSea]:
		sea.material.set_shader_parameter("swells", swells)
		sea.material.set_shader_parameter("reach", _spacing())


func _unhandled_key_input(event: InputEvent) -> void:
	var arrow: bool = event.is_action_pressed("ui_left") or event.is_action_pressed("ui_right")
	if arrow and hand and not get_viewport().gui_get_focus_owner():
		hand.values()[0].grab_focus()


func _spacing() -> float:
	return size.x / maxi(houses.size(), 1)


func _set_out() -> void:
	for old: Node in $Houses.get_children() + $Cards.get_children():
		old.queue_free()
	hand.clear()
	tides.clear()
	houses.resize(table.game.players())
	_components = table.game.components()
	_trick_shown = false
	var seen: Dictionary = table.view.fields()
	var derived: Dictionary = table.view.derived()
	for seat: int in houses.size():
		var house: Lighthouse = LIGHTHOUSE.instantiate()
		houses[seat] = house
		house.position = Vector2(_spacing() * (seat + 0.5), WATERLINE)
		$Houses.add_child(house)
		var label: String = table.name_of(seat)
		if seat == table.viewer:
			label = tr("{player} (you)").format({"player": label})
		house.name_seat(seat, label)
		house.score = seen.scores[seat]
		house.lit = seat not in derived.out
		house.set_buoys(seen.buoys[seat])
		if seen.water[seat] > 0:
			house.tide = _new_card("tide", seen.water[seat], house.tide_place())
			house.rise = Lighthouse.FLOOD * _share_of(seen.water[seat])
		if seat in derived.has_bid:
			var card: Variant = seen.bid if seat == table.viewer else null
			house.bid = _new_card("card", card, house.bid_place())
	for tide: Variant in [seen.low_tide, seen.high_tide]:
		if tide != null:
			tides.append(_new_card("tide", tide, TIDE_PLACES[tides.size()], 0.95))


func _on_view_changed() -> void:
	var seen: Dictionary = table.view.fields()
	$Pile.visible = not seen.tide_pile.is_empty()
	$Pile.tooltip_text = tr("Tides to come: {tides}").format({"tides": " ".join(seen.tide_pile)})
	if table.viewer != TableGame.SPECTATOR:
		for value: int in table.view.derived().unplayed[table.viewer]:
			if value not in hand and value != seen.bid:
				hand[value] = _new_card("card", value, houses[table.viewer].door(), 0.3)
				hand[value].pressed.connect(_on_card_pressed.bind(value))
	_fan_hand()


func _on_card_pressed(value: int) -> void:
	card_chosen.emit(table.game.action_id({"kind": "play", "card": value}))
	_fan_hand()


func _on_hint_found(action: int) -> void:
	for value: int in hand:
		hand[value].hinted = value == table.game.action_row(action).card


func _fan_hand() -> void:
	hand.sort()
	var step: float = minf(84, 1100.0 / maxi(hand.size(), 1))
	var offset: float = -step * (hand.size() - 1) / 2
	for card: Card in hand.values():
		card.disabled = not table.can_play()
		card.focus_mode = FOCUS_ALL
		card.move_to_front()
		card.fly(HAND + Vector2(offset, offset * offset / 22000 - 12), 1.0, offset / 5000)
		offset += step


func _animate(event: Dictionary) -> void:
	var house: Lighthouse = houses[event.player] if "player" in event else null
	match event.kind:
		"dealt":
			_new_card("card", null, PILE).leave(house.door(), 0.3)
			_pause(0.02)
		"round-begun":
			_begin_round(event)
		"buoys-taken":
			house.set_buoys(event.buoys)
			_pause(0.15)
		"tide-drawn":
			_draw_tide(event.tide)
		"bid-made":
			_play_card(house, event.card)
		"bid-revealed":
			_trick_shown = true
			if not house.bid.row:
				table.wait_for(house.bid.flip(_components.card, event.card).finished)
		"tide-taken":
			_take_tide(house, event.tide)
		"buoy-lost":
			house.set_buoys(event.left)
			_pause(0.7)
		"went-out":
			house.lit = false
			_pause(0.7)
		"scored":
			house.add_points(event.points)
			_pause(0.5)
		"hand-passed":
			_pass_hand(event.giver, houses[event.taker])


func _begin_round(event: Dictionary) -> void:
	_clear_trick()
	for house: Lighthouse in houses:
		house.lit = true
		house.flood(0)
		house.set_buoys(0)
		if house.tide:
			house.tide.leave(PILE)
			house.tide = null
	$Banner.text = TideTable.sentence(table.event_label(event))
	var tween: Tween = $Banner.create_tween()
	tween.tween_property($Banner, "modulate:a", 1.0, 0.2)
	tween.tween_property($Banner, "modulate:a", 0.0, 0.4).set_delay(0.9)
	_pause(0.9)


func _draw_tide(value: int) -> void:
	_clear_trick()
	var card: Card = _new_card("tide", null, PILE)
	card.flip(_components.tide, value)
	var lower: bool = tides and value < tides[0].row.value
	tides.insert(0 if lower else tides.size(), card)
	for index: int in tides.size():
		table.wait_for(tides[index].fly(TIDE_PLACES[index], 0.95).finished)


func _play_card(house: Lighthouse, value: Variant) -> void:
	if value != null and value in hand:
		house.bid = hand[value]
		house.bid.focus_mode = FOCUS_NONE
		house.bid.disabled = true
		hand.erase(value)
		for card: Card in hand.values() + [house.bid]:
			card.hinted = false
		_fan_hand()
	else:
		house.bid = _new_card("card", value, house.door(), 0.3)
	table.wait_for(house.bid.fly(house.bid_place(), SMALL).finished)


func _take_tide(house: Lighthouse, value: int) -> void:
	if house.tide:
		house.tide.leave(house.tide_place() + Vector2(0, 60))
	house.tide = tides.pop_at(
		tides.find_custom(func(card: Card) -> bool: return card.row.value == value)
	)
	house.tide.move_to_front()
	house.tide.fly(house.tide_place(), SMALL)
	table.wait_for(house.flood(_share_of(value)).finished)


func _pass_hand(giver: int, taker: Lighthouse) -> void:
	_new_card("card", null, houses[giver].door()).leave(taker.door())
	if giver == table.viewer:
		for card: Card in hand.values():
			card.leave(taker.door(), 0.3)
		hand.clear()
	_pause(0.25)


func _clear_trick() -> void:
	for house: Lighthouse in houses:
		if _trick_shown and house.bid:
			house.bid.leave(house.bid_place() + Vector2(-30, 50))
			house.bid = null
	_trick_shown = false


## [param value] is null for a card that lies face down.
func _new_card(kind: String, value: Variant, at: Vector2, zoom: float = SMALL) -> Card:
	var card: Card = CARD.instantiate()
	$Cards.add_child(card)
	card.place(at, zoom)
	if value != null:
		card.show_face(_components[kind], value)
	return card


func _share_of(tide: int) -> float:
	return float(tide) / _components.tide[-1].value


func _pause(seconds: float) -> void:
	table.wait_for(create_tween().tween_interval(seconds).finished)


## The library's labels begin with a small letter.
static func sentence(label: String) -> String:
	return label.left(1).to_upper() + label.substr(1)
