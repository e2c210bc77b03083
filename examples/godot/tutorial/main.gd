extends Node

var table := TableMatch.new()
var board := TableBoard.new()


func _ready() -> void:
	table.game_name = "primordial-soup"
	table.options = {"players": 3}
	table.seats = ["person", "easy", "normal"]
	table.names = ["Red", "Blue", "Gold"]
	add_child(table)
	board.table = table
	add_child(board)
	board.set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT)
