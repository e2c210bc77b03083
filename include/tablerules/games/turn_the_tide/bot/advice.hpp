// Advice for the search bot: two small networks, fitted by self-play.
#pragma once

#include "tablerules/games/turn_the_tide/bot/inputs.hpp"
#include "tablerules/games/turn_the_tide/bot/weights.hpp"

namespace tablerules::turn_the_tide::detail {

inline SearchTuning search_tuning(const Rules& /*rules*/) {
  return {.iterations = 2000, .rollout_steps = 12, .exploration = 40, .patience = 12};
}

inline auto move_appeal(const Rules& rules, const Position& p, Player seat) {
  return tablerules::detail::appeal_by(policy_weights, Outlook(rules, p, seat));
}

inline int seat_appeal(const Rules& rules, const Position& p, Player seat) {
  return tablerules::detail::standing_by(value_weights, Outlook(rules, p, seat));
}

inline Position known_position(const Rules& /*rules*/, const Sight& s, Player /*seat*/) {
  return {s, s.hands, {}, {}};
}

inline Sight before_bids(const Rules& /*rules*/, Sight s) {
  s.waiting = s.afloat;
  return s;
}

// A whole view hardly ever comes twice. What counts most is the hand, and what the tides would do.
inline std::uint64_t search_key(const Rules& /*rules*/, const Position& p, Player seat) {
  int rivals = 0;
  for (const Player rival : p.afloat - PlayerSet{seat})
    rivals = (std::max)(rivals, int{p.water[rival]});
  const int high = to_int(*p.high_tide);
  const int danger = to_int(p.water[seat] >= (std::max)(rivals, high)) +
                     2 * to_int(high >= rivals) + 4 * to_int(p.water[seat] > to_int(*p.low_tide));
  return tablerules::detail::mix((p.hands[seat] - p.played).bits(),
                                 static_cast<std::uint64_t>(danger) << 8 | p.round);
}

}  // namespace tablerules::turn_the_tide::detail
