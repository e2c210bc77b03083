# An outside game, whose types the tests of each language generate and use.
tablerules_add_game(typed_hearts ${PROJECT_SOURCE_DIR}/examples/games/hearts)
set_target_properties(typed_hearts PROPERTIES OUTPUT_NAME hearts)
tablerules_unoptimised(typed_hearts)
