# The Python package. A wheel installs it; a plain build leaves it importable from <build>/python.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(nanobind CONFIG QUIET)
if(NOT nanobind_FOUND)
  message(FATAL_ERROR "The Python package needs nanobind, and it was not found. "
    "Run: ${Python_EXECUTABLE} -m pip install nanobind")
endif()

# Our warnings and lint are for our code, and nanobind_add_module also compiles nanobind's.
get_directory_property(our_options COMPILE_OPTIONS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(tablerules_python STABLE_ABI NB_SUPPRESS_WARNINGS ${sources})
get_target_property(nanobind_library tablerules_python LINK_LIBRARIES)
set_target_properties(${nanobind_library} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
# nanobind counts on Python.h for <stdio.h>, which it leaves out for the stable ABI.
if(nanobind_library MATCHES abi3 AND NOT MSVC)
  target_compile_options(${nanobind_library} PUBLIC "SHELL:-include stdio.h")
endif()
tablerules_unity(tablerules_python)
target_compile_options(tablerules_python PRIVATE ${our_options})
target_link_libraries(tablerules_python PRIVATE tablerules::c Threads::Threads)

set(package ${PROJECT_BINARY_DIR}/python/tablerules)
set_target_properties(tablerules_python PROPERTIES
  OUTPUT_NAME _native
  LIBRARY_OUTPUT_DIRECTORY $<1:${package}>
  INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)

if(SKBUILD)
  install(TARGETS tablerules_python tablerules_c
    LIBRARY DESTINATION tablerules COMPONENT python NAMELINK_SKIP
    RUNTIME DESTINATION tablerules COMPONENT python)
  install(DIRECTORY ${tablerules_third_party}/Boost ${tablerules_third_party}/fmt
    DESTINATION tablerules/third_party COMPONENT python OPTIONAL)
  install(DIRECTORY ${tablerules_third_party}/ DESTINATION ${SKBUILD_METADATA_DIR}/licenses
    COMPONENT python OPTIONAL PATTERN include EXCLUDE)
else()
  file(MAKE_DIRECTORY ${package}/generate)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/tablerules
    tablerules/*.py tablerules/*.pyi tablerules/py.typed)
  foreach(name IN LISTS sources)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/tablerules/${name} ${package}/${name}
      SYMBOLIC COPY_ON_ERROR)
  endforeach()
  add_custom_command(TARGET tablerules_python POST_BUILD COMMAND ${CMAKE_COMMAND} -E create_symlink
    $<TARGET_FILE:tablerules_c> ${package}/$<TARGET_FILE_NAME:tablerules_c>)
endif()

include(${PROJECT_SOURCE_DIR}/cmake/carried_games.cmake)
add_dependencies(tablerules_python tablerules_chess_module)
