@tool
extends EditorPlugin
## Prints the text of each class's page in the editor's help.


func _ready() -> void:
	if "read" not in OS.get_cmdline_user_args():
		return
	await get_tree().process_frame
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	get_tree().node_added.connect(_unthread)
	var pages := {}
	var editor := EditorInterface.get_script_editor()
	for name in ClassDB.get_inheriters_from_class("RefCounted"):
		if ClassDB.class_get_api_type(name) == ClassDB.API_EXTENSION:
			editor.goto_help("class_name:" + name)
			var page := editor.find_child(name, true, false)
			pages[name] = page.find_children("", "RichTextLabel", true, false)[0].get_parsed_text()
	print("pages: ", JSON.stringify(pages))
	get_tree().quit()


## A page is laid out on a thread, which crashes Godot if the editor quits meanwhile.
func _unthread(node: Node) -> void:
	if node is RichTextLabel:
		node.threaded = false
