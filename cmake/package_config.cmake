# Defines each target whose dependencies are there, so that a C project needs no Boost and the
# headers need no fmt. Ask for COMPONENTS (c, c_static, headers, text, runtime) to learn what is
# missing.

# Further arguments are the targets of this project's Boost or fmt.
macro(_tablerules_load name ready needs)
  set(tablerules_${name}_FOUND FALSE)
  if(${ready} AND EXISTS "${CMAKE_CURRENT_LIST_DIR}/tablerules-${name}.cmake")
    if(NOT TARGET tablerules::${name})
      include("${CMAKE_CURRENT_LIST_DIR}/tablerules-${name}.cmake")
      set_property(TARGET tablerules::${name} APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${ARGN})
    endif()
    set(tablerules_${name}_FOUND TRUE)
  elseif(tablerules_FIND_REQUIRED_${name})
    set(tablerules_FOUND FALSE)
    set(tablerules_NOT_FOUND_MESSAGE "tablerules::${name} needs ${needs}")
  endif()
endmacro()

include("${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/add_game.cmake")
set_property(GLOBAL PROPERTY TABLERULES_RELEASE
  ${tablerules_VERSION_MAJOR}.${tablerules_VERSION_MINOR})
cmake_path(SET tablerules_third_party NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../../third_party")
find_package(Threads QUIET)
tablerules_find(Boost 1.74)
tablerules_find(fmt 8)

_tablerules_load(c Threads_FOUND "threads, and an install with the libraries")
_tablerules_load(c_static Threads_FOUND "threads, and an install with the static libraries")
_tablerules_load(headers tablerules_Boost "the headers of Boost 1.74 or later" ${tablerules_Boost})
_tablerules_load(text "tablerules_Boost;AND;tablerules_fmt"
  "Boost and fmt 8 or later, and an install that was made with fmt" ${tablerules_fmt})
_tablerules_load(runtime "tablerules_Boost;AND;Threads_FOUND"
  "Boost, and an install with the static libraries. With the SDK, use add_subdirectory on its folder")

if(TABLERULES_ASSERTIONS AND TARGET tablerules::headers)
  target_compile_definitions(tablerules::headers INTERFACE TABLERULES_ASSERTIONS)
endif()

foreach(_tablerules_name IN LISTS tablerules_FIND_COMPONENTS)
  if(NOT _tablerules_name MATCHES "^(c|c_static|headers|text|runtime)$")
    set(tablerules_FOUND FALSE)
    set(tablerules_NOT_FOUND_MESSAGE
      "There is no component ${_tablerules_name}: choose from c, c_static, headers, text and runtime")
  endif()
endforeach()
