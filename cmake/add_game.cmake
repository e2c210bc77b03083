# Installed with the package, beside a copy of the sources that a module is built from.

# Sets `out` to the game's C++ type: TurnTheTide for the folder turn_the_tide.
function(tablerules_game_type folder out)
  if(NOT EXISTS "${folder}/game.hpp" OR NOT EXISTS "${folder}/picture.hpp")
    message(FATAL_ERROR "${folder} is not a game: it needs game.hpp and picture.hpp")
  endif()
  cmake_path(GET folder FILENAME name)
  string(REPLACE "_" ";" words ${name})
  set(type)
  foreach(word IN LISTS words)
    string(SUBSTRING ${word} 0 1 head)
    string(SUBSTRING ${word} 1 -1 tail)
    string(TOUPPER ${head} head)
    string(APPEND type ${head}${tail})
  endforeach()
  set(${out} ${type} PARENT_SCOPE)
endfunction()

# CMake compiles without optimisation where a project names no build type. Unless its flags ask for
# some level, `target` is then compiled as for a release.
function(tablerules_optimise_by_default target)
  if(NOT CMAKE_CXX_FLAGS MATCHES "(^| )[-/]O")
    separate_arguments(flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS_RELEASE}")
    target_compile_options(${target} BEFORE PRIVATE "$<$<CONFIG:>:${flags}>")
  endif()
  # With no function inlined, MinGW takes minutes to link, and a large game may not assemble at all.
  if(MINGW AND NOT CMAKE_CXX_FLAGS MATCHES "(^| )-O[^0]")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Debug,None>:-Og>)
  endif()
endfunction()

# These options follow the build type's, and so overrule them.
function(_tablerules_make_draft name sources)
  set(once "${CMAKE_CURRENT_BINARY_DIR}/draft_once_${name}.cpp")
  configure_file("${sources}/engine/module/draft_once.cpp.in" "${once}" COPYONLY)
  target_sources(${name} PRIVATE "${once}")
  set_source_files_properties("${once}" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  target_precompile_headers(${name} PRIVATE "${sources}/engine/module/draft_prelude.hpp")
  target_compile_definitions(${name} PRIVATE TABLERULES_DRAFT TABLERULES_ASSERTIONS)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF CXX_SCAN_FOR_MODULES OFF)
  if(MSVC)
    target_compile_options(${name} PRIVATE /Od /UNDEBUG)
  else()
    target_compile_options(${name} PRIVATE
      $<IF:$<BOOL:${MINGW}>,-Og,-O0> -g0 -fno-lto -UNDEBUG -U_FORTIFY_SOURCE)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    target_compile_options(${name} PRIVATE -ffold-simple-inlines)  # std::move is then no function
  endif()
endfunction()

# `linkage` is MODULE, STATIC or OBJECT, and DRAFT may follow it.
function(_tablerules_add_module name folder linkage)
  cmake_parse_arguments(PARSE_ARGV 3 given DRAFT "" "")
  set(sources "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/src")
  if(NOT EXISTS "${sources}")
    set(sources "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src")  # in the tree
  endif()

  file(REAL_PATH "${folder}" GAME_FOLDER BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  tablerules_game_type("${GAME_FOLDER}" GAME_TYPE)
  get_property(GAME_RELEASE GLOBAL PROPERTY TABLERULES_RELEASE)
  if(linkage STREQUAL MODULE)
    set(GAME_SYMBOL tbr_module)
    set(GAME_EXPORT TABLERULES_EXPORT)
  else()
    string(MAKE_C_IDENTIFIER tbr_module_${name} GAME_SYMBOL)
    set(GAME_EXPORT "")
  endif()
  set(GAME_ENGINE Adapter)
  if(given_DRAFT)
    set(GAME_ENGINE Draft)
  endif()
  configure_file("${sources}/engine/module/module.cpp.in" module_${name}.cpp @ONLY)

  add_library(${name} ${linkage} "${CMAKE_CURRENT_BINARY_DIR}/module_${name}.cpp")
  target_include_directories(${name} PRIVATE "${sources}")
  target_link_libraries(${name} PRIVATE tablerules::text)
  target_compile_definitions(${name} PRIVATE
    TABLERULES_MODULE $<$<BOOL:${TABLERULES_ASSERTIONS}>:TABLERULES_ASSERTIONS>)
  if(given_DRAFT)
    _tablerules_make_draft(${name} "${sources}")
  else()
    tablerules_optimise_by_default(${name})
  endif()

  # A module shares no definition with the library, or the linker might give it the library's
  # unchecked copy of an inline function. So it is hidden, or else has a namespace of its own.
  set_target_properties(${name} PROPERTIES
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON POSITION_INDEPENDENT_CODE ON)
  if(linkage STREQUAL MODULE)
    set_target_properties(${name} PROPERTIES PREFIX "")
    # ./dev serve --module finds the game's source by this, to build it for the page too.
    file(GENERATE OUTPUT "$<TARGET_FILE:${name}>.source" CONTENT "${GAME_FOLDER}\n")
    # Windows has none of MinGW's DLLs.
    target_link_options(${name} PRIVATE $<$<AND:$<BOOL:${MINGW}>,$<CXX_COMPILER_ID:GNU>>:-static>)
  else()
    string(MAKE_C_IDENTIFIER tablerules_of_${name} namespace)
    target_compile_definitions(${name} PRIVATE tablerules=${namespace})
  endif()
  if(EMSCRIPTEN AND NOT TABLERULES_LEAN)
    target_compile_options(${name} PRIVATE -fexceptions)
  elseif(MSVC)
    target_compile_options(${name} PRIVATE /utf-8 /permissive-)
  endif()
endfunction()

# tablerules_add_game(NAME FOLDER [STATIC] [DRAFT]) makes the target NAME, which builds the game in
# FOLDER into a module to load. With STATIC, and where nothing can be loaded, it is a library to link,
# and the program registers what its function tbr_module_NAME() gives. A DRAFT builds quickly, has
# every assertion on, and runs slowly.
function(tablerules_add_game name folder)
  cmake_parse_arguments(PARSE_ARGV 2 given "STATIC;DRAFT" "" "")
  if(given_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "tablerules_add_game takes NAME FOLDER [STATIC] [DRAFT], not ${ARGN}")
  elseif(NOT TARGET tablerules::text)
    message(FATAL_ERROR "tablerules_add_game needs the headers of Boost and fmt")
  elseif(given_STATIC OR EMSCRIPTEN OR IOS)
    _tablerules_add_module(${name} "${folder}" STATIC ${ARGN})
  else()
    _tablerules_add_module(${name} "${folder}" MODULE ${ARGN})
  endif()
endfunction()
