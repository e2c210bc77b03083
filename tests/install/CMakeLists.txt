# The examples, built in the tree and then as a user would against an install.

function(tablerules_add_example source library expected)
  string(MAKE_C_IDENTIFIER "example_${source}" name)
  add_executable(${name} ${PROJECT_SOURCE_DIR}/examples/${source})
  target_link_libraries(${name} PRIVATE tablerules::${library})
  set_target_properties(${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  tablerules_unoptimised(${name})
  # CTest ignores the exit status of a test whose output it matches, so each is two tests.
  add_test(NAME ${name} COMMAND ${name})
  add_test(NAME ${name}_output COMMAND ${name})
  set_tests_properties(${name} ${name}_output PROPERTIES LABELS examples)
  set_tests_properties(${name}_output PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
endfunction()

tablerules_add_example(cpp/quick_start.cpp text "^.[0-9]+, [0-9]+, [0-9]+, [0-9]+.\n$")
tablerules_add_example(cpp/game_loop.cpp text "player 2 scores.*round 3 of 3.*player . wins")
tablerules_add_example(cpp/save_and_load.cpp runtime "bid 3: this step is chance's.* 1 +4 +- +1 2 3")
tablerules_add_example(c/game_loop.c c "is dealt a hidden card.*the game is over")

tablerules_add_pytest(install install_test.py check)
tablerules_add_pytest(wheel wheel_test.py check)
tablerules_add_pytest(nuget nuget_test.py check)
