# The C ABI as a JavaScript module: lib/tablerules.js, and tablerules.wasm beside it.
include(${PROJECT_SOURCE_DIR}/cmake/c_functions.cmake)
tablerules_c_functions(exports)
list(TRANSFORM exports REPLACE "^(.*)\\(.*$" "_\\1")
list(JOIN exports "," exports)

# Older releases export the heap unasked, and warn if they are asked.
set(methods ccall,getValue,setValue,UTF8ToString)
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4.0.7)
  string(APPEND methods ,HEAP8,HEAP16,HEAP32,HEAPU8,HEAPU16,HEAPU32,HEAPF32,HEAPF64)
endif()

add_executable(tablerules_wasm
  $<TARGET_OBJECTS:tablerules_c_objects> $<TARGET_OBJECTS:tablerules_objects>)
set_target_properties(tablerules_wasm PROPERTIES
  OUTPUT_NAME tablerules RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
target_link_options(tablerules_wasm PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_NAME=loadTableRules -sWASM_BIGINT -sFILESYSTEM=0
  -sNODEJS_CATCH_EXIT=0 -sNODEJS_CATCH_REJECTION=0
  -sEXPORTED_FUNCTIONS=${exports},_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=${methods})
