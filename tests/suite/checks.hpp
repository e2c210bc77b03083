// The parts of the suite that need no game's types, and so are compiled once.
#pragma once

#include <cstddef>

#include "suite/playthroughs.hpp"

namespace tablerules::test {

void check_text_round_trips(const Subject& subject);
void check_json_round_trips(const Subject& subject);
void check_invariants_and_bounds(const Subject& subject);
void check_edited_positions(const Subject& subject);
void check_any_order_of_seats(const Subject& subject);
void check_perft(const Subject& subject);

void check_guide(const Subject& subject);
void check_secrets(const Subject& subject);
void check_resampling(const Subject& subject);
void check_observations(const Subject& subject);
void check_search(const Subject& subject);
void check_simulation(const Subject& subject);

void check_c_abi(const Subject& subject);

// Calls to operator new so far.
std::size_t allocations();

}  // namespace tablerules::test
