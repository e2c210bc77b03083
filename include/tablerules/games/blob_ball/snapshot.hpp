// The fields of snapshots, views and observations, and what a position must satisfy to load.
#pragma once

#include "tablerules/games/blob_ball/steps.hpp"

namespace tablerules::blob_ball::detail {

void describe(const Rules& /*rules*/, War& war, auto& field) {
  field("sides", war.sides);
  field("lifter_card", war.lifter_card);
  field("defender_card", war.defender_card);
}

void describe(const Rules& rules, Position& p, auto& field) {
  field("step", p.step);
  field("turns_played", p.turns_played, Range{0, rules.options.max_turns});
  field("player", p.player);
  field("actions_left", p.actions_left, Range{0, rules.options.actions});
  field("ready", p.ready);
  field("carried", p.carried);
  field("blob", p.blob);
  field("holder", p.holder);
  field("teams", p.teams);
  field("decks", p.decks);
  field("physics_deck", p.physics_deck);
  field("free_war", p.free_war);
  field("war", p.war);
  field("direction", p.direction);
  field("scorer", p.scorer);
}

inline void complete(const Rules& rules, Position& p) {
  place_blob(p, p.blob);
  recount_moves(rules, p);
}

inline Fault turn_fault(const Rules& rules, const Position& p) {
  const bool over = p.step == Step::over;
  const bool time_up = out_of_turns(rules, p);
  if (p.scorer && time_up) return "a goal cannot come after the last turn";
  if (over != (p.scorer || time_up)) return "a game is over exactly after a goal or its last turn";
  if (over && (p.actions_left > 0 || p.free_war)) return "the game is over, but a turn goes on";
  if (p.step == Step::action && p.actions_left == 0) return "an action is due, but none is left";
  if (p.actions_left > rules.actions_after(p.turns_played)) {
    return "more actions are left than the first turn has";
  }
  if (p.free_war && p.actions_left > 0) return "the free war comes only after the last action";
  if (p.actions_left == 0 && (p.carried || !p.ready.empty())) {
    return "with no action left, nobody is ready and no carry is remembered";
  }
  return {};
}

inline Fault war_fault(const Position& p) {
  const War& war = p.war;
  if (p.step != Step::card) return war == War{} ? "" : "a war is on, but no card is due";
  if (!war.sides.several()) return "a war needs two sides or three";
  if (!can_lift(p)) return "a lifter has three characters on the blob, and does not hold it";
  if (war.sides.contains(Side::defender) && p.crews[opponent(p.player)].empty()) {
    return "a defender needs a character on the blob";
  }
  const Side next = next_to_draw(war);
  if (!war.sides.contains(next)) return "every side has drawn, but the round is not settled";
  for (const Side side : {Side::lifter, Side::defender}) {
    if (card_of(war, side) && (!war.sides.contains(side) || side > next)) {
      return "a side has drawn a card out of turn";
    }
  }
  return {};
}

inline Fault fault(const Rules& rules, const Position& p) {
  if (const Fault why = turn_fault(rules, p); !why.empty()) return why;
  if (p.holder && !enough_to_lift(p.crews[*p.holder])) {
    return "the holder needs three characters on the blob";
  }
  for (const Side side : {Side::lifter, Side::defender, Side::physics}) {
    if (deck_of(p, side).empty()) return "a deck is never empty: it is whole again at once";
  }
  const bool bouncing = p.step == Step::direction || p.step == Step::distance;
  if (bouncing && p.holder) return "nobody holds a bouncing blob";
  if (static_cast<bool>(p.direction) != (p.step == Step::distance)) {
    return "a bounce has a direction exactly while its distance is due";
  }
  return war_fault(p);
}

}  // namespace tablerules::blob_ball::detail
