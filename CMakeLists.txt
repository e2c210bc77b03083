cmake_minimum_required(VERSION 3.22)
project(tablerules VERSION 1.2.0 LANGUAGES C CXX
  DESCRIPTION "Exact and fast rules for tabletop games")

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/settings.cmake)
include(cmake/add_game.cmake)
include(cmake/games.cmake)
set_property(GLOBAL PROPERTY TABLERULES_RELEASE ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

# tablerules::headers: the games, with nothing to link.
tablerules_require(Boost 1.74 "libboost-dev")
add_library(tablerules_headers INTERFACE)
tablerules_export(tablerules_headers headers)
target_compile_features(tablerules_headers INTERFACE cxx_std_20)
target_include_directories(tablerules_headers INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(tablerules_headers INTERFACE "$<BUILD_INTERFACE:${tablerules_Boost}>")
# Unoptimised, a game has more functions than an ordinary object file of Windows has room for.
target_compile_options(tablerules_headers INTERFACE
  $<$<AND:$<PLATFORM_ID:Windows>,$<COMPILE_LANG_AND_ID:CXX,GNU>>:-Wa$<COMMA>-mbig-obj>
  $<$<COMPILE_LANG_AND_ID:CXX,MSVC>:/bigobj>)
if(TABLERULES_ASSERTIONS)
  target_compile_definitions(tablerules_headers INTERFACE TABLERULES_ASSERTIONS)
endif()

# tablerules::text: pictures. A project that takes only the headers may do without.
if(TABLERULES_HEADERS_ONLY)
  tablerules_find(fmt 8)
else()
  tablerules_require(fmt 8 "libfmt-dev")
endif()
if(tablerules_fmt)
  add_library(tablerules_text INTERFACE)
  tablerules_export(tablerules_text text)
  target_link_libraries(tablerules_text INTERFACE
    tablerules::headers "$<BUILD_INTERFACE:${tablerules_fmt}>")
endif()

if(NOT TABLERULES_HEADERS_ONLY)
  if(NOT TABLERULES_LEAN)
    find_package(Threads REQUIRED)
    set(tablerules_system_libraries Threads::Threads ${CMAKE_DL_LIBS})
  endif()
  # Some package managers give a parent only the compiled fmt, which our libraries must then link.
  if(tablerules_fmt STREQUAL "fmt::fmt")
    set(tablerules_compiled_fmt $<BUILD_INTERFACE:fmt::fmt>)
  endif()
  add_subdirectory(src)
  add_subdirectory(capi)
  tablerules_link_needs(tablerules_runtime)
  target_link_libraries(tablerules_runtime PRIVATE ${tablerules_compiled_fmt})
  if(TABLERULES_PYTHON)
    add_subdirectory(capi/python)
  endif()
  if(TABLERULES_GODOT)
    add_subdirectory(capi/godot)
  endif()
endif()

if(TABLERULES_INSTALL)
  include(cmake/install.cmake)
endif()

# A release's archives hold no tests.
if(PROJECT_IS_TOP_LEVEL AND NOT TABLERULES_HEADERS_ONLY AND NOT TABLERULES_LEAN
    AND EXISTS ${PROJECT_SOURCE_DIR}/tests/CMakeLists.txt)
  option(BUILD_TESTING "Build the tests, examples and benchmarks" ON)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(examples/love)
    add_subdirectory(bench)

    # Only so that the linter reads it: scripts/fit builds its own, over blank weights.
    add_executable(fitting EXCLUDE_FROM_ALL scripts/fitting/main.cpp)
    target_link_libraries(fitting PRIVATE tablerules::headers)
  endif()
endif()
