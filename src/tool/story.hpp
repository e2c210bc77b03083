// A game in words.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "tablerules/runtime/record.hpp"

namespace tablerules::tool {

// A record from the given step on, as `viewer` may see it, with repeated events in one line.
std::string retell(const Record& record, std::size_t from, Player viewer);

// The picture that `viewer` may see.
std::string draw(const AnyState& state, Player viewer);
std::string draw_svg(const AnyState& state, Player viewer);

// "player 2 wins; scores 3, 0, 7", for a game that is over.
std::string outcome(const AnyState& state);

}  // namespace tablerules::tool
