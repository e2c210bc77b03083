extends "robot.gd"
## Plays the demo with the mouse and the keyboard.

var main: Control
var table: TableMatch
var sea: TideTable

var _luck: TableRng = TableRng.seeded(2)


func whole_game(players: String) -> void:
	_meet()
	await _choose(0, players)
	await _choose(1, "Published" if players == "5" else "Basic")
	await _start()
	expect(sea.houses.size(), int(players), "the lighthouses")
	await _play_to_the_end()
	var best: int = Array(table.view.scores()).max()
	expect(main.get_node("%Scores").text.get_slice("\n", 0), str(best), "the first score")
	expect(table.name_of(table.view.winners()[0]) in main.get_node("%Winners").text, true, "named")


func hint_undo_save_and_load() -> void:
	_meet()
	var unsaved: bool = not FileAccess.file_exists(main.SAVE)
	expect(button_saying("Load the saved game").disabled, unsaved, "whether Load is off")
	await press("Practice")
	await _start()
	var dealt: Array = sea.hand.keys()
	type(KEY_H)
	var hint: int = await table.hint_found
	var marked: Array = dealt.filter(func(value: int) -> bool: return sea.hand[value].hinted)
	expect(marked, [table.game.action_row(hint).card], "the marked cards")
	await _play_a_card()
	await press("Undo")
	await _rest()
	expect(sea.hand.keys(), dealt, "the hand after Undo")

	await _play_a_card()
	await press("Save")
	var saved: TableView = table.view
	await _play_a_card()
	type(KEY_ESCAPE)
	await press("Load the saved game")
	expect(table.view.equals(saved), true, "whether the save is back")
	await _rest()

	FileAccess.open(main.SAVE, FileAccess.WRITE).store_string("game: golf\n")
	type(KEY_ESCAPE)
	await press("Load the saved game")
	expect("golf" in words_shown(), true, "whether the menu says what is wrong")
	type(KEY_ESCAPE)
	await _rest()
	var steps: int = table.history().size()
	type(KEY_RIGHT)
	type(KEY_ENTER)
	await frames(2)
	expect(table.history().size() > steps, true, "whether the keyboard plays a card")


func two_people_share_the_screen() -> void:
	_meet()
	var options: int = TableGame.create(TideMenu.GAME).describe().options.size()
	await _choose(options + 1, "Person")
	table.rng = TableRng.seeded(1)
	await press("New game")
	for seat: int in [0, 1, 0]:
		await until(func() -> bool: return table.screen_for() == seat)
		for card: Card in sea.get_node("Cards").get_children():
			var shown: Array = table.view.fields().revealed
			expect("half_buoys" not in card.row or card.row.value in shown, true, "a hidden card")
		await press(table.name_of(seat) + ": show my cards")
		await _rest()
		_click_card(sea.hand.keys()[0])


## Prints all that it reads.
func translated(language: String) -> void:
	_meet()
	await _pick(main.get_node("%Menu/%Language"), language)
	print(words_shown())
	await _start(tr("New game"))
	table.event_happened.connect(func(_event: Dictionary) -> void: print(words_shown()))
	await press(tr("Hint"))
	await table.hint_found
	print(words_shown())
	await _play_to_the_end()
	print(words_shown())


## Needs a window.
func pictures(folder: String) -> void:
	_meet()
	await frames(2)
	(await screenshot()).save_png(folder.path_join("menu.png"))
	RenderingServer.render_loop_enabled = false  # drawing without a graphics card is slow
	await _start()
	for trick: int in 4:
		await _play_a_card()
	RenderingServer.render_loop_enabled = true
	var image: Image = await screenshot()
	image.save_png(folder.path_join("table.png"))
	for house: Lighthouse in sea.houses:
		var place: Vector2 = house.position + Vector2(35, -40)
		var colour: Color = image.get_pixelv(place)
		if house.rise == 0 or house.rise > 60:
			expect(colour.b > colour.r, house.rise > 0, "whether there is water at %s" % place)


func _meet() -> void:
	main = get_tree().current_scene
	table = main.get_node("Match")
	sea = main.get_node("Table")


func _start(label: String = "New game") -> void:
	table.rng = TableRng.seeded(1)
	await press(label)
	await _rest()


func _choose(row: int, text: String) -> void:
	await frames(2)
	await _pick(main.get_node("%Menu/%Options").get_child(2 * row + 1), text)


func _pick(button: OptionButton, text: String) -> void:
	click(button.get_global_rect().get_center())
	await frames(1)
	var list: PopupMenu = button.get_popup()
	for item: int in list.item_count:
		if list.get_item_text(item) == text:
			list.set_focused_item(item)
	type(KEY_ENTER)
	expect(button.text, text, "the choice")
	await frames(1)


func _play_to_the_end() -> void:
	while not table.view.is_over():
		await _play_a_card()


func _play_a_card() -> void:
	var search: TableSearch = TableSearch.create(table.view, "normal", _luck)
	search.run()
	_click_card(table.game.action_row(search.best()).card)
	expect(table.can_play(), false, "whether the click was missed")
	await _rest()


# On the corner that no other card covers.
func _click_card(value: int) -> void:
	click(sea.hand[value].get_global_transform() * Vector2(16, 24))


# The table has had nothing but events since it was set out, and must still agree with the view.
func _rest() -> void:
	await until(func() -> bool: return table.view.is_over() or table.can_play())
	await frames(25)
	var seen: Dictionary = table.view.fields()
	var derived: Dictionary = table.view.derived()
	expect(sea.hand.keys() as Array, derived.unplayed[table.viewer], "the hand")
	var tides: Array = sea.tides.map(func(card: Card) -> int: return card.row.value)
	expect(tides, [] if table.view.is_over() else [seen.low_tide, seen.high_tide], "the tides")
	for seat: int in sea.houses.size():
		var house: Lighthouse = sea.houses[seat]
		expect(house.buoys.size(), seen.buoys[seat], "the buoys")
		expect(house.tide.row.value if house.tide else 0, seen.water[seat], "the water")
		expect(house.score, seen.scores[seat], "the score")
		expect(house.lit, seat not in derived.out, "the lamp")
		if not table.view.is_over():
			expect(house.bid != null, seat in derived.has_bid, "the bid")
