#pragma once

#include <string>

#include "tablerules/games/goofspiel/game.hpp"
#include "tablerules/games/goofspiel/look/components.hpp"
#include "tablerules/games/goofspiel/look/drawing.hpp"
#include "tablerules/text/picture.hpp"

namespace tablerules::goofspiel::detail {

// `bids` holds those that the viewer knows.
inline std::string draw_table(const Rules& rules, const auto& t, Lanes<Player, Maybe<Card>> bids) {
  std::string text = fmt::format("prize: {}    to come: {}\n\nplayer  score  bid  hand\n",
                                 number_or(t.prize, "-"), numbers(t.prizes));
  for (const Player player : rules.everyone) {
    text += fmt::format("{:>6}  {:>5}  {:>3}  {}\n", to_int(player), t.scores[player],
                        number_or(bids[player], has_bid(rules, t).contains(player) ? "?" : "-"),
                        numbers(t.hands[player]));
  }
  return text;
}

inline std::string draw(const Rules& rules, const Position& p) {
  return draw_table(rules, p, p.bids);
}

inline std::string draw(const Rules& rules, const Sight& s, Player viewer) {
  Lanes<Player, Maybe<Card>> bids;
  if (is_seat(viewer)) bids.set(viewer, s.bid);
  return draw_table(rules, s, bids);
}

}  // namespace tablerules::goofspiel::detail
