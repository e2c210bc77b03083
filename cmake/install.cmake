# The components are headers, c, static and tool. Only `static` is tied to the C++ library that it was
# built with, so the SDK leaves it out.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tablerules)

function(tablerules_install name)
  install(TARGETS tablerules_${name} EXPORT ${name})
  install(EXPORT ${name} NAMESPACE tablerules:: FILE tablerules-${name}.cmake
    DESTINATION ${package_dir})
endfunction()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME headers)
install(DIRECTORY include/tablerules DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
tablerules_install(headers)
if(TARGET tablerules_text)
  tablerules_install(text)
endif()
write_basic_package_version_file(tablerules-config-version.cmake COMPATIBILITY AnyNewerVersion)
# What tablerules_add_game compiles beside a game's own headers.
install(DIRECTORY src/engine/adapter DESTINATION ${package_dir}/src/engine)
foreach(file base/vectors.hpp engine/catalog.hpp engine/module/exports.hpp engine/module/seam.hpp
    engine/module/wire.hpp engine/module/module.cpp.in engine/module/draft_prelude.hpp
    engine/module/draft_once.cpp.in)
  cmake_path(GET file PARENT_PATH folder)
  install(FILES src/${file} DESTINATION ${package_dir}/src/${folder})
endforeach()
install(FILES cmake/add_game.cmake cmake/dependencies.cmake
  ${PROJECT_BINARY_DIR}/tablerules-config-version.cmake DESTINATION ${package_dir})
# It has another name here, or find_package would take the SDK's sources for the install.
install(FILES cmake/package_config.cmake DESTINATION ${package_dir} RENAME tablerules-config.cmake)
if(NOT SKBUILD)  # a wheel has it among its metadata
  install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
endif()

if(NOT TABLERULES_HEADERS_ONLY)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME c)
  tablerules_install(c)
  install(FILES capi/tablerules.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

  # Relative to the file itself, so that the installed tree can be moved.
  file(RELATIVE_PATH PC_PREFIX ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
  list(TRANSFORM tablerules_cxx_libraries REPLACE "^([^/-])(.*)$" "-l\\1\\2" OUTPUT_VARIABLE PC_LIBS)
  list(TRANSFORM CMAKE_DL_LIBS PREPEND -l OUTPUT_VARIABLE loader)
  list(APPEND PC_LIBS ${loader})
  list(JOIN PC_LIBS " " PC_LIBS)
  configure_file(cmake/tablerules.pc.in tablerules.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/tablerules.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME static)
  tablerules_install(runtime)
  tablerules_install(c_static)
endif()

if(TARGET tablerules_tool)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME tool)
  install(TARGETS tablerules_tool)
  file(GLOB folders RELATIVE ${PROJECT_SOURCE_DIR}/tests/games ${PROJECT_SOURCE_DIR}/tests/games/*/perft)
  foreach(folder IN LISTS folders)
    cmake_path(GET folder PARENT_PATH game)
    install(DIRECTORY tests/games/${folder}/ DESTINATION ${CMAKE_INSTALL_DATADIR}/tablerules/perft/${game})
  endforeach()
endif()
