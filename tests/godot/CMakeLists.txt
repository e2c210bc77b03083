# The addon, its nodes and the demo, in Godot itself.
tablerules_add_game(godot_pig ${PROJECT_SOURCE_DIR}/examples/games/pig)
set_target_properties(godot_pig PROPERTIES OUTPUT_NAME pig)
tablerules_unoptimised(godot_pig)
tablerules_add_pytest(godot ../godot check)
