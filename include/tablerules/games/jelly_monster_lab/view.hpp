// What a player sees.
#pragma once

#include "tablerules/games/jelly_monster_lab/rules.hpp"

namespace tablerules::jelly_monster_lab::detail {

// Ruling: a player remembers what it left in a lab for as long as its trail is there.
inline PerLab<Pile> known_to(const Position& p, Player viewer) {
  const LabSet trails = is_seat(viewer) ? p.trails.of(viewer) : LabSet{};
  PerLab<Pile> known;
  for (const Lab lab : all_labs) {
    // Every card or none, without a branch.
    const auto cards = Pile::Values::from_bits(0 - std::uint64_t{trails.contains(lab)});
    known[lab] = Pile(p.labs[lab], cards) - Pile(p.unseen[lab], cards);
  }
  return known;
}

inline Sight sight(const Rules& rules, const Position& p, Player viewer) {
  Sight s{p, known_to(p, viewer), {}, {}, {}};
  const PlayerSet own = is_seat(viewer) ? PlayerSet{viewer} : PlayerSet{};
  for (const Player player : rules.everyone) s.scores[player] = hidden_score;
  for (const Player player : p.step == Step::over ? rules.everyone : own)
    s.scores[player] = static_cast<std::int16_t>(score(rules, p, player));
  if (!is_seat(viewer)) return s;

  s.hand = p.hands[viewer];
  s.achieved = p.achieved[viewer];
  return s;
}

}  // namespace tablerules::jelly_monster_lab::detail
