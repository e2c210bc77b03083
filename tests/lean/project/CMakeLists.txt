# A project that takes the lean libraries, and links a game of its own.
cmake_minimum_required(VERSION 3.22)
project(lean LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(TABLERULES_LEAN ON)
set(root ${PROJECT_SOURCE_DIR}/../../..)
add_subdirectory(${root} tablerules)

add_subdirectory(../../calls calls)
add_executable(transcript ../transcript.cpp)
target_link_libraries(transcript PRIVATE c_calls)

add_compile_options(-fno-exceptions)
tablerules_add_game(nim ${root}/examples/module/nim STATIC)
add_executable(linked linked.c)
target_link_libraries(linked PRIVATE nim tablerules::c_static)
