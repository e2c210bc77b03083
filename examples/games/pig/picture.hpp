#pragma once

#include "game.hpp"

namespace tablerules::pig {

inline std::string draw(const Rules& rules, const Position& p) {
  std::string text = fmt::format("at risk: {}\n", p.at_risk);
  for (const Player player : all_seats(rules.options.players)) {
    text += fmt::format("player {}: {}\n", to_int(player), p.banked[player]);
  }
  return text;
}

}  // namespace tablerules::pig
