// `replay --html`: one page, needing no other file, that steps through a game and reviews it.
#pragma once

#include "tablerules/runtime/record.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {

// It holds only what `viewer` may know.
void write_replay_page(const Record& record, Player viewer, const Write& write);

}  // namespace tablerules::tool
