tablerules_require(GTest 1.11 "libgtest-dev and libgmock-dev")
include(GoogleTest)

# Tests that only drive the compiled library gain nothing from being optimised.
function(tablerules_unoptimised target)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
endfunction()

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter)

add_library(test_support STATIC support/match.cpp)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC tablerules::c_static tablerules::headers GTest::gmock_main)
tablerules_unoptimised(test_support)

add_custom_target(cpp_tests)  # those with the label cpp

function(tablerules_add_tests name)
  add_executable(${name} ${ARGN})
  add_dependencies(cpp_tests ${name})
  target_link_libraries(${name} PRIVATE test_support)
  tablerules_unoptimised(${name})
  tablerules_unity(${name})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES LABELS cpp)
endfunction()

# A test for each rule, in tests/games/<game>, or in the tests folder of a game outside the tree.
foreach(folder IN LISTS tablerules_game_folders)
  cmake_path(GET folder FILENAME game)
  file(GLOB sources CONFIGURE_DEPENDS games/${game}/*_test.cpp ${folder}/tests/*_test.cpp)
  if(sources)
    tablerules_add_tests(${game}_test ${sources})
  endif()
  file(GLOB setups CONFIGURE_DEPENDS games/${game}/setups/*.txt)
  list(APPEND all_setups ${setups})  # for the soak
endforeach()

add_subdirectory(suite)

# Every C function that can fail, so that none escapes the test of null arguments.
include(${PROJECT_SOURCE_DIR}/cmake/c_functions.cmake)
tablerules_c_functions(functions)
list(FILTER functions INCLUDE REGEX "tbr_error")
list(TRANSFORM functions REPLACE "^(tbr_[a-z_]+).*$" "FUNCTION(\\1)")
list(JOIN functions "\n" functions)
file(CONFIGURE OUTPUT functions.inc CONTENT "${functions}\n")

file(GLOB sources CONFIGURE_DEPENDS core/*_test.cpp runtime/*_test.cpp capi/*_test.cpp)
tablerules_add_tests(library_test ${sources} suite/allocations.cpp)
target_include_directories(library_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(library_test PRIVATE tablerules::runtime tablerules_private)

# Runs pytest on a file or folder, with the tool's path in TABLERULES. Further arguments are
# labels: `check` leaves a test to `./dev check`. The cost starts these before the many short tests.
function(tablerules_add_pytest name path)
  add_test(NAME ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${Python_EXECUTABLE} -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/${path})
  set_tests_properties(${name} PROPERTIES LABELS "${name};${ARGN}" COST 1 ENVIRONMENT
    "TABLERULES=$<TARGET_FILE:tablerules_tool>;TABLERULES_BUILD=${PROJECT_BINARY_DIR}")
endfunction()

tablerules_add_pytest(reference reference_test.py)
tablerules_add_pytest(schemas schema_test.py)
tablerules_add_pytest(docs docs_test.py)
tablerules_add_pytest(site site_test.py check)
tablerules_add_pytest(tool tool)
if(NOT TABLERULES_SANITIZE)  # .NET cannot load a library that needs a sanitizer's runtime
  tablerules_add_pytest(dotnet dotnet/dotnet_test.py check)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT TABLERULES_SANITIZE)  # which adds symbols of its own
  tablerules_add_pytest(abi abi_test.py check)
endif()

add_subdirectory(contract)
add_subdirectory(frozen)
add_subdirectory(frozen/1.1.0)
add_subdirectory(frozen/1.2.0)
add_subdirectory(install)
if(TABLERULES_GODOT)
  add_subdirectory(godot)
endif()

if(TABLERULES_PYTHON)
  add_subdirectory(chess)
  add_subdirectory(js)
  add_subdirectory(modules)
  add_subdirectory(python)
  add_subdirectory(server)
  add_subdirectory(web)
  if(NOT TABLERULES_SANITIZE)
    add_subdirectory(generate)
    tablerules_add_pytest(generated generate_test.py)
  endif()

  add_executable(tutorial_match ${PROJECT_SOURCE_DIR}/examples/tutorials/match.cpp)
  target_link_libraries(tutorial_match PRIVATE tablerules::runtime)
  set_target_properties(tutorial_match PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  tablerules_unoptimised(tutorial_match)
  tablerules_add_pytest(tutorials tutorials_test.py)
endif()

add_executable(soak soak.cpp)
target_link_libraries(soak PRIVATE test_support)
add_dependencies(cpp_tests soak)
add_test(NAME soak COMMAND soak 100)
add_test(NAME soak_setups COMMAND soak 20 ${all_setups})
set_tests_properties(soak soak_setups PROPERTIES LABELS cpp)

add_subdirectory(calls)
add_subdirectory(limits)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT TABLERULES_SANITIZE)
  add_subdirectory(lean)
endif()
if(TABLERULES_FUZZ)
  add_subdirectory(fuzz)
endif()
