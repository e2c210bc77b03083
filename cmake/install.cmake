include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tablerules)

install(DIRECTORY include/tablerules DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(TARGETS tablerules_headers EXPORT headers)
set(exports headers)

if(TARGET tablerules_text)
  install(TARGETS tablerules_text EXPORT text)
  list(APPEND exports text)
endif()

if(NOT TABLERULES_HEADERS_ONLY)
  install(TARGETS tablerules_runtime EXPORT runtime)
  install(TARGETS tablerules_c tablerules_c_static EXPORT c)
  list(APPEND exports runtime c)
  install(FILES capi/tablerules.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

  # Relative to the file itself, so that the installed tree can be moved.
  file(RELATIVE_PATH PC_PREFIX ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
  list(TRANSFORM tablerules_cxx_libraries REPLACE "^([^/-])(.*)$" "-l\\1\\2" OUTPUT_VARIABLE PC_LIBS)
  list(TRANSFORM CMAKE_DL_LIBS PREPEND -l OUTPUT_VARIABLE loader)
  list(APPEND PC_LIBS ${loader})
  list(JOIN PC_LIBS " " PC_LIBS)
  configure_file(cmake/tablerules.pc.in tablerules.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/tablerules.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

if(TARGET tablerules_tool)
  install(TARGETS tablerules_tool)
  file(GLOB folders RELATIVE ${PROJECT_SOURCE_DIR}/tests/games ${PROJECT_SOURCE_DIR}/tests/games/*/perft)
  foreach(folder IN LISTS folders)
    cmake_path(GET folder PARENT_PATH game)
    install(DIRECTORY tests/games/${folder}/ DESTINATION ${CMAKE_INSTALL_DATADIR}/tablerules/perft/${game})
  endforeach()
endif()

foreach(name IN LISTS exports)
  install(EXPORT ${name} NAMESPACE tablerules:: FILE tablerules-${name}.cmake
    DESTINATION ${package_dir})
endforeach()
write_basic_package_version_file(tablerules-config-version.cmake COMPATIBILITY AnyNewerVersion)
# What tablerules_add_game compiles beside a game's own headers.
install(DIRECTORY src/catalog src/module DESTINATION ${package_dir}/src
  FILES_MATCHING PATTERN "*.hpp" PATTERN "module.cpp.in")
install(FILES cmake/add_game.cmake cmake/dependencies.cmake cmake/tablerules-config.cmake
  ${PROJECT_BINARY_DIR}/tablerules-config-version.cmake DESTINATION ${package_dir})
