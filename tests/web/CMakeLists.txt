if(TABLERULES_SANITIZE)  # the page runs WebAssembly, which no sanitizer sees
  return()
endif()

add_test(NAME web_build COMMAND ${PROJECT_SOURCE_DIR}/scripts/js web)
set_tests_properties(web_build PROPERTIES LABELS "web;check" FIXTURES_REQUIRED js
  FIXTURES_SETUP web ENVIRONMENT TABLERULES_BUILD=${PROJECT_BINARY_DIR})

tablerules_add_pytest(web . check)
set_tests_properties(web PROPERTIES FIXTURES_REQUIRED web)
set_property(TEST web APPEND PROPERTY ENVIRONMENT
  PYTHONPATH=${PROJECT_BINARY_DIR}/python OPENBLAS_NUM_THREADS=1)
