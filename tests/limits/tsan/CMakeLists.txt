# A project of its own, since ThreadSanitizer needs all of the library built for it. Unoptimised
# code builds soonest, and hides no access.
cmake_minimum_required(VERSION 3.22)
project(tablerules_threads LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
add_compile_options(-fsanitize=thread)
add_link_options(-fsanitize=thread)
add_subdirectory(../../.. tablerules EXCLUDE_FROM_ALL)

find_package(GTest REQUIRED)
add_executable(threads_test threads_test.cpp)
target_link_libraries(threads_test PRIVATE tablerules::c_static GTest::gtest_main)
