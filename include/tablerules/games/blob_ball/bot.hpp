// Advice for the search bot: two small networks, fitted by self-play.
#pragma once

#include "tablerules/games/blob_ball/inputs.hpp"
#include "tablerules/games/blob_ball/weights.hpp"

namespace tablerules::blob_ball::detail {

inline SearchTuning search_tuning(const Rules& /*rules*/) {
  return {.iterations = 4000, .rollout_steps = 0, .exploration = 60, .patience = 4};
}

inline auto move_appeal(const Rules& rules, const Position& p, Player seat) {
  return tablerules::detail::appeal_by(policy_weights, Outlook(rules, p, seat));
}

inline int evaluate(const Rules& rules, const Position& p, Player seat) {
  return tablerules::detail::share_by<Outlook>(value_weights, rules, p, seat);
}

// Which cards have gone matters little, and leaving it out lets the tree grow past a war.
inline std::uint64_t search_key(const Rules& /*rules*/, Position p, Player /*seat*/) {
  p.decks = {};
  p.physics_deck = {};
  return tablerules::detail::hash_words(&p, sizeof(p));
}

}  // namespace tablerules::blob_ball::detail
