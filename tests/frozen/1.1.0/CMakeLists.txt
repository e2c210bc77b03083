# program.cs runs with the tests of its binding, and the game with those of modules.
add_executable(frozen_1_1_c program.c)
target_link_libraries(frozen_1_1_c PRIVATE tablerules::c)
set_target_properties(frozen_1_1_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

add_executable(frozen_1_1_cpp program.cpp)
target_link_libraries(frozen_1_1_cpp PRIVATE tablerules::runtime tablerules::text)
tablerules_unoptimised(frozen_1_1_cpp)

foreach(name frozen_1_1_c frozen_1_1_cpp)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS frozen)
endforeach()

if(TABLERULES_PYTHON)
  tablerules_add_pytest(frozen_1_1_files stored_test.py frozen)
  add_test(NAME frozen_1_1_python COMMAND ${Python_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/program.py)
  set_tests_properties(frozen_1_1_python PROPERTIES LABELS frozen)
  set_property(TEST frozen_1_1_files frozen_1_1_python
    APPEND PROPERTY ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endif()

# Beside the node_modules that the fixture installs.
configure_file(program.mjs ${PROJECT_BINARY_DIR}/js/frozen_1_1.mjs COPYONLY)
add_test(NAME frozen_1_1_js
  COMMAND ${PROJECT_SOURCE_DIR}/scripts/js run node ${PROJECT_BINARY_DIR}/js/frozen_1_1.mjs)
set_tests_properties(frozen_1_1_js PROPERTIES
  LABELS "frozen;check" FIXTURES_REQUIRED js ENVIRONMENT TABLERULES_BUILD=${PROJECT_BINARY_DIR})
