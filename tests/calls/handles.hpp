// What can be learned from a handle whose type is known only by name.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "tablerules.h"

namespace tablerules::calls {

using State = std::shared_ptr<const tbr_state>;

// The position that the handle stands at, or null if it has none. For a batch, that of `slot`.
State position_of(std::string_view type, void* handle, int slot = 0);

// All zero for a null state.
tbr_facts facts_of(const State& state);

// Text that changes if the handle does.
std::string contents_of(std::string_view type, void* handle);

// A new state, `steps` at random from the game's start and then on to a decision.
tbr_state* midgame(const tbr_game* game, int steps);

// Those of the leaves that wait for an answer, if any do.
std::string masks_of(tbr_guided* search);

}  // namespace tablerules::calls
