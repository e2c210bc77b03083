// Advice for the search bot: two small networks, fitted by self-play.
#pragma once

#include "tablerules/games/goofspiel/bot/inputs.hpp"
#include "tablerules/games/goofspiel/bot/weights.hpp"

namespace tablerules::goofspiel::detail {

inline SearchTuning search_tuning(const Rules& /*rules*/) {
  return {.iterations = 4000, .rollout_steps = 0, .exploration = 180};
}

inline auto move_appeal(const Rules& rules, const Position& p, Player seat) {
  return tablerules::detail::appeal_by(policy_weights, Outlook(rules, p, seat));
}

inline int seat_appeal(const Rules& rules, const Position& p, Player seat) {
  return tablerules::detail::standing_by(value_weights, Outlook(rules, p, seat));
}

inline Position known_position(const Rules& /*rules*/, const Sight& s, Player /*seat*/) {
  return {s, {}, {}, s.hands};
}

inline Sight before_bids(const Rules& rules, Sight s) {
  s.waiting = rules.everyone;
  return s;
}

}  // namespace tablerules::goofspiel::detail
