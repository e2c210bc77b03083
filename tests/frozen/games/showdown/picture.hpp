#pragma once

#include "game.hpp"
#include "tablerules/text/picture.hpp"

namespace tablerules::showdown {

inline std::string draw(const Rules& rules, const Position& p) {
  std::string text = fmt::format("shown: {}\n", numbers(p.shown));
  for (const Player seat : rules.seats) {
    text += fmt::format("player {}: {} points, laid {}, holds {}\n", to_int(seat), p.points[seat],
                        number_or(p.laid[seat], "-"), numbers(p.hands[seat]));
  }
  return text;
}

inline std::string draw(const Rules& /*rules*/, const Sight& s, Player /*viewer*/) {
  return fmt::format("shown: {}\nlaid {}, holds {}\n", numbers(s.shown), number_or(s.laid, "-"),
                     numbers(s.hand));
}

}  // namespace tablerules::showdown
