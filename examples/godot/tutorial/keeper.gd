extends Node

const SAVE := "user://soup.txt"

@onready var table: TableMatch = get_parent().table


func _unhandled_key_input(event: InputEvent) -> void:
	var error: TableError = null
	if event.is_pressed() and event.keycode == KEY_S:
		error = table.save_to(SAVE)
	elif event.is_pressed() and event.keycode == KEY_L:
		error = table.load_from(SAVE)
	if error:
		OS.alert(error.message)
