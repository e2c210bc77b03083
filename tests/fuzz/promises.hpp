// What must hold of any position that the library has accepted. A broken promise aborts.
#pragma once

#include "tablerules/runtime/any_state.hpp"

namespace tablerules::fuzz {

// Plays at random, now and then to the end, within the game's stated bounds. What it reaches loads.
void check_play(const AnyState& start);

// The view answers every query, and the states drawn from it have that view and can be played.
void check_resampling(const AnyView& view);

}  // namespace tablerules::fuzz
