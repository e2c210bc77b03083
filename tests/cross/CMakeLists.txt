# A project without C++, which is built against each platform's install.
cmake_minimum_required(VERSION 3.22)
project(digest LANGUAGES C)

find_package(tablerules REQUIRED COMPONENTS c)
set(LIBRARY c_static CACHE STRING "c or c_static")
add_executable(digest digest.c)
target_link_libraries(digest PRIVATE tablerules::${LIBRARY})

if(EMSCRIPTEN)
  target_link_options(digest PRIVATE -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sWASM_ASYNC_COMPILATION=0)
endif()
