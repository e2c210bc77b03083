tablerules_require(benchmark 1.6 "libbenchmark-dev")

tablerules_for_each_game(cases.cpp.in game_cases ${tablerules_game_folders})
set_source_files_properties(${game_cases} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(bench_library_cases OBJECT EXCLUDE_FROM_ALL c_cases.cpp runtime_cases.cpp)
target_include_directories(bench_library_cases PUBLIC . ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_library_cases PUBLIC
  tablerules::c tablerules::runtime benchmark::benchmark_main)
tablerules_unity(bench_library_cases)

# Both call the same portable library. They differ in how the headers are compiled.
foreach(flavour portable native)
  add_executable(bench_${flavour} EXCLUDE_FROM_ALL ${game_cases} classics.cpp yardstick.cpp)
  target_include_directories(bench_${flavour} PRIVATE ${PROJECT_SOURCE_DIR}/examples/games)
  target_compile_definitions(bench_${flavour} PRIVATE
    CHESS_SUITE="${PROJECT_SOURCE_DIR}/examples/games/chess/perft.epd")
  target_link_libraries(bench_${flavour} PRIVATE bench_library_cases)
  tablerules_unity(bench_${flavour})
endforeach()
target_compile_options(bench_native PRIVATE -march=native)

# For the batch from Python. The linter need not read the whole adapter once more.
tablerules_add_game(bench_othello ${PROJECT_SOURCE_DIR}/examples/games/othello)
set_target_properties(bench_othello PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)
