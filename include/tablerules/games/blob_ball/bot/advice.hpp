// Advice for the search bot: two small networks, fitted in a league.
#pragma once

#include "tablerules/games/blob_ball/bot/inputs.hpp"
#include "tablerules/games/blob_ball/bot/weights.hpp"

namespace tablerules::blob_ball::detail {

inline SearchTuning search_tuning(const Rules& /*rules*/) {
  return {.iterations = 1000, .exploration = 30, .patience = 2, .foresight = 8};
}

inline auto move_appeal(const Rules& rules, const Position& p, Player seat) {
  return tablerules::detail::appeal_by(policy_weights, Outlook(rules, p, seat));
}

// The player whose turn it is gets the odds of both.
inline int seat_appeal(const Rules& rules, const Position& p, Player seat) {
  if (seat != p.player) return 0;
  return tablerules::detail::standing_by(value_weights, Outlook(rules, p, seat));
}

// Which cards have gone matters little, and leaving it out lets the tree grow past a war.
inline std::uint64_t search_key(const Rules& /*rules*/, Position p, Player /*seat*/) {
  p.decks = {};
  p.physics_deck = {};
  return tablerules::detail::hash_words(&p, sizeof(p));
}

}  // namespace tablerules::blob_ball::detail
