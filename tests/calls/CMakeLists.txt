# Calls to any function of the C ABI, for the fuzzer and the out-of-memory test. The list comes from
# the header, so a new function is covered without being named here.
include(${tablerules_SOURCE_DIR}/cmake/c_functions.cmake)
tablerules_c_functions(functions)
list(FILTER functions EXCLUDE REGEX "^tbr_module_")  # they run whatever they are pointed at
list(TRANSFORM functions REPLACE "^(.*)\\((.*)\\)$" "{\"\\1\", parse(\"\\2\"), invoke<\\1>},")
list(JOIN functions "\n" functions)
file(CONFIGURE OUTPUT functions.inc CONTENT "@functions@\n" @ONLY)

add_library(c_calls STATIC call.cpp caller.cpp functions.cpp guided.cpp handles.cpp)
target_include_directories(c_calls PUBLIC .. PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(c_calls PUBLIC tablerules::c_static)
target_compile_options(c_calls PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
tablerules_unity(c_calls)
