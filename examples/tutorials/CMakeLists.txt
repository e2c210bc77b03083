cmake_minimum_required(VERSION 3.22)
project(match LANGUAGES CXX)

find_package(tablerules REQUIRED)
add_executable(match match.cpp)
target_link_libraries(match PRIVATE tablerules::runtime)
