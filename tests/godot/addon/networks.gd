extends "checks.gd"
## Trained networks, and the encoding.


func test_prints_the_digests_of_trained_networks() -> void:
	for name: String in ["blob-ball", "goofspiel"]:
		var file := FileAccess.get_file_as_bytes("res://%s.safetensors" % name)
		same(TableGame.add_bot("league", file), null)
		var about := TableGame.describe_network(file)
		var start := TableGame.create(about.game, about.options).start()
		print("digest %s %s" % [name, start.simulate(6, 7, "league,league:8").digest()])


func test_a_bad_file_and_another_game_are_refused() -> void:
	var file := FileAccess.get_file_as_bytes("res://goofspiel.safetensors")
	fails(TableGame.add_bot("net", file.slice(0, -1)), TableError.BAD_SNAPSHOT, "cut off")
	fails(TableGame.add_bot("net", PackedByteArray()), TableError.BAD_SNAPSHOT, "empty")
	same(TableGame.add_bot("net", file), null)
	var search := TableSearch.create(after(["prize 1"]).view(0), "net", TableRng.seeded(1))
	fails(search.error, TableError.BAD_ARGUMENT, "cards=13, not 3")


func test_the_encoding_numbers_the_legal_actions_and_fills_its_layout() -> void:
	var view := TableGame.create("blob-ball").start().apply("end").view(1)
	var encoding := TableEncoding.create(view.game())
	var features := encoding.features(view)
	var planes := encoding.layout()[0]
	same([planes.name, planes.dimensions], ["planes", [16, 9, 13]])
	same(features.size(), encoding.feature_size())
	same(features.slice(0, planes.size).count(1.0), 13)
	var mask := encoding.mask(view)
	same([mask.size(), mask.count(1)], [encoding.action_count(), view.legal_actions().size()])
	same(encoding.compact(view, "end"), mask.size() - 1)
	for action in view.legal_actions():
		same(encoding.expand(view, encoding.compact(view, action)), action)
