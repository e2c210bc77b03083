# libFuzzer targets. CTest gives each a short seeded run; docs/robustness.md says how to go on.
if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang OR NOT TABLERULES_SANITIZE MATCHES address)
  message(FATAL_ERROR "TABLERULES_FUZZ needs clang and -DTABLERULES_SANITIZE=address,undefined")
endif()

# Only the library's coverage guides the search.
foreach(part IN LISTS tablerules_parts ITEMS tablerules_c_objects)
  target_compile_options(${part} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
# Traced comparisons help it past a reader's tests, and only slow the games down.
foreach(part rules describers)
  target_compile_options(tablerules_${part} PRIVATE -fno-sanitize-coverage=trace-cmp)
endforeach()

add_library(fuzz_support STATIC main.cpp promises.cpp samples.cpp)
target_include_directories(fuzz_support PUBLIC ..)
target_link_libraries(fuzz_support PUBLIC tablerules::c_static tablerules::headers)

add_executable(make_corpus make_corpus.cpp)
target_link_libraries(make_corpus PRIVATE fuzz_support)
tablerules_unoptimised(make_corpus)

# Afresh, since a run adds to its corpus and the next should not depend on that.
add_test(NAME fuzz.clear COMMAND ${CMAKE_COMMAND} -E rm -rf corpus)
add_test(NAME fuzz.corpus COMMAND make_corpus corpus)
set_tests_properties(fuzz.clear fuzz.corpus PROPERTIES LABELS fuzz FIXTURES_SETUP corpus)
set_tests_properties(fuzz.corpus PROPERTIES DEPENDS fuzz.clear)

add_custom_target(fuzzers DEPENDS make_corpus)

function(add_fuzzer name runs)
  add_executable(${name}_fuzz ${name}_fuzz.cpp)
  target_link_libraries(${name}_fuzz PRIVATE ${ARGN} fuzz_support -fsanitize=fuzzer)
  tablerules_unoptimised(${name}_fuzz)
  add_dependencies(fuzzers ${name}_fuzz)
  add_test(NAME fuzz.${name}
    COMMAND ${name}_fuzz -seed=1 -runs=${runs} -max_len=16384 -timeout=120 -print_funcs=0
      -entropic=0 corpus/${name})
  set_tests_properties(fuzz.${name} PROPERTIES LABELS fuzz FIXTURES_REQUIRED corpus)
endfunction()

add_fuzzer(options 200)
add_fuzzer(actions 2000)
add_fuzzer(records 400)
add_fuzzer(journals 400)
add_fuzzer(snapshots 150)
add_fuzzer(views 120)
add_fuzzer(totals 400)
add_fuzzer(batches 200)
add_fuzzer(networks 300 tablerules_private)
include(${PROJECT_SOURCE_DIR}/cmake/carried_games.cmake)
target_compile_options(tablerules_chess PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
add_fuzzer(positions 300 tablerules_chess)
add_fuzzer(suites 2000 tablerules_chess tablerules_private)
target_sources(suites_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/src/tool/measure/epd.cpp)
target_compile_options(suites_fuzz PRIVATE -fsanitize=fuzzer-no-link)
add_fuzzer(calls 200 c_calls)
