# Chess, which the tool and the Python package know by name, and the libraries do not hold. It is
# compiled once: the tool links it, and a module wraps the same code for everyone else.
include_guard(GLOBAL)

tablerules_add_game(tablerules_chess ${PROJECT_SOURCE_DIR}/examples/games/chess STATIC)
if(EMSCRIPTEN OR IOS)  # which load no modules
  return()
endif()

file(CONFIGURE OUTPUT chess_module.cpp CONTENT [[
extern "C" const void* tbr_module_tablerules_chess();
#ifdef _WIN32
extern "C" __declspec(dllexport) const void* tbr_module() {
#else
extern "C" __attribute__((visibility("default"))) const void* tbr_module() {
#endif
  return tbr_module_tablerules_chess();
}
]])
add_library(tablerules_chess_module MODULE ${CMAKE_CURRENT_BINARY_DIR}/chess_module.cpp)
target_link_libraries(tablerules_chess_module PRIVATE tablerules_chess)
# Windows has none of MinGW's DLLs.
target_link_options(tablerules_chess_module PRIVATE
  $<$<AND:$<BOOL:${MINGW}>,$<CXX_COMPILER_ID:GNU>>:-static>)
set_target_properties(tablerules_chess_module PROPERTIES PREFIX "" OUTPUT_NAME chess
  LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/python/tablerules/modules>)

if(SKBUILD)
  install(TARGETS tablerules_chess_module DESTINATION tablerules/modules COMPONENT python)
elseif(TABLERULES_INSTALL)
  install(TARGETS tablerules_chess_module DESTINATION ${CMAKE_INSTALL_LIBDIR}/tablerules
    COMPONENT tool)
endif()
