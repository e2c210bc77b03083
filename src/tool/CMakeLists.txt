tablerules_require(CLI11 2.1 "libcli11-dev")

include(${PROJECT_SOURCE_DIR}/cmake/carried_games.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tablerules_add_part(commands COLD ${sources})
target_link_libraries(tablerules_commands PRIVATE ${tablerules_CLI11})

# From the library's objects, since those of its archive would come after the cold commands.
tablerules_objects_of(objects ${parts})
add_executable(tablerules_tool ${objects})
set_target_properties(tablerules_tool PROPERTIES
  OUTPUT_NAME tablerules RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(tablerules_tool PRIVATE tablerules::runtime tablerules_chess)
if(TARGET tablerules_chess_module)  # which is installed with it
  add_dependencies(tablerules_tool tablerules_chess_module)
endif()

# <windows.h> has macros for common words, so a unity build keeps them apart.
set_source_files_properties(system/child.cpp system/platform.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")

# Under Node, on the machine's own files.
if(EMSCRIPTEN)
  target_link_options(tablerules_tool PRIVATE -sNODERAWFS -sEXIT_RUNTIME -sWASM_ASYNC_COMPILATION=0)
endif()
