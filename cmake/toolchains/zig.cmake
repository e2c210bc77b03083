# Any desktop platform, from zig's clang. It links libc++ in, so what it builds needs only the
# system's C library. Set ZIG to the program, and ZIG_TARGET to a name such as x86_64-linux-gnu.2.28,
# x86_64-windows-gnu or aarch64-macos.13.0.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG ZIG_TARGET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR "${ZIG_TARGET}")
if(ZIG_TARGET MATCHES "-windows")
  set(CMAKE_SYSTEM_NAME Windows)
elseif(ZIG_TARGET MATCHES "-macos")
  set(CMAKE_SYSTEM_NAME Darwin)
  # Off a Mac, CMake doubts that there is @rpath, and clears these after it has read this file.
  # zig also takes -bundle for a program, so a module is a dylib, which loads just the same.
  set(CMAKE_PROJECT_INCLUDE ${CMAKE_BINARY_DIR}/zig/rpath.cmake)
  file(CONFIGURE OUTPUT ${CMAKE_PROJECT_INCLUDE} CONTENT [[
set(CMAKE_SHARED_LIBRARY_RUNTIME_C_FLAG -Wl,-rpath,)
set(CMAKE_SHARED_LIBRARY_RUNTIME_CXX_FLAG -Wl,-rpath,)
set(CMAKE_SHARED_MODULE_CREATE_C_FLAGS -dynamiclib)
set(CMAKE_SHARED_MODULE_CREATE_CXX_FLAGS -dynamiclib)
]])
else()
  set(CMAKE_SYSTEM_NAME Linux)
endif()

# CMake wants each tool to be a program of its own.
function(tablerules_zig_tool variable command)
  set(script ${CMAKE_BINARY_DIR}/zig/${command})
  list(JOIN ARGN " " arguments)
  file(CONFIGURE OUTPUT ${script} @ONLY CONTENT "#!/bin/sh\nexec '@ZIG@' @command@ @arguments@ \"$@\"\n")
  file(CHMOD ${script} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  set(${variable} ${script} CACHE FILEPATH "")
endfunction()

# Unasked, zig adds debugging information, and at -O0 a sanitizer.
set(zig_flags -target ${ZIG_TARGET} -s -fno-sanitize=undefined)
tablerules_zig_tool(CMAKE_C_COMPILER cc ${zig_flags})
tablerules_zig_tool(CMAKE_CXX_COMPILER c++ ${zig_flags})
tablerules_zig_tool(CMAKE_AR ar)
tablerules_zig_tool(CMAKE_RANLIB ranlib)
tablerules_zig_tool(CMAKE_RC_COMPILER rc)
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)  # zig's linker writes no such list
