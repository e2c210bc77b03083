# Build options, and what all of our targets share.

option(TABLERULES_HEADERS_ONLY "Only tablerules::headers, and tablerules::text if fmt is there" OFF)
option(TABLERULES_LEAN "The libraries without exceptions, threads or the loading of modules" OFF)
include(CMakeDependentOption)
cmake_dependent_option(TABLERULES_TOOL "Build the tablerules command" ${PROJECT_IS_TOP_LEVEL}
  "NOT TABLERULES_LEAN" OFF)
option(TABLERULES_PYTHON "Build the Python package, into <build>/python" OFF)
option(TABLERULES_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(TABLERULES_WERROR "Turn warnings on, as errors" OFF)
option(TABLERULES_ASSERTIONS "Check capacities, and each step of a game; slow" OFF)
option(TABLERULES_FUZZ "Build the libFuzzer targets; needs clang and TABLERULES_SANITIZE" OFF)
set(TABLERULES_GODOT "" CACHE FILEPATH "A Godot editor: build the addon, into <build>/godot")
set(TABLERULES_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(TABLERULES_THIRD_PARTY "" CACHE PATH "A release's third_party folder, if not the one in this tree")

set(tablerules_third_party ${PROJECT_SOURCE_DIR}/third_party)
if(TABLERULES_THIRD_PARTY)
  set(tablerules_third_party ${TABLERULES_THIRD_PARTY})
endif()

# A wheel is an install too. What a game module is built against goes inside the Python package.
if(SKBUILD AND TABLERULES_PYTHON)
  set(CMAKE_INSTALL_INCLUDEDIR tablerules/include)
  set(CMAKE_INSTALL_LIBDIR tablerules/lib)
  set(CMAKE_INSTALL_BINDIR ${SKBUILD_SCRIPTS_DIR})
  set(CMAKE_INSTALL_DATADIR ${SKBUILD_DATA_DIR}/share)
endif()

get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT multi_config)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT EMSCRIPTEN OR NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)  # which has no shared library
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

if(MSVC)
  add_compile_options(/utf-8 /permissive-)
endif()
# Warnings are for contributors, and take a tenth of the time to compile.
if(TABLERULES_WERROR AND MSVC)
  add_compile_options(/W4)
elseif(TABLERULES_WERROR)
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
endif()

if(TABLERULES_LEAN AND TABLERULES_PYTHON)
  message(FATAL_ERROR "The Python package needs exceptions: turn TABLERULES_LEAN or TABLERULES_PYTHON off")
elseif(TABLERULES_LEAN AND MSVC)
  add_compile_definitions(TABLERULES_LEAN _HAS_EXCEPTIONS=0)
  add_compile_options(/EHs-c-)
elseif(TABLERULES_LEAN)
  add_compile_definitions(TABLERULES_LEAN)
  add_compile_options(-fno-exceptions)
elseif(EMSCRIPTEN AND NOT TABLERULES_HEADERS_ONLY)
  set(tablerules_wasm_needs -fexceptions)  # which it leaves out unless it is asked
  add_compile_options(-fexceptions)
endif()

# Emscripten's stack is 64 KB, which is too little for a few lists of moves.
if(EMSCRIPTEN AND NOT TABLERULES_HEADERS_ONLY)
  set(TABLERULES_WASM_STACK 5242880 CACHE STRING "Bytes of stack for what links the libraries")
  set(stack STACK_SIZE)
  if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.27)
    set(stack TOTAL_STACK)
  endif()
  list(APPEND tablerules_wasm_needs -s${stack}=${TABLERULES_WASM_STACK})
  add_link_options(${tablerules_wasm_needs} -sALLOW_MEMORY_GROWTH)
endif()

# Android 15 may have pages of 16 KB, and before r28 its NDK aligns for 4 KB.
if(ANDROID)
  add_link_options(LINKER:-z,max-page-size=16384 LINKER:-z,common-page-size=16384)
endif()

if(TABLERULES_SANITIZE)
  add_compile_options(-fsanitize=${TABLERULES_SANITIZE} -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${TABLERULES_SANITIZE})
endif()

# What the C++ compiler links and the C compiler does not, such as stdc++ and m.
set(tablerules_cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM tablerules_cxx_libraries ${CMAKE_C_IMPLICIT_LINK_LIBRARIES} "")
list(REMOVE_DUPLICATES tablerules_cxx_libraries)

# Hands on what a program needs to link the static library `target`, even in a project without C++.
function(tablerules_link_needs target)
  foreach(library IN LISTS tablerules_cxx_libraries)
    target_link_libraries(${target} INTERFACE $<$<LINK_LANGUAGE:C>:${library}>)
  endforeach()
  target_link_options(${target} INTERFACE ${tablerules_wasm_needs})
endfunction()

# tablerules_find, with an error that says what to install.
macro(tablerules_require package version debian_package)
  tablerules_find(${package} ${version})
  if(NOT tablerules_${package})
    message(FATAL_ERROR "tablerules needs ${package} ${version} or later, and it was not found. "
      "On Debian or Ubuntu, install ${debian_package}.")
  endif()
endmacro()

# Makes `target` known as tablerules::`name`, here and when installed.
function(tablerules_export target name)
  add_library(tablerules::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
endfunction()

# Compiles a target's own files as one. Most of their time goes on the same few headers, so this
# is several times quicker.
function(tablerules_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# For code that runs seldom, and would take long to optimise.
function(tablerules_cold target)
  set(optimised $<OR:$<CONFIG:Release,RelWithDebInfo>,$<CONFIG:>>)
  target_compile_options(${target} PRIVATE $<$<AND:${optimised},$<CXX_COMPILER_ID:GNU,Clang>>:-Og>)
endfunction()

# Sets `out` to the objects of the object libraries that follow.
function(tablerules_objects_of out)
  list(TRANSFORM ARGN REPLACE "^.+$" "$<TARGET_OBJECTS:\\0>")
  set(${out} ${ARGN} PARENT_SCOPE)
endfunction()
