// The parts of the suite that need no game's types, and so are compiled once.
#pragma once

#include <cstddef>
#include <string>

#include "check/trial.hpp"

namespace tablerules::test {

// A game on the list, and the folder of its test data.
struct Subject {
  std::string name;
  std::string folder;
};

// Whole games, also from each of its stored positions.
checks::Trial trial_of(const Subject& subject);

void check_promises(const Subject& subject);
void check_perft(const Subject& subject);
void check_streams(const Subject& subject);
void check_c_abi(const Subject& subject);

// Calls to operator new so far.
std::size_t allocations();

}  // namespace tablerules::test
