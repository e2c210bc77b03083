extends Node
## Runs the script that is named after "--". A release build has no other way to run one.


func _ready() -> void:
	get_tree().quit()
	var words := OS.get_cmdline_user_args()
	var script: GDScript = load("res://%s.gd" % words[0])
	script.new().callv("run", words.slice(1))
