#pragma once

#include "../pig/picture.hpp"
#include "game.hpp"

namespace tablerules::pig_in_a_poke {

std::string draw(const Rules& rules, const auto& at) {
  std::string text = draw(rules.race, at.race) + "cups:";
  for (const Player player : rules.seats) text += ' ' + number_or(at.cups[player], "?");
  return text + '\n';
}

inline std::string draw(const Rules& rules, const Sight& s, Player /*viewer*/) {
  return draw(rules, s);
}

}  // namespace tablerules::pig_in_a_poke
