extends Node
## What the tests share: a mouse, a keyboard and expectations. As an autoload, a test calls the
## method that the command line names after "--", with the arguments after it.

var _alarm: Alarm = Alarm.new()


## Ends the run at the first error, since a script that fails would otherwise never quit.
class Alarm:
	extends Logger

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_editor_notify: bool,
		error_type: int,
		_backtraces: Array[ScriptBacktrace]
	) -> void:
		# Debian's release template logs such an error for any container that loses a child.
		if error_type != ERROR_TYPE_WARNING and "callable: ''" not in code + rationale:
			(Engine.get_main_loop() as SceneTree).quit(1)


func _ready() -> void:
	OS.add_logger(_alarm)
	await frames(1)
	get_window().size = Vector2i(1280, 720)
	await frames(2)
	var arguments: Array = OS.get_cmdline_user_args()
	await callv(arguments[0], arguments.slice(1))
	print("passed")
	get_tree().quit()


func _exit_tree() -> void:
	OS.remove_logger(_alarm)


func expect(found: Variant, wanted: Variant, what: String) -> void:
	if typeof(found) != typeof(wanted) or found != wanted:
		push_error("%s: expected %s, found %s" % [what, var_to_str(wanted), var_to_str(found)])


func frames(count: int) -> void:
	for frame: int in count:
		await get_tree().process_frame


func until(condition: Callable) -> void:
	while not condition.call():
		await frames(1)
	await frames(1)  # for what is deferred


func point_at(place: Vector2) -> void:
	var motion: InputEventMouseMotion = InputEventMouseMotion.new()
	motion.position = place
	_send(motion)


func click(place: Vector2, button: MouseButton = MOUSE_BUTTON_LEFT) -> void:
	point_at(place)
	for pressed: bool in [true, false]:
		var event: InputEventMouseButton = InputEventMouseButton.new()
		event.position = place
		event.button_index = button
		event.pressed = pressed
		_send(event)


func type(key: Key) -> void:
	for pressed: bool in [true, false]:
		var event: InputEventKey = InputEventKey.new()
		event.keycode = key
		event.pressed = pressed
		_send(event)


## The button that shows this text, or null.
func button_saying(text: String) -> Button:
	for button: Button in get_tree().root.find_children("", "Button", true, false):
		if button.is_visible_in_tree() and button.atr(button.text) == text:
			return button
	return null


func press(text: String) -> void:
	await frames(1)  # for the layout
	var button: Button = button_saying(text)
	expect(button != null, true, 'a button that says "%s"' % text)
	var scroller: ScrollContainer = button.get_parent().get_parent() as ScrollContainer
	if scroller:
		scroller.ensure_control_visible(button)
		await frames(1)
	click(button.get_global_rect().get_center())


## All that the labels and buttons on the screen say.
func words_shown() -> String:
	var lines: PackedStringArray = []
	for control: Control in get_tree().root.find_children("", "Control", true, false):
		if control.is_visible_in_tree() and control is RichTextLabel:
			lines.append(control.get_parsed_text())
		elif control.is_visible_in_tree() and (control is Label or control is Button):
			lines.append(control.atr(control.text))
	return "\n".join(lines)


func screenshot() -> Image:
	await RenderingServer.frame_post_draw
	return get_viewport().get_texture().get_image()


func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()
