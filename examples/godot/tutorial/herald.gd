extends Label

@onready var table: TableMatch = get_parent().table


func _ready() -> void:
	z_index = 1
	position = Vector2(24, 8)
	table.event_happened.connect(_on_event_happened)


func _on_event_happened(event: Dictionary) -> void:
	if event.kind == "gene-bought":
		text = table.event_label(event)
		var tween := create_tween()
		tween.tween_property(self, "modulate:a", 0.0, 1.5).from(1.0)
		table.wait_for(tween.finished)
