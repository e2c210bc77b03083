extends RefCounted
## Runs each method whose name begins with "test_". A release build leaves out assert.


func run() -> void:
	for method in get_method_list():
		if method.name.begins_with("test_"):
			call(method.name)
			print("ran ", method.name)


func same(found: Variant, expected: Variant) -> void:
	if var_to_str(found) != var_to_str(expected):
		push_error("found %s, not %s" % [var_to_str(found), var_to_str(expected)])


func fails(error: TableError, status: int, words: String) -> void:
	if error == null or error.status != status or words not in error.message:
		push_error("found %s, not status %d with '%s'" % [error, status, words])


## Goofspiel with three cards, after those steps.
func after(steps: Array[String]) -> TableState:
	var state := TableGame.create("goofspiel", {"cards": 3}).start()
	for step in steps:
		state = state.apply(step)
	return state
