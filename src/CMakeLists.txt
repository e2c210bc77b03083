tablerules_require(nlohmann_json 3.10 "nlohmann-json3-dev")

tablerules_for_each_game(catalog/game.cpp.in game_sources)
list(TRANSFORM tablerules_game_folders REPLACE "^.*/(.*)$" "\\1_entry()" OUTPUT_VARIABLE entries)
list(JOIN entries ", " CALLS)
list(JOIN entries ", *" ENTRIES)
string(PREPEND ENTRIES "*")
configure_file(catalog/catalog.cpp.in catalog.cpp @ONLY)

# Compiled once, for the run-time library and for both C libraries.
add_library(tablerules_objects OBJECT
  ${game_sources}
  ${CMAKE_CURRENT_BINARY_DIR}/catalog.cpp
  catalog/any_game.cpp
  catalog/any_state.cpp
  catalog/secure_draws.cpp
  catalog/shared_games.cpp
  formats/cells_json.cpp
  formats/describe.cpp
  formats/encoding.cpp
  formats/journal.cpp
  formats/json_io.cpp
  formats/numbers_json.cpp
  formats/plain_snapshot.cpp
  formats/record.cpp
  formats/record_header.cpp
  formats/record_lines.cpp
  formats/record_reader.cpp
  formats/snapshot.cpp
  formats/totals_json.cpp
  module/game_list.cpp
  module/shared_library.cpp
  runs/batch.cpp
  runs/batch_arrays.cpp
  runs/batch_json.cpp
  runs/batch_steering.cpp
  runs/field_features.cpp
  runs/guided_root.cpp
  runs/guided_search.cpp
  runs/learner_encoding.cpp
  runs/network_advice.cpp
  runs/own_bots.cpp
  runs/parallel.cpp
  runs/ratings.cpp
  runs/replays.cpp
  runs/report.cpp
  runs/report_json.cpp
  runs/workers.cpp
)
target_include_directories(tablerules_objects PUBLIC .)
target_link_libraries(tablerules_objects PUBLIC tablerules::text ${tablerules_nlohmann_json})
target_compile_definitions(tablerules_objects PRIVATE TABLERULES_VERSION="${PROJECT_VERSION}")
tablerules_unity(tablerules_objects)
# <windows.h> has macros for common words, so a unity build keeps it apart.
set_source_files_properties(module/shared_library.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(tablerules_runtime STATIC $<TARGET_OBJECTS:tablerules_objects>)
tablerules_export(tablerules_runtime runtime)
target_link_libraries(tablerules_runtime PUBLIC tablerules::headers Threads::Threads ${CMAKE_DL_LIBS})

add_subdirectory(check)
if(TABLERULES_TOOL)
  add_subdirectory(tool)
endif()
