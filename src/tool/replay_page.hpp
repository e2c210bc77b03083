// `replay --html`: one page, needing no other file, that steps through a game.
#pragma once

#include <string>

#include "tablerules/runtime/record.hpp"

namespace tablerules::tool {

// It holds only what `viewer` may know.
std::string replay_page(const Record& record, Player viewer);

}  // namespace tablerules::tool
