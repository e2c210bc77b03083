# Nothing is built: LÖVE loads the shared library. The test fails where a program is missing.
if(TABLERULES_GAMES AND NOT "blob_ball" IN_LIST TABLERULES_GAMES)
  return()
endif()

find_program(LOVE love)
find_program(XVFB_RUN xvfb-run)

if(LOVE AND XVFB_RUN)
  add_test(NAME love COMMAND ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1280x800x24"
    ${LOVE} ${CMAKE_CURRENT_SOURCE_DIR} --library $<TARGET_FILE:tablerules_c>
    --script playtest --seed 11 --bot mcts:2000)
else()
  add_test(NAME love COMMAND ${CMAKE_COMMAND} -E cat "this test needs the packages love and xvfb")
endif()
set_tests_properties(love PROPERTIES LABELS "love;check" TIMEOUT 300)
