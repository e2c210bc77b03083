# For scripts/js: a module of each folder in GAMES, built against this tree.
cmake_minimum_required(VERSION 3.22)
project(outside_modules LANGUAGES CXX)

set(TABLERULES_HEADERS_ONLY ON)
add_subdirectory(../.. tablerules)
foreach(folder IN LISTS GAMES)
  cmake_path(GET folder FILENAME name)
  tablerules_add_game(module_${name} "${folder}")
endforeach()
