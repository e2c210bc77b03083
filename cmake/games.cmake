# The list of games, in alphabetical order: folders of include/tablerules/games.
set(all_games
  blob_ball
  goofspiel
  jelly_monster_lab
  primordial_soup
  turn_the_tide
)

set(TABLERULES_GAMES "" CACHE STRING "The games to build, by folder name; empty for all")
set(TABLERULES_EXTRA_GAMES "" CACHE STRING "Folders of games outside this tree")

set(tablerules_game_folders ${all_games})
if(TABLERULES_GAMES)
  set(tablerules_game_folders ${TABLERULES_GAMES})
endif()
list(TRANSFORM tablerules_game_folders PREPEND ${PROJECT_SOURCE_DIR}/include/tablerules/games/)
foreach(folder IN LISTS TABLERULES_EXTRA_GAMES)
  file(REAL_PATH "${folder}" folder BASE_DIRECTORY "${CMAKE_SOURCE_DIR}")
  list(APPEND tablerules_game_folders "${folder}")
endforeach()

# Sets `out` to a source file for each game, made from `template`. For the folder turn_the_tide,
# @GAME_ID@ is turn_the_tide, @GAME_TYPE@ is TurnTheTide, @GAME_FOLDER@ is what to include from,
# and @GAME_TESTS@ is where its test data is.
function(tablerules_for_each_game template out)
  cmake_path(GET template STEM stem)
  set(sources)
  foreach(GAME_FOLDER IN LISTS tablerules_game_folders)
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
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set(${out} ${sources} PARENT_SCOPE)
endfunction()
