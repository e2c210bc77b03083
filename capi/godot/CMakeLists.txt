# The Godot addon, into <build>/godot/addons/tablerules. It needs only the C ABI, so this folder is
# also a project of its own, against an installed tablerules.
cmake_minimum_required(VERSION 3.22)
if(NOT TARGET tablerules::c_static)
  project(tablerules_godot LANGUAGES C CXX)
  find_package(tablerules REQUIRED COMPONENTS c)
endif()

if(NOT EXISTS "${TABLERULES_GODOT}")
  message(FATAL_ERROR "Set TABLERULES_GODOT to the path of a Godot editor, of 4.5 or later")
endif()
set(interface ${CMAKE_CURRENT_BINARY_DIR}/interface)
set(addon ${PROJECT_BINARY_DIR}/godot/addons/tablerules)

# When configuring, so that a linter finds the header without a build.
if("${TABLERULES_GODOT}" IS_NEWER_THAN ${interface}/gdextension_interface.h)
  file(MAKE_DIRECTORY ${interface})
  execute_process(COMMAND ${TABLERULES_GODOT} --headless --dump-gdextension-interface
    WORKING_DIRECTORY ${interface} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()

# The names in addon/tablerules.gdextension.
string(TOLOWER "${CMAKE_SYSTEM_NAME}.${CMAKE_SYSTEM_PROCESSOR}" platform)
string(REPLACE darwin macos platform ${platform})
string(REPLACE amd64 x86_64 platform ${platform})
string(REPLACE aarch64 arm64 platform ${platform})

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(tablerules_godot SHARED ${sources})
target_compile_features(tablerules_godot PRIVATE cxx_std_20)
target_include_directories(tablerules_godot SYSTEM PRIVATE ${interface})
target_link_libraries(tablerules_godot PRIVATE tablerules::c_static)
set_target_properties(tablerules_godot PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
  CXX_VISIBILITY_PRESET hidden PREFIX "" OUTPUT_NAME tablerules.${platform}
  LIBRARY_OUTPUT_DIRECTORY $<1:${addon}/bin> RUNTIME_OUTPUT_DIRECTORY $<1:${addon}/bin>)

# Only the entry is exported, so a project may also load the C library, for C#.
if(APPLE)
  file(CONFIGURE OUTPUT exports.txt CONTENT "_tablerules_godot_init\n")
  target_link_options(tablerules_godot PRIVATE
    LINKER:-exported_symbols_list,${CMAKE_CURRENT_BINARY_DIR}/exports.txt)
elseif(NOT WIN32)
  file(CONFIGURE OUTPUT exports.map CONTENT "{ global: tablerules_godot_init; local: *; };\n")
  target_link_options(tablerules_godot PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map)
endif()

add_custom_target(tablerules_godot_scripts
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/addon ${addon})
add_dependencies(tablerules_godot tablerules_godot_scripts)
