#pragma once

#include "game.hpp"

namespace tablerules::nim {

inline std::string draw(const Rules& /*rules*/, const Position& p) {
  return std::string(p.stones, 'o') + '\n';
}

}  // namespace tablerules::nim
