# The C ABI in WebAssembly.
include(${PROJECT_SOURCE_DIR}/cmake/c_functions.cmake)
tablerules_c_functions(exports)
list(TRANSFORM exports REPLACE "^(.*)\\(.*$" "_\\1")
tablerules_objects_of(objects tablerules_c_objects ${tablerules_parts})

# For the JavaScript package: js/tablerules.wasm, which is lean so as to need none of Emscripten's
# JavaScript. It leaves out the learners' functions, which come last, the modules' and the cells'.
if(TABLERULES_LEAN)
  list(FIND exports _tbr_network_metadata learners)
  list(SUBLIST exports 0 ${learners} bound)
  list(FILTER bound EXCLUDE REGEX "^_tbr_(module|cells)_")
  list(JOIN bound "," bound)
  add_executable(tablerules_js EXCLUDE_FROM_ALL ${objects})
  set_target_properties(tablerules_js PROPERTIES
    OUTPUT_NAME tablerules SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/js)
  target_link_options(tablerules_js PRIVATE
    --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=${bound},_malloc,_free
    -Wl,--compress-relocations,--strip-all)
endif()

# A build for size still has quick rules and bots, and is smallest where it only describes a game.
if(CMAKE_CXX_FLAGS MATCHES "(^| )-Os")
  target_compile_options(tablerules_rules PRIVATE -O2)
  target_compile_options(tablerules_describers PRIVATE -Oz)
  target_compile_options(tablerules_formats PRIVATE -Oz)
endif()

# As Emscripten's own kind of module: lib/tablerules.js, and tablerules.wasm beside it.
list(JOIN exports "," exports)

# Older releases export the heap unasked, and warn if they are asked.
set(methods ccall,getValue,setValue,UTF8ToString)
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4.0.7)
  string(APPEND methods ,HEAP8,HEAP16,HEAP32,HEAPU8,HEAPU16,HEAPU32,HEAPF32,HEAPF64)
endif()

add_executable(tablerules_wasm ${objects})
set_target_properties(tablerules_wasm PROPERTIES
  OUTPUT_NAME tablerules RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
target_link_options(tablerules_wasm PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_NAME=loadTableRules -sWASM_BIGINT -sFILESYSTEM=0
  -sNODEJS_CATCH_EXIT=0 -sNODEJS_CATCH_REJECTION=0
  -sEXPORTED_FUNCTIONS=${exports},_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=${methods})
