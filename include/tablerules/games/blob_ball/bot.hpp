// What the search bot needs, since random players almost never gather three on the blob: a plain
// way to play, and a guess at who is ahead.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "tablerules/games/blob_ball/steps.hpp"

namespace tablerules::blob_ball::detail {

inline SearchTuning search_tuning(const Rules& /*rules*/) {
  return {.iterations = 15000, .rollout_steps = 3, .exploration = 20, .patience = 2};
}

// Up to `speed` steps toward `target`, by any of the shortest ways.
inline Space approach(const Field& field, Space from, Space target, int speed, Rng& rng) {
  const Point a = field.point(from);
  const Point b = field.point(target);
  const int columns = std::abs(b.column - a.column);
  const int rows = std::abs(b.row - a.row);
  if (columns + rows <= speed) return target;
  const int least = (std::max)(0, speed - rows);
  const int across = least + random_below(rng, (std::min)(speed, columns) - least + 1);
  return field.space({a.column + (b.column < a.column ? -across : across),
                      a.row + (b.row < a.row ? across - speed : speed - across)});
}

// The moves that a character needs to reach the blob.
inline int moves_away(const Rules& rules, const Position& p, Player player, Character character) {
  const int speed = abilities(character).speed;
  return (rules.field.distance(p.teams[player][character], p.blob) + speed - 1) / speed;
}

// One of the nearest ready characters runs for the blob. Luck spreads the search over the choices.
inline Move chase(const Rules& rules, const Position& p, Rng& rng) {
  Maybe<Character> runner;
  int lowest_cost = 0;
  std::uint32_t luck = rng();
  for (const Character each : all_characters - p.crews[p.player]) {
    if (!p.ready.contains(each)) continue;
    const int cost = 3 * moves_away(rules, p, p.player, each) - abilities(each).war_bonus +
                     static_cast<int>(luck & 3);
    luck >>= 2;
    if (runner && cost >= lowest_cost) continue;
    runner = each;
    lowest_cost = cost;
  }
  if (!runner) return moves::End{};
  const Space from = p.teams[p.player][*runner];
  return moves::Move{*runner, approach(rules.field, from, p.blob, abilities(*runner).speed, rng)};
}

inline Move rollout_move(const Rules& rules, const Position& p, Player seat, Rng& rng) {
  const Field& field = rules.field;
  if (can_carry(p)) {
    const int speed = carrying_speed(p.crews[seat]);
    if (field.rows_to_goal(seat, p.blob) <= speed) return moves::CarryGoal{};
    const Point far_line{field.point(p.blob).column, field.starting_row(opponent(seat))};
    return moves::Carry{approach(field, p.blob, field.space(far_line), speed, rng)};
  }
  if (can_lift(p) && random_below(rng, 4) > 0) return moves::Lift{};
  return chase(rules, p, rng);
}

// The weights below are in thousandths of the log odds of winning. They were fitted to the outcomes
// of `rollout_move` playing itself, and rounded.

inline int actions_at_hand(const Rules& rules, const Position& p, Player player) {
  return player == p.player ? p.actions_left : rules.options.actions;
}

inline int progress_worth(const Rules& rules, const Position& p, Player player) {
  const int rows = rules.field.rows_to_goal(player, p.blob);
  const int ground = -1100 * rows / (rules.field.length + 1);
  if (!holds(p, player)) return ground;
  const int speed = carrying_speed(p.crews[player]);
  const bool carries_now = player == p.player && p.actions_left > 0 && can_carry(p);
  const int turns_to_goal = (rows + speed - 1) / speed - (carries_now ? 1 : 0);
  return ground + 1700 / (1 + turns_to_goal);
}

// Strength on the blob and near it, and the chance of a war within one turn.
inline int presence_worth(const Rules& rules, const Position& p, Player player) {
  const bool moving = player == p.player;
  int worth = 100 * war_bonus(p.crews[player]);
  int in_reach = 0;
  std::array<int, 3> nearest{9, 9, 9};
  for (const Character each : all_characters) {
    int away = moves_away(rules, p, player, each);
    worth += (3 + abilities(each).war_bonus) * (56 >> (std::min)(away, 6));
    if (away == 1 && (!moving || p.ready.contains(each))) ++in_reach;
    for (int& place : nearest)
      away = (std::max)(std::exchange(place, (std::min)(place, away)), away);
  }
  worth -= 40 * (nearest[0] + nearest[1] + nearest[2]);

  const int missing = (std::max)(0, 3 - p.crews[player].size());
  const int spare = actions_at_hand(rules, p, player) - missing;
  if (holds(p, player) || missing > in_reach || spare < 0) return worth;
  return worth + 150 + (moving ? 100 * spare : 0);
}

inline int evaluate(const Rules& rules, const Position& p, Player seat) {
  const auto worth = [&](Player player) {
    return progress_worth(rules, p, player) + presence_worth(rules, p, player) +
           (player == p.player ? 120 * (p.actions_left - 1) : 0);
  };
  const int lead = worth(seat) - worth(opponent(seat));
  constexpr int even = whole_win / 2;
  return even + even * lead / (std::abs(lead) + 2000);
}

}  // namespace tablerules::blob_ball::detail
