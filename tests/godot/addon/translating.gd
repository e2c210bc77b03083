extends "checks.gd"
## Sentences go through Godot's own catalogues. The German here is model-made.

var german := Translation.new()


func run() -> void:
	german.locale = "de"
	TranslationServer.add_translation(german)
	TranslationServer.set_locale("de")
	super()
	TranslationServer.remove_translation(german)


func test_labels_follow_the_locale() -> void:
	var game := after([]).game()
	german.add_message("bid your {card}", "deine {card} bieten")
	same(game.action_label("bid 2"), "deine 2 bieten")
	TranslationServer.set_locale("en")
	same(game.action_label("bid 2"), "bid your 2")
	TranslationServer.set_locale("de")


func test_the_title_and_the_components_are_translated() -> void:
	var game := TableGame.create("primordial-soup")
	var title: Dictionary = game.messages().title
	german.add_message(title.id, "Ursuppe", title.get("context", ""))
	var label: Dictionary = game.messages().components.gene.speed.label
	german.add_message(label.id, "Tempo", label.get("context", ""))
	var genes: Array = game.components().gene
	var speed: Array = genes.filter(func(row: Dictionary) -> bool: return row.name == "speed")
	same([game.title(), speed[0].label], ["Ursuppe", "Tempo"])


func test_plurals_and_contexts_are_looked_up() -> void:
	german.add_plural_message("{n} buoy", ["{n} Ring", "{n} Ringe"])
	german.add_message("north", "Norden", "direction")
	for count: int in [1, 3]:
		var buoys := {
			id = "{n} buoy", plural = "{n} buoys", count = count, values = {n = str(count)}
		}
		same(TableGame.translate(buoys), "1 Ring" if count == 1 else "3 Ringe")
	same(TableGame.translate([{id = "north", context = "direction"}, " north"]), "Norden north")


func test_a_name_is_neither_translated_nor_expanded() -> void:
	var event := after(["prize 2"]).events("bid 3", 0)[0]
	german.add_message("Rose", "Rosa")
	for name: String in ["Rose", "{card} {", "%s [b]"]:
		same(after([]).game().event_label(event, [name, ""]), name + " bids 3")


func test_a_message_that_holds_itself_is_refused() -> void:
	var message := []
	message.append_array([message, message])
	same(TableGame.translate(message), "")
	message.clear()
