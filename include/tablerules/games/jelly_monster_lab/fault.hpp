// What a position must satisfy to load. Every step preserves all of it.
#pragma once

#include "tablerules/games/jelly_monster_lab/turn.hpp"

namespace tablerules::jelly_monster_lab::detail {

inline Fault fault_in_cards(const Rules& rules, const Position& p) {
  Pile rest = rules.deck.all();
  for (const Lab lab : all_labs) {
    if (!take_from(rest, p.labs[lab]))
      return "the labs hold more copies of a card than the game has";
    if (!p.labs[lab].contains(p.unseen[lab])) return "a lab's unseen cards must be in that lab";
    if (!p.unseen[lab].empty() && !p.trails[lab]) return "a lab with no trail has unseen cards";
  }
  for (const Player player : rules.everyone) {
    if (p.hand_sizes[player] > hand_limit) return "a hand holds more than five cards";
    if (!take_from(rest, p.hands[player]))
      return "a hand holds a card whose every copy is elsewhere";
    if (!take_from(rest, Pile(rules.deck.cards(p.achieved[player])))) {
      return "an achieved experiment is also elsewhere";
    }
  }
  if (p.step > Step::deal && !p.undealt.empty()) return "a part is in no lab and no hand";
  if (p.step == Step::deal && p.undealt.empty()) return "the deal has no part left";
  return {};
}

inline Fault fault_in_ring(const Rules& rules, const Table& t) {
  const int placed = t.ring.placed().size();
  for (const Slot slot : all_slots) {
    if (static_cast<bool>(t.ring[slot]) != (to_int(slot) < placed)) {
      return "the ring must list different labs, from its first slot on";
    }
  }
  if (!rules.options.random_labs && t.ring != Ring::alphabetical()) {
    return "without random-labs, the ring is a to f";
  }
  if ((t.step == Step::ring) != (placed < lab_count)) {
    return "the ring is complete after the ring step, and not before";
  }
  return {};
}

inline Fault fault_in_setup(const Rules& rules, const Position& p) {
  if (p.turns > 0 || p.trails != Trails{}) return "there are no turns or trails during set-up";
  if (p.step != Step::first_draw && p.player != Player{0}) return "player 0 is the first to draw";

  const int dealt = p.step == Step::ring ? 0 : rules.part_cards - p.undealt_size;
  for (const Lab lab : all_labs) {
    const int share = (dealt + lab_count - 1 - to_int(lab)) / lab_count;
    if (p.lab_sizes[lab] != share || !rules.deck.experiments_in(p.labs[lab]).empty()) {
      return "during set-up, the labs hold only parts, dealt in turn from a to f";
    }
  }
  for (const Player player : rules.everyone) {
    const bool drawing = p.step == Step::first_draw && player == p.player;
    const int drawn = player < p.player ? first_hand : 0;
    const Range allowed{drawn, drawing ? first_hand - 1 : drawn};
    if (!allowed.contains(p.hand_sizes[player]) || !rules.deck.parts_in(p.hands[player]).empty()) {
      return "during set-up, the hands hold only experiments, two drawn by each player in turn";
    }
    if (p.meeples[player] != Place::center) return "during set-up, every meeple is in the center";
    if (!p.achieved[player].empty()) return "nothing is achieved during set-up";
  }
  return {};
}

// The rules have no move for a meeple that is locked in the center, as it would be with a trail on
// every lab. In play, the next player always takes one of the six first: with no trail it is never
// locked, and it can stay out of the labs for one turn only, by going to the center.
inline bool may_lock_in_center(const Rules& rules, const Table& t, Player player) {
  if (t.trails.of(player) != all_labs) return false;
  const Player next = left_of(player, rules.options.players);
  const bool next_must_enter = t.meeples[next] == Place::center;
  const bool next_moves_first = t.player == (t.step == Step::move ? next : player);
  if (t.meeples[player] == Place::center) return !(next_must_enter && next_moves_first);
  return !(next_must_enter || next_moves_first);
}

inline Fault fault_in_turn(const Rules& rules, const Position& p) {
  if (out_of_turns(rules, p)) return "the last turn is played, so the game is over";
  const bool in_center = whereabouts(p) == Place::center;
  if (p.step == Step::choose) {
    if (in_center || p.trails[current_lab(p)] != Maybe(p.player)) {
      return "a player who is choosing must be in a lab, on its own trail";
    }
    if (!p.unseen[current_lab(p)].empty()) return "a player who is choosing sees every card there";
  }
  if (p.step == Step::draw && (!in_center || room_in_hand(p) == 0 || p.center.empty())) {
    return "a draw needs a meeple in the center, room in its hand, and an experiment left";
  }
  for (const Player player : rules.everyone) {
    if (may_lock_in_center(rules, p, player)) {
      return "a player with a trail on every lab could be locked in the center";
    }
  }
  return {};
}

inline Fault fault(const Rules& rules, const Position& p) {
  if (const Fault why = fault_in_cards(rules, p); !why.empty()) return why;
  if (const Fault why = fault_in_ring(rules, p); !why.empty()) return why;
  for (const Player player : p.lying) {
    if (p.meeples[player] == Place::center) return "a meeple in the center cannot be lying down";
  }
  if (p.step < Step::move) return fault_in_setup(rules, p);
  if (p.step != Step::over) return fault_in_turn(rules, p);
  if (!out_of_turns(rules, p) && !target_reached(rules, p)) {
    return "the game is over with turns left, but nobody has reached the target";
  }
  return {};
}

}  // namespace tablerules::jelly_monster_lab::detail
