// Advice for the search bot: two small networks, fitted by self-play.
#pragma once

#include "tablerules/games/jelly_monster_lab/bot/inputs.hpp"
#include "tablerules/games/jelly_monster_lab/bot/weights.hpp"

namespace tablerules::jelly_monster_lab::detail {

// What a seat keeps pays off only after it has moved again, so a rollout lasts two rounds.
inline SearchTuning search_tuning(const Rules& /*rules*/) {
  return {.iterations = 1600, .rollout_steps = 56, .exploration = 60, .patience = 32};
}

inline auto move_appeal(const Rules& rules, const Position& p, Player seat) {
  return tablerules::detail::appeal_by(policy_weights, Outlook(rules, p, seat));
}

inline Position known_position(const Rules& /*rules*/, const Sight& s, Player seat) {
  Position p{s, s.known, {}, {}, {}, {}, {}};
  p.hands[seat] = s.hand;
  p.achieved[seat] = s.achieved;
  return p;
}

inline int seat_appeal(const Rules& rules, const Position& p, Player seat) {
  return tablerules::detail::standing_by(value_weights, Outlook(rules, p, seat));
}

}  // namespace tablerules::jelly_monster_lab::detail
