# The games to build. Each folder of include/tablerules/games is one.
set(TABLERULES_GAMES "" CACHE STRING "The games to build, by folder name; empty for all")
set(TABLERULES_EXTRA_GAMES "" CACHE STRING "Folders of games outside this tree")

set(games ${PROJECT_SOURCE_DIR}/include/tablerules/games)
if(TABLERULES_GAMES)
  list(TRANSFORM TABLERULES_GAMES PREPEND ${games}/ OUTPUT_VARIABLE tablerules_own_games)
else()
  file(GLOB tablerules_own_games CONFIGURE_DEPENDS ${games}/*/game.hpp)
  list(TRANSFORM tablerules_own_games REPLACE "/game.hpp$" "")
endif()

set(tablerules_outside_games)
foreach(folder IN LISTS TABLERULES_EXTRA_GAMES)
  file(REAL_PATH "${folder}" folder BASE_DIRECTORY "${CMAKE_SOURCE_DIR}")
  list(APPEND tablerules_outside_games "${folder}")
endforeach()
set(tablerules_game_folders ${tablerules_own_games} ${tablerules_outside_games})

# Sets `out` to a source file for each game whose folder follows, made from `template`. For
# turn_the_tide, @GAME_ID@ is turn_the_tide, @GAME_TYPE@ is TurnTheTide, @GAME_FOLDER@ is what to
# include from, and @GAME_TESTS@ is where its test data is.
function(tablerules_for_each_game template out)
  cmake_path(GET template STEM stem)
  set(sources)
  foreach(GAME_FOLDER IN LISTS ARGN)
    cmake_path(GET GAME_FOLDER FILENAME GAME_ID)
    tablerules_game_type("${GAME_FOLDER}" GAME_TYPE)
    string(REPLACE "/include/tablerules/games/" "/tests/games/" GAME_TESTS "${GAME_FOLDER}")
    if(GAME_TESTS STREQUAL GAME_FOLDER)
      string(APPEND GAME_TESTS /tests)
    endif()
    string(REPLACE "${PROJECT_SOURCE_DIR}/include/" "" GAME_FOLDER "${GAME_FOLDER}")
    configure_file(${template} ${stem}_${GAME_ID}.cpp @ONLY)
    list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/${stem}_${GAME_ID}.cpp)
  endforeach()
  set(${out} ${sources} PARENT_SCOPE)
endfunction()
