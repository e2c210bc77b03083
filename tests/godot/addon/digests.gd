extends RefCounted
## Plays the games of tests/cross/digest.c a step at a time, and prints each game's digest.

const SEED := 7
const GAMES := 20


func run(module := "") -> void:
	if module:
		var error := TableGame.load_module(module)
		if error:
			print(error.message)
			return
	var digests := {}
	for name in TableGame.names():
		var start := TableGame.create(name).start()
		var totals := play(start, 0)
		for number in range(1, GAMES):
			totals = totals.add(play(start, number))
		digests[name] = [totals.digest(), start.simulate(GAMES, SEED).digest()]
	print(JSON.stringify(digests))


func play(state: TableState, number: int) -> TableTotals:
	var streams: Dictionary[int, TableRng] = {}
	for mover in range(TableGame.CHANCE, state.game().players()):
		streams[mover] = TableRng.stream(SEED, number, mover)
	var record := TableRecord.create(state)
	while not state.is_over():
		var action := state.random_action(streams[state.to_move()])
		record.append(action)
		state = state.apply(action)
	return record.totals(number, SEED)
