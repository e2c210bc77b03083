# A project that ships one game. Copy this folder, and put your game in place of nim.
cmake_minimum_required(VERSION 3.22)
project(nim LANGUAGES CXX)

find_package(tablerules REQUIRED)
tablerules_add_game(nim nim)

# In a wheel, this folder is the package that pyproject.toml announces.
install(TARGETS nim DESTINATION tablerules_nim)
