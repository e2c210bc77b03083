# The shared suite, for the tool and the tests.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(tablerules_check STATIC EXCLUDE_FROM_ALL ${sources})
target_include_directories(tablerules_check PUBLIC ..)
target_link_libraries(tablerules_check PRIVATE tablerules::headers)
tablerules_unity(tablerules_check)

# Its time goes on the game, which is optimised already.
target_compile_options(tablerules_check PRIVATE
  $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
