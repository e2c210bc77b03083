#pragma once

#include "game.hpp"

namespace tablerules::probe {
inline std::string draw(const Rules& /*rules*/, const Position& p) { return std::to_string(p.pot); }
}  // namespace tablerules::probe
