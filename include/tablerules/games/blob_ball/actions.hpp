// A player's step: move, lift, carry or end.
#pragma once

#include <optional>

#include "tablerules/games/blob_ball/character_moves.hpp"
#include "tablerules/games/blob_ball/turn.hpp"

namespace tablerules::blob_ball::detail {

inline CharacterMoves character_moves(const Rules& rules, const Position& p) {
  return {rules, p.teams[p.player], p.ready};
}

// With enough characters on the blob, a player may also lift it or carry it.
void offer_with_blob(const Rules& rules, const Position& p, auto&& use) {
  const int speed = can_carry(p) ? carrying_speed(p.crews[p.player]) : 0;
  use(join(character_moves(rules, p), when(can_lift(p), moves::Lift{}),
           each<moves::Carry>(rules.reach.within(speed, p.blob)),
           when(rules.field.rows_to_goal(p.player, p.blob) <= speed, moves::CarryGoal{}),
           always(moves::End{})));
}

inline void offer_actions(const Rules& rules, const Position& p, auto&& use) {
  if (enough_to_lift(p.crews[p.player])) return offer_with_blob(rules, p, use);
  use(join(character_moves(rules, p), always(moves::End{})));
}

inline std::optional<Refusal> refuse_move(const Rules& rules, const Position& p, moves::Move move) {
  const auto [character, space] = move;
  const int speed = abilities(character).speed;
  const int distance = rules.field.distance(p.teams[p.player][character], space);
  if (!p.ready.contains(character)) return refusals::AlreadyMoved{character};
  if (distance == 0) return refusals::AlreadyThere{character, space};
  if (distance > speed) return refusals::TooFar{rank_of(character), speed, space, distance};
  return std::nullopt;
}

inline std::optional<Refusal> refuse_lift(const Position& p) {
  if (holds(p, p.player)) return refusals::AlreadyHolding{};
  if (!can_lift(p)) return refusals::TooFewToLift{p.crews[p.player].size()};
  return std::nullopt;
}

inline std::optional<Refusal> refuse_carry(const Rules& rules, const Position& p, Move move) {
  if (!holds(p, p.player)) return refusals::NotHolding{};
  if (p.carried) return refusals::AlreadyCarried{};
  const int speed = carrying_speed(p.crews[p.player]);
  if (move.is<moves::CarryGoal>()) {
    const int rows = rules.field.rows_to_goal(p.player, p.blob);
    if (rows > speed) return refusals::GoalTooFar{speed, rows};
  } else {
    const Space space = move.as<moves::Carry>().space;
    const int distance = rules.field.distance(p.blob, space);
    if (distance == 0) return refusals::BlobAlreadyThere{space};
    if (distance > speed) return refusals::TooFarToCarry{speed, space, distance};
  }
  return std::nullopt;
}

inline std::optional<Refusal> refuse_action(const Rules& rules, const Position& p, Move move) {
  if (move.is<moves::Move>()) return refuse_move(rules, p, move.as<moves::Move>());
  if (move.is<moves::Lift>()) return refuse_lift(p);
  if (move.is<moves::End>()) return std::nullopt;
  return refuse_carry(rules, p, move);
}

inline void move_character(const Rules& rules, Position& p, moves::Move move, auto& sink) {
  const auto [character, space] = move;
  Team& team = p.teams[p.player];
  CharacterSet& crew = p.crews[p.player];
  sink(events::Moved{p.player, character, team[character], space});
  team[character] = space;
  p.ready.erase(character);
  if (space == p.blob) {
    crew.insert(character);
  } else if (crew.contains(character)) {
    crew.erase(character);
    if (holds(p, p.player) && !enough_to_lift(crew)) drop_blob(p, sink);
  }
  --p.actions_left;
  go_on(rules, p, sink);
}

void lift(Position& p, auto& sink) {
  sink(events::LiftTried{p.player});
  --p.actions_left;
  begin_war(p, sink);
}

// The opponent's characters stay behind, and the carriers keep their own moves.
void carry(const Rules& rules, Position& p, Space space, auto& sink) {
  sink(events::Carried{p.player, p.blob, space});
  for (const Character carrier : p.crews[p.player]) {
    p.teams[p.player][carrier] = space;
    sink(events::WentAlong{p.player, carrier, space});
  }
  place_blob(p, space);
  recount_moves(rules, p);
  p.carried = true;
  if (rules.options.regrip) drop_blob(p, sink);
  --p.actions_left;
  go_on(rules, p, sink);
}

void carry_goal(Position& p, auto& sink) {
  sink(events::CarriedOut{p.player, p.blob});
  score_goal(p, p.player, sink);
}

void pass(const Rules& rules, Position& p, auto& sink) {
  sink(events::Passed{p.player});
  p.actions_left = 0;
  go_on(rules, p, sink);
}

}  // namespace tablerules::blob_ball::detail
