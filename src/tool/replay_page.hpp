// `replay --html`: one page, needing no other file, that steps through a game and reviews it.
#pragma once

#include "tablerules/runtime/record.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {

// It holds what `viewer` may know, the mistakes of `seats`, and if `open` the chances to win.
void write_replay_page(const Record& record, Player viewer, PlayerSet seats, bool open,
                       const Write& write);

}  // namespace tablerules::tool
