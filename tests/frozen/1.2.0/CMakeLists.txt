# program.cs and program.gd run with the tests of their bindings, and the game with those of modules.
add_executable(frozen_1_2_c program.c)
target_link_libraries(frozen_1_2_c PRIVATE tablerules::c)
set_target_properties(frozen_1_2_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

add_executable(frozen_1_2_cpp program.cpp)
target_link_libraries(frozen_1_2_cpp PRIVATE tablerules::runtime)
tablerules_unoptimised(frozen_1_2_cpp)

set(network ${CMAKE_CURRENT_SOURCE_DIR}/goofspiel/network.safetensors)
foreach(name frozen_1_2_c frozen_1_2_cpp)
  add_test(NAME ${name} COMMAND ${name} ${network})
  set_tests_properties(${name} PROPERTIES LABELS frozen)
endforeach()

if(TABLERULES_PYTHON)
  tablerules_add_pytest(frozen_1_2_files files_1_2_test.py frozen)
  add_test(NAME frozen_1_2_python COMMAND ${Python_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/program.py)
  set_tests_properties(frozen_1_2_python PROPERTIES LABELS frozen)
  set_property(TEST frozen_1_2_files frozen_1_2_python
    APPEND PROPERTY ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endif()

# Beside the node_modules that the fixture installs.
configure_file(program.mjs ${PROJECT_BINARY_DIR}/js/frozen_1_2.mjs COPYONLY)
add_test(NAME frozen_1_2_js
  COMMAND ${PROJECT_SOURCE_DIR}/scripts/js run node ${PROJECT_BINARY_DIR}/js/frozen_1_2.mjs ${network})
set_tests_properties(frozen_1_2_js PROPERTIES
  LABELS "frozen;check" FIXTURES_REQUIRED js ENVIRONMENT TABLERULES_BUILD=${PROJECT_BINARY_DIR})
