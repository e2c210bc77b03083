// A game in words.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "tablerules/runtime/record.hpp"

namespace tablerules::tool {

// Each step by its number, with a line for each thing that it does, as `viewer` may see it.
std::string narrate(const Record& record, Player viewer);

// A record from the given step on, in fewer lines.
std::string retell(const Record& record, std::size_t from, Player viewer);

// The costliest moves of some seats; and, if every card may be `open`, how the chances went.
std::string review_in_words(const Record& record, PlayerSet seats, bool open);

// The picture that `viewer` may see.
std::string draw(const AnyState& state, Player viewer);
std::string draw_svg(const AnyState& state, Player viewer);

// "player 2 wins; scores 3, 0, 7", for a game that is over.
std::string outcome(const AnyState& state);

}  // namespace tablerules::tool
