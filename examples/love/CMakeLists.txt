# Nothing is built: LÖVE loads the shared library. The test fails where a program is missing.
find_program(LOVE love)
find_program(XVFB_RUN xvfb-run)

function(add_playtest name game folder)
  if(TABLERULES_GAMES AND NOT game IN_LIST TABLERULES_GAMES)
    return()
  elseif(LOVE AND XVFB_RUN)
    add_test(NAME ${name} COMMAND ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1280x800x24"
      ${LOVE} ${folder} --library $<TARGET_FILE:tablerules_c> --script playtest ${ARGN})
  else()
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E cat "this test needs the packages love and xvfb")
  endif()
  set_tests_properties(${name} PROPERTIES LABELS "love;check" TIMEOUT 300 RESOURCE_LOCK display)
endfunction()

set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_playtest(love blob_ball ${here} --seed 11 --bot mcts:2000)
add_playtest(love_soup primordial_soup ${here}/soup --seed 3 --bot mcts:10
  --rules ${here}/soup/playtest-rules.txt)
