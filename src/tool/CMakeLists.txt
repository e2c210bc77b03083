tablerules_require(CLI11 2.1 "libcli11-dev")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(tablerules_tool ${sources})
set_target_properties(tablerules_tool PROPERTIES
  OUTPUT_NAME tablerules RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_include_directories(tablerules_tool PRIVATE ..)
target_link_libraries(tablerules_tool PRIVATE tablerules_check
  tablerules::runtime tablerules::text ${tablerules_nlohmann_json} ${tablerules_CLI11})
tablerules_unity(tablerules_tool)

# Nothing here is hot, and the parsers are slow to optimise.
target_compile_options(tablerules_tool PRIVATE
  $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

# <windows.h> has macros for common words, so a unity build keeps them apart.
set_source_files_properties(system/child.cpp system/platform.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Under Node, on the machine's own files.
if(EMSCRIPTEN)
  target_link_options(tablerules_tool PRIVATE -sNODERAWFS -sEXIT_RUNTIME -sWASM_ASYNC_COMPILATION=0)
endif()
