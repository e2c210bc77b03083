// The tests behind check.cpp's list, by the file that has them.
#pragma once

#include "check/trial.hpp"

namespace tablerules::checks {

// moves.cpp
void test_moves(Trial& trial);
void test_chance(Trial& trial);
void test_order(Trial& trial);

// positions.cpp
void test_positions(Trial& trial);
void test_results(Trial& trial);
void test_text(Trial& trial);
void test_loading(Trial& trial);

// secrets.cpp
void test_events(Trial& trial);
void test_views(Trial& trial);
void test_samples(Trial& trial);
void test_secrets(Trial& trial);

// messages.cpp
void test_messages(Trial& trial);

// clients.cpp
void test_observations(Trial& trial);
void test_guide(Trial& trial);
void test_bots(Trial& trial);
void test_simulation(Trial& trial);

}  // namespace tablerules::checks
