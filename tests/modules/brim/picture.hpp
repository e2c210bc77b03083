#pragma once

#include "game.hpp"

namespace tablerules::brim {
inline std::string draw(const Rules& /*rules*/, const Position& p) { return numbers(p.pile); }
}  // namespace tablerules::brim
