# A project that builds the run-time library from the SDK's sources. One game keeps it quick.
cmake_minimum_required(VERSION 3.22)
project(subproject LANGUAGES CXX)

set(TABLERULES_GAMES goofspiel CACHE STRING "")
add_subdirectory(${tablerules_ROOT} tablerules EXCLUDE_FROM_ALL)
add_executable(save_and_load ../../../examples/cpp/save_and_load.cpp)
target_link_libraries(save_and_load PRIVATE tablerules::runtime)
