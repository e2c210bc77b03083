tablerules_require(nlohmann_json 3.10 "nlohmann-json3-dev")

tablerules_for_each_game(engine/game.cpp.in game_sources)
list(TRANSFORM tablerules_game_folders REPLACE "^.*/(.*)$" "\\1_entry()" OUTPUT_VARIABLE entries)
list(JOIN entries ", " CALLS)
list(JOIN entries ", *" ENTRIES)
string(PREPEND ENTRIES "*")
configure_file(engine/catalog.cpp.in catalog.cpp @ONLY)

# Compiled once, for the run-time library and for both C libraries.
add_library(tablerules_objects OBJECT ${game_sources} ${CMAKE_CURRENT_BINARY_DIR}/catalog.cpp)
foreach(floor base engine formats simulate learn)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${floor}/*.cpp)
  target_sources(tablerules_objects PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${floor})
endforeach()
target_include_directories(tablerules_objects PUBLIC .)
target_link_libraries(tablerules_objects PUBLIC tablerules::text ${tablerules_nlohmann_json})
target_compile_definitions(tablerules_objects PRIVATE TABLERULES_VERSION="${PROJECT_VERSION}")
set_target_properties(tablerules_objects PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
# <windows.h> has macros for common words, so a unity build keeps it apart.
set_source_files_properties(base/shared_library.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(tablerules_runtime STATIC $<TARGET_OBJECTS:tablerules_objects>)
tablerules_export(tablerules_runtime runtime)
target_link_libraries(tablerules_runtime PUBLIC tablerules::headers Threads::Threads ${CMAKE_DL_LIBS})

add_subdirectory(check)
if(TABLERULES_TOOL)
  add_subdirectory(tool)
endif()
