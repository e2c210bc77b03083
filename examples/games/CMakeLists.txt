# The example games as modules, against an installed tablerules.
cmake_minimum_required(VERSION 3.22)
project(example_games LANGUAGES CXX)

find_package(tablerules REQUIRED)
tablerules_add_game(pig pig)
tablerules_add_game(pig_in_a_poke pig_in_a_poke)
tablerules_add_game(othello othello)
tablerules_add_game(hearts hearts)
tablerules_add_game(stowaway stowaway)
