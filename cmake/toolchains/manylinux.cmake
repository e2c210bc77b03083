# Linux on x86-64, from conda-forge's g++ and the old glibc beside it. Set GCC to their prefix. The
# C++ runtime is linked in and hidden, so what it builds needs only the system's C library.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES GCC)
set(CMAKE_C_COMPILER ${GCC}/bin/x86_64-conda-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER ${GCC}/bin/x86_64-conda-linux-gnu-g++)
add_link_options(-s -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
