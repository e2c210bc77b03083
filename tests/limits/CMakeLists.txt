add_executable(limits_test limits_test.cpp memory.cpp out_of_memory_test.cpp
  search_memory_test.cpp)
target_link_libraries(limits_test PRIVATE c_calls tablerules::headers GTest::gmock_main)
tablerules_unoptimised(limits_test)
tablerules_unity(limits_test)
gtest_discover_tests(limits_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  TEST_FILTER -OutOfMemory.* PROPERTIES LABELS limits)
gtest_discover_tests(limits_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  TEST_FILTER OutOfMemory.* PROPERTIES LABELS memory COST 1
  ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/known_leaks.txt)

# It is a build of its own, so once is enough.
if(NOT TABLERULES_SANITIZE)
  add_test(NAME thread_sanitizer COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/tsan ${CMAKE_CURRENT_BINARY_DIR}/tsan
    --build-generator ${CMAKE_GENERATOR} --build-noclean
    --build-options -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
      -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
    --test-command threads_test)
  set_tests_properties(thread_sanitizer PROPERTIES LABELS "tsan;check" COST 2)
endif()
