# A project without C++, which scripts/cross builds against each platform's install.
cmake_minimum_required(VERSION 3.22)
project(digest LANGUAGES C)

find_package(tablerules REQUIRED COMPONENTS c)
add_executable(digest digest.c)
target_link_libraries(digest PRIVATE tablerules::c_static)

if(EMSCRIPTEN)
  target_link_options(digest PRIVATE -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sWASM_ASYNC_COMPILATION=0)
endif()
