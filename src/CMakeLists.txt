tablerules_require(nlohmann_json 3.10 "nlohmann-json3-dev")

# What our own code is compiled with, the tests' included.
add_library(tablerules_private INTERFACE)
target_include_directories(tablerules_private INTERFACE .)
target_link_libraries(tablerules_private INTERFACE tablerules::text ${tablerules_nlohmann_json})

# One unity build, whose objects serve the run-time library and both C libraries. Of the copies of an
# inline function a linker keeps the first, so a COLD part must follow all that are not.
function(tablerules_add_part name)
  cmake_parse_arguments(PARSE_ARGV 1 given COLD "" "")
  add_library(tablerules_${name} OBJECT ${given_UNPARSED_ARGUMENTS})
  target_link_libraries(tablerules_${name} PRIVATE tablerules_private)
  tablerules_unity(tablerules_${name})
  tablerules_optimise_by_default(tablerules_${name})
  if(given_COLD)
    tablerules_cold(tablerules_${name})
  endif()
  set(parts ${parts} tablerules_${name} PARENT_SCOPE)
endfunction()

macro(tablerules_add_floor folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  tablerules_add_part(${folder} ${sources} ${ARGN})
endmacro()

# Each of our games is an entry of the catalog. An outside game is a module, and so is checked.
set(parts)
set(DECLARATIONS)
set(ENTRIES)
foreach(folder IN LISTS tablerules_game_folders)
  cmake_path(GET folder FILENAME id)
  if(folder IN_LIST tablerules_own_games)
    string(APPEND DECLARATIONS "const CatalogEntry* ${id}_entry();\n")
    string(APPEND ENTRIES "${id}_entry(), ")
  else()
    _tablerules_add_module(built_in_${id} "${folder}" OBJECT)
    list(APPEND parts built_in_${id})
    string(APPEND DECLARATIONS "extern \"C\" const void* tbr_module_built_in_${id}();\n")
    string(APPEND ENTRIES "entry_of_module(tbr_module_built_in_${id}()), ")
  endif()
endforeach()
configure_file(engine/catalog.cpp.in catalog.cpp @ONLY)

tablerules_for_each_game(engine/rules.cpp.in sources ${tablerules_own_games})
tablerules_add_part(rules ${sources})
set_target_properties(tablerules_rules PROPERTIES UNITY_BUILD OFF)  # to build side by side
# g++ inlines in proportion to a file's size, and this one is too small for its step to be inlined.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/rules_goofspiel.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:--param=large-unit-insns=50000>)

tablerules_add_floor(base)
tablerules_add_floor(engine ${CMAKE_CURRENT_BINARY_DIR}/catalog.cpp)
# By itself, so that adding a game compiles only the list again.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/catalog.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
tablerules_add_floor(formats)
tablerules_add_floor(learn)
tablerules_add_floor(simulate)
tablerules_for_each_game(engine/describer.cpp.in sources ${tablerules_own_games})
tablerules_add_part(describers COLD ${sources})
if(MINGW)  # its assembler has room for 10 MB of the names of sections
  set_target_properties(tablerules_describers PROPERTIES UNITY_BUILD OFF)
endif()

target_compile_definitions(tablerules_engine PRIVATE TABLERULES_VERSION="${PROJECT_VERSION}")
# <windows.h> has macros for common words, so a unity build keeps it apart.
set_source_files_properties(base/shared_library.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")

set(tablerules_parts ${parts} PARENT_SCOPE)  # those that the C libraries need

if(NOT TABLERULES_LEAN)  # it catches what a faulty game throws
  tablerules_add_floor(check COLD)
endif()
tablerules_objects_of(objects ${parts})
add_library(tablerules_runtime STATIC ${objects})
tablerules_export(tablerules_runtime runtime)
target_link_libraries(tablerules_runtime PUBLIC tablerules::headers ${tablerules_system_libraries})

if(TABLERULES_TOOL)
  add_subdirectory(tool)
endif()
