# This machine, with only the libraries of the active conda environment. Name the compilers too.
set(CMAKE_FIND_ROOT_PATH $ENV{CONDA_PREFIX})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
