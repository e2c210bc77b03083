// Perft suites in EPD: a position on each line, and then its counts, as in ";D1 20 ;D2 400".
#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "tablerules/runtime/any_state.hpp"

namespace tablerules::tool {

using CountsByDepth = std::map<int, std::uint64_t>;

struct EpdLine {
  int number;
  AnyState state;
  CountsByDepth counts;
};

// `bytes` is a whole file. Any position is written in the game's own short form.
Result<std::vector<EpdLine>> parse_epd(const AnyGame& game, std::string_view bytes);

}  // namespace tablerules::tool
