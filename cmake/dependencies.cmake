# Finds the libraries that we use, both for our own build and for find_package(tablerules).

# A CMake 4 that has to fall back on its old FindBoost warns.
cmake_policy(PUSH)
if(POLICY CMP0167)
  cmake_policy(SET CMP0167 NEW)
endif()

# Sets `out` to the targets that this project already has for `package`, if any.
function(_tablerules_targets_of package out)
  set(Boost Boost::headers Boost::boost)
  set(fmt fmt::fmt-header-only fmt::fmt)
  set(nlohmann_json nlohmann_json::nlohmann_json)
  set(CLI11 CLI11::CLI11)
  set(GTest GTest::gmock_main)
  set(benchmark benchmark::benchmark_main)

  # Where Boost is itself a subproject, each of its libraries has its own folder of headers.
  if(package STREQUAL "Boost" AND TARGET boost_container AND TARGET boost_random)
    set(targets)
    foreach(library container endian locale preprocessor random)
      if(TARGET boost_${library})
        list(APPEND targets boost_${library})
      endif()
    endforeach()
    set(${out} ${targets} PARENT_SCOPE)
    return()
  endif()
  set(${out} "" PARENT_SCOPE)
  foreach(target IN LISTS ${package} ITEMS tablerules::carried_${package})
    if(TARGET ${target})
      set(${out} ${target} PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Boost's headers often come without a CMake package, and CMake 4 no longer looks for them.
function(_tablerules_find_bare_boost version)
  find_path(Boost_INCLUDE_DIR boost/version.hpp PATH_SUFFIXES include
    HINTS ${BOOST_INCLUDEDIR} ${Boost_ROOT} ${BOOST_ROOT} ENV Boost_ROOT ENV BOOST_ROOT)
  if(NOT EXISTS "${Boost_INCLUDE_DIR}/boost/version.hpp")
    return()
  endif()
  file(STRINGS "${Boost_INCLUDE_DIR}/boost/version.hpp" line REGEX "define BOOST_LIB_VERSION")
  string(REGEX REPLACE "^.*\"([0-9]+)_([0-9]+).*$" "\\1.\\2" found "${line}")
  if(found VERSION_GREATER_EQUAL version)
    add_library(Boost::headers INTERFACE IMPORTED)
    target_include_directories(Boost::headers INTERFACE "${Boost_INCLUDE_DIR}")
  endif()
endfunction()

# A release's archives carry the headers that we use, each library's in a folder of its own. They
# are only a part of Boost, so the targets have names that no other project looks for.
function(_tablerules_find_carried package)
  set(folder "${tablerules_third_party}/${package}/include")
  if(tablerules_third_party AND EXISTS "${folder}")
    add_library(tablerules::carried_${package} INTERFACE IMPORTED)
    target_include_directories(tablerules::carried_${package} INTERFACE "${folder}")
    if(package STREQUAL "fmt")
      target_compile_definitions(tablerules::carried_fmt INTERFACE FMT_HEADER_ONLY=1)
    endif()
  endif()
endfunction()

# Sets tablerules_`package` to the targets to link, or to nothing. A parent project's own come first,
# then what is in the folder tablerules_third_party, and then the system's.
function(tablerules_find package version)
  _tablerules_targets_of(${package} targets)
  if(NOT targets)
    _tablerules_find_carried(${package})
    _tablerules_targets_of(${package} targets)
  endif()
  if(NOT targets AND NOT CMAKE_DISABLE_FIND_PACKAGE_${package})
    find_package(${package} ${version} QUIET)
    if(package STREQUAL "Boost" AND NOT Boost_FOUND)
      _tablerules_find_bare_boost(${version})
    endif()
    _tablerules_targets_of(${package} targets)
  endif()
  set(tablerules_${package} "${targets}" PARENT_SCOPE)
endfunction()

cmake_policy(POP)
