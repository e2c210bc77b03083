# What holds a game's author to the contract.

foreach(game medley peek probe)
  tablerules_add_game(${game} ${game} STATIC)
  tablerules_unoptimised(${game})
endforeach()
# Its planted flaws are for the suite to find, and an assertion would stop at some first.
target_compile_options(peek PRIVATE -UTABLERULES_ASSERTIONS)
tablerules_add_tests(contract_test declared_test.cpp flaws_test.cpp limits_test.cpp words_test.cpp)
target_link_libraries(contract_test PRIVATE medley peek probe tablerules::runtime tablerules_private)

add_executable(assertions_test assertions_test.cpp)
target_include_directories(assertions_test PRIVATE ..)
target_compile_definitions(assertions_test PRIVATE TABLERULES_ASSERTIONS)
target_link_libraries(assertions_test PRIVATE tablerules::text GTest::gtest_main)
tablerules_unoptimised(assertions_test)
add_test(NAME assertions COMMAND assertions_test)

# The compiler and its include paths, with | between the words.
set(folders "$<TARGET_PROPERTY:assertions_test,INCLUDE_DIRECTORIES>")
set(folders "$<FILTER:${folders},EXCLUDE,^/usr/include$>")
tablerules_add_pytest(contract ../contract)
set_property(TEST contract APPEND PROPERTY ENVIRONMENT
  "TABLERULES_COMPILE=${CMAKE_CXX_COMPILER}|-I$<JOIN:${folders},|-I>")
