extends SceneTree
## Prints what the generated classes hold along a game, as JSON, beside what they were made from.


func _init() -> void:
	var failure := TableGame.load_module("res://hearts.so")
	if failure != null:
		push_error(failure.message)
	_follow_the_guide()
	for game_name: String in TableGame.names():
		var types: GDScript = load("res://%s_types.gd" % game_name.replace("-", "_"))
		_play(TableGame.create(game_name), types)
	var awkward: GDScript = load("res://events_types.gd")
	print("compiled: ", awkward.can_instantiate())
	quit()


func _follow_the_guide() -> void:
	var game := TableGame.create(HeartsTypes.NAME)
	var state := game.start()
	var rng := TableRng.seeded(1)
	while not state.is_over():
		var action := state.random_action(rng)
		for row: Dictionary in state.events(action):
			var played := HeartsTypes.event(row) as HeartsTypes.PlayedEvent
			if played != null and played.card == HeartsTypes.CardNames.QS:
				print("seat %d plays the queen" % played.player)
		state = state.apply(action)
	print(game.action_text(HeartsTypes.PlayAction.id(game, HeartsTypes.CardNames.QS)))


func _play(game: TableGame, types: GDScript) -> void:
	var classes := types.get_script_constant_map()
	var state := game.start()
	var rng := TableRng.seeded(1)
	_compare(game.components(), classes["Components"], "of", game)
	for step in 150:
		if state.is_over():
			return
		var action := state.random_action(rng)
		var view := state.view(0)
		var open := state.view(TableGame.REFEREE)
		_compare(view.fields(), classes["Fields"], "of", view)
		_compare(view.derived(), classes["Derived"], "of", view)
		_compare(open.fields(), classes.get("OpenFields", classes["Fields"]), "of", open)
		for row: Dictionary in state.events(action, 0):
			_compare(row, types, "event", row)
		_compare(state.prompt(), types, "prompt", state.prompt())
		_compare(game.action_row(action), types, "action", game.action_row(action))
		state = state.apply(action)


func _compare(data: Dictionary, type: Variant, method: String, argument: Variant) -> void:
	var script: GDScript = type
	print(JSON.stringify([data, _plain(script.call(method, argument))]))


func _plain(value: Variant) -> Variant:
	var members := {}
	if value is Object:
		var object: Object = value
		for property: Dictionary in object.get_property_list():
			var key: String = property["name"]
			if key == "row":
				members["kind"] = object.get(key)["kind"]
			elif property["usage"] & PROPERTY_USAGE_SCRIPT_VARIABLE:
				members[key.trim_suffix("_value")] = _plain(object.get(key))
		return members
	if value is Dictionary:
		for key: Variant in value:
			members[key] = _plain(value[key])
		return members
	if typeof(value) >= TYPE_ARRAY:
		var items := []
		for item: Variant in value:
			items.append(_plain(item))
		return items
	return null if str(value) in ["", str(HeartsTypes.NONE)] else value
