#pragma once

#include "game.hpp"

namespace tablerules::peek {

inline std::string draw(const Rules& /*rules*/, const Position& p, Player /*viewer*/ = {}) {
  return number_or(p.cards[Player{0}], "?") + ' ' + number_or(p.cards[Player{1}], "?");
}

}  // namespace tablerules::peek
