tablerules_for_each_game(suite.cpp.in game_suites ${tablerules_game_folders})
set_source_files_properties(${game_suites} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
tablerules_add_tests(suite
  ${game_suites}
  allocations.cpp
  c_abi_checks.cpp
  checks.cpp
)
target_link_libraries(suite PRIVATE tablerules::runtime tablerules_private)

# The suite plays enough to repay a little optimising.
target_compile_options(suite PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Og> $<$<CXX_COMPILER_ID:Clang>:-O1>)
