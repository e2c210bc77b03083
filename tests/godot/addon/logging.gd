extends "checks.gd"
## Failures of methods that return plain values, which are logged.


func test_a_loop_over_a_failed_state_ends() -> void:
	same(TableState.new().is_over(), true)


func test_the_last_error_is_kept() -> void:
	same(after([]).legal_actions(5), PackedInt32Array())
	fails(TableError.last(), TableError.BAD_ARGUMENT, "seat")


func test_every_method_survives_empty_objects_and_arguments() -> void:
	Engine.print_error_messages = false
	var unfailed := []
	for name in ClassDB.get_inheriters_from_class("TableObject"):
		for method in ClassDB.class_get_method_list(name, true):
			if method.flags & METHOD_FLAG_STATIC and method.args.is_empty():
				continue
			var arguments := []
			arguments.resize(method.args.size())
			after([]).game().parse_action("of another status")
			var result: Variant = ClassDB.instantiate(name).callv(method.name, arguments)
			var error: TableError = TableError.last()
			if result is Object:
				error = result if result is TableError else result.error
			if error == null or error.status != TableError.BAD_ARGUMENT:
				unfailed.append([name, method.name])
	Engine.print_error_messages = true
	same(unfailed, [])
