# Windows needs the export attribute, which a static library must not carry; elsewhere both
# libraries share one set of objects.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(tablerules_c_objects OBJECT ${sources})
target_compile_definitions(tablerules_c_objects PRIVATE TBR_BUILD)
target_include_directories(tablerules_c_objects PRIVATE ../src)
target_link_libraries(tablerules_c_objects PRIVATE tablerules::headers)
tablerules_unity(tablerules_c_objects)
tablerules_optimise_by_default(tablerules_c_objects)

# Emscripten has no shared libraries. wasm.cmake makes a JavaScript module instead.
set(linkage SHARED)
if(EMSCRIPTEN)
  set(linkage STATIC)
  include(wasm.cmake)
endif()

tablerules_objects_of(objects ${tablerules_parts})
add_library(tablerules_c ${linkage} $<TARGET_OBJECTS:tablerules_c_objects> ${objects})
add_library(tablerules_c_static STATIC ${objects})
if(WIN32)
  target_sources(tablerules_c_static PRIVATE ${sources})
  target_include_directories(tablerules_c_static PRIVATE ../src)
  target_link_libraries(tablerules_c_static PRIVATE $<BUILD_INTERFACE:tablerules::headers>)
  tablerules_unity(tablerules_c_static)
  tablerules_optimise_by_default(tablerules_c_static)
else()
  target_sources(tablerules_c_static PRIVATE $<TARGET_OBJECTS:tablerules_c_objects>)
endif()
target_compile_definitions(tablerules_c_static PUBLIC TBR_STATIC)
tablerules_link_needs(tablerules_c_static)
if(EMSCRIPTEN)
  tablerules_link_needs(tablerules_c)
endif()

foreach(name c c_static)
  tablerules_export(tablerules_${name} ${name})
  target_include_directories(tablerules_${name} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(tablerules_${name} PRIVATE
    ${tablerules_system_libraries} ${tablerules_compiled_fmt})
  set_target_properties(tablerules_${name} PROPERTIES OUTPUT_NAME tablerules
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endforeach()

# The ABI only ever grows, so the soname never changes.
set_target_properties(tablerules_c PROPERTIES SOVERSION 1)
if(MSVC OR EMSCRIPTEN)
  set_target_properties(tablerules_c_static PROPERTIES OUTPUT_NAME tablerules_static)
elseif(WIN32)
  set_target_properties(tablerules_c PROPERTIES PREFIX "")  # tablerules.dll, as MSVC names it
elseif(APPLE)
  file(CONFIGURE OUTPUT exports.txt CONTENT "_tbr_*\n")  # zig refuses -exported_symbol
  target_link_options(tablerules_c PRIVATE
    LINKER:-exported_symbols_list,${CMAKE_CURRENT_BINARY_DIR}/exports.txt)
else()
  target_link_options(tablerules_c PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/tablerules.map)
endif()
