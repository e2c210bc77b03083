// `compare --uci`: a chess engine's `go perft` against ours, down to the first position that
// differs.
#pragma once

#include "tool/commands.hpp"

namespace tablerules::tool {

void compare_by_uci(const Compare& command, const Record& source);

}  // namespace tablerules::tool
