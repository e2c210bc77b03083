# The one WebAssembly build. A test that needs it, or the package, requires the fixture js.
add_test(NAME js_build COMMAND ${PROJECT_SOURCE_DIR}/scripts/js package)
set_tests_properties(js_build PROPERTIES
  LABELS "js;check" FIXTURES_SETUP js COST 2 ENVIRONMENT TABLERULES_BUILD=${PROJECT_BINARY_DIR})

tablerules_add_pytest(js js_test.py check)
set_property(TEST js PROPERTY FIXTURES_REQUIRED js)
set_property(TEST js APPEND PROPERTY ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
