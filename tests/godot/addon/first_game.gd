extends RefCounted


func run() -> void:
	var state := TableGame.create("turn-the-tide", {"players": 3}).start()
	var rng := TableRng.seeded(7)
	while not state.is_over():
		state = state.apply(state.random_action(rng))
	print(state.scores())
