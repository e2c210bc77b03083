// Advice for the search bot: two small networks, fitted by self-play.
#pragma once

#include "tablerules/games/primordial_soup/bot/inputs.hpp"
#include "tablerules/games/primordial_soup/bot/weights.hpp"

namespace tablerules::primordial_soup::detail {

inline SearchTuning search_tuning(const Rules& /*rules*/) {
  return {.iterations = 1600, .rollout_steps = 30, .exploration = 60, .patience = 4};
}

inline auto move_appeal(const Rules& rules, const Position& p, Player seat) {
  return tablerules::detail::appeal_by(policy_weights, Outlook(rules, p, seat));
}

inline int seat_appeal(const Rules& rules, const Position& p, Player seat) {
  return tablerules::detail::standing_by(value_weights, Outlook(rules, p, seat));
}

}  // namespace tablerules::primordial_soup::detail
