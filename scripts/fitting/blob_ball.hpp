// The games of Blob Ball's league.
#pragma once

#include "league.hpp"
#include "tablerules/games/blob_ball/game.hpp"

namespace tablerules::fitting {

inline constexpr Recipe for_blob_ball{.decisions = 80,
                                      .memory = 0.85F,
                                      .curiosity = 0.02F,
                                      .noise = 0.03F,
                                      .policy_units = 16,
                                      .value_units = 64};

inline blob_ball::Options vary_blob_ball(Rng& rng) {
  if (!one_in(rng, 3)) return {.max_turns = 1000};
  return {.width = 2 * between(rng, 2, 7) + 1,
          .length = 2 * between(rng, 2, 7) + 1,
          .actions = between(rng, 1, 5),
          .regrip = one_in(rng, 3),
          .max_turns = 1000};
}

// Random play never lifts the blob, and good play never shows what a race or a blunder leads to.
// So some games start with the blob anywhere, and each team strewn about it or still at home.
inline void scatter(const blob_ball::detail::Rules& rules, blob_ball::Position& p, Rng& rng) {
  using namespace blob_ball::detail;
  const blob_ball::Field& field = rules.field;
  const auto blob = static_cast<blob_ball::Space>(random_below(rng, field.size()));
  const auto [column, row] = field.point(blob);
  for (const Player player : both_players) {
    const int out = between(rng, 2, 12);
    const int spread = between(rng, 1, 6);
    for (const auto each : all_characters) {
      if (random_below(rng, 12) >= out) continue;
      const int reach = one_in(rng, 3) ? 0 : spread;
      const auto about = [&](int middle, int size) {
        return std::clamp(middle + between(rng, -reach, reach), 0, size - 1);
      };
      p.teams[player][each] = field.space({about(column, field.width), about(row, field.length)});
    }
  }
  place_blob(p, blob);
  const auto holder = static_cast<Player>(random_below(rng, 2));
  if (enough_to_lift(p.crews[holder]) && !one_in(rng, 4)) p.holder = holder;
  begin_turn(rules, p, static_cast<Player>(random_below(rng, 2)));
}

}  // namespace tablerules::fitting
