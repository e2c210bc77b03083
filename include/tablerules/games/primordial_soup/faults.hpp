// What a position must satisfy to load. Each check may rely on those before it.
#pragma once

#include <cstdint>

#include "tablerules/games/primordial_soup/snapshot.hpp"

namespace tablerules::primordial_soup::detail {

using StepSet = Set<Step, std::uint32_t>;

inline constexpr StepSet fight_steps{Step::react, Step::duel, Step::second_attempt};
inline constexpr StepSet hop_steps{Step::carry, Step::follow};
inline constexpr StepSet trip_steps = StepSet{Step::roll, Step::go, Step::second_leg} | hop_steps;

inline StepSet steps_of(Phase phase) {
  switch (phase) {
    case Phase::setup:
      return {Step::environment, Step::first, Step::start, Step::place};
    case Phase::movement:
      return StepSet{Step::open, Step::feed} | fight_steps | trip_steps;
    case Phase::environment:
      return {Step::environment, Step::defect};
    case Phase::genes:
      return {Step::buy};
    case Phase::division:
      return {Step::divide};
    case Phase::deaths:
      return StepSet{Step::strike} | fight_steps | trip_steps;
    default:
      return {Step::over};
  }
}

inline bool on_board(const Position& p, Piece piece) {
  return piece && p.tribe_of(piece).spaces[piece.number()];
}

inline Fault supply_fault(const Rules& rules, const Position& p) {
  for (const Player colour : rules.everyone) {
    if (cubes_on_board(p, colour) > cubes_per_colour) return "a colour has more than 55 cubes";
  }
  for (const Gene gene : all_genes) {
    if (p.owners_of(gene).size() > rules.copies[gene]) {
      return "more players have a gene than there are cards of it";
    }
  }
  for (const Card card : p.deck.distinct()) {
    if (p.deck.count(card) > rules.full_deck.count(card)) {
      return "the deck has more copies of a card than the environment option gives";
    }
  }
  const bool drawn = p.phase != Phase::setup || p.step != Step::environment;
  if (drawn == (p.deck.size() == rules.full_deck.size())) {
    return "the deck must be whole before the first card is drawn, and only then";
  }
  if (p.deck.empty() && (p.phase <= Phase::movement || p.step == Step::environment)) {
    return "the deck has no card left for this round";
  }
  return {};
}

inline Fault turn_fault(const Rules& rules, const Position& p) {
  const Turn& turn = p.turn;
  if (!steps_of(p.phase).contains(p.step)) return "the step does not belong to the phase";
  if (StepSet{Step::over, Step::environment, Step::first}.contains(p.step)) {
    if (turn.who.player) return "this step is in no player's turn";
  } else if (!turn.who.player) {
    return "this step needs the turn's player";
  }
  if (p.phase != Phase::movement && turn.who.amoeba) return "only in phase 1 has an amoeba a turn";
  if (p.phase == Phase::movement && !on_board(p, turn.who)) {
    return "the turn's amoeba is not on the board";
  }
  if (turn.attacked && p.step != Step::feed) return "only a feeding step follows a failed attack";
  if ((turn.excess > 0) != (p.step == Step::defect)) {
    return "a defect step, and no other, has an excess";
  }
  if (!turn.bought.empty() && p.step != Step::buy) return "genes are bought only in phase 3";
  if (!turn.who.player) return {};

  const Tribe& tribe = p.tribe_of(turn.who);
  if (turn.excess > rules.relief_of(tribe.genes))
    return "the excess is more than the player's genes can pay off";
  if (!tribe.genes.contains(turn.bought)) return "the player lacks a gene that it has just bought";
  if (p.step == Step::strike && !may_strike(tribe)) return "a strike needs aggression and 1 BP";
  return {};
}

inline Fault ladder_fault(const Rules& rules, const Position& p) {
  const bool choosing = p.phase == Phase::setup && p.step != Step::place;
  for (const Player player : rules.everyone) {
    const int space = p.tribes[player].ladder;
    if (space == 0) {
      if (!choosing) return "a player has no marker on the ladder";
      continue;
    }
    const bool between_rolls = p.step == Step::first && rules.options.opening == Opening::rolled;
    if (choosing && !between_rolls && (p.step != Step::start || player == p.turn.player())) {
      return "a player has a marker on the ladder before choosing its start";
    }
    if (p.phase == Phase::setup && space > rules.options.players) {
      return "a marker is beyond the starting spaces during set-up";
    }
    if (p.step != Step::over && space >= rules.options.finish) {
      return "a marker is in the finish zone, but the game is not over";
    }
    for (const Player other : rules.everyone - PlayerSet{player}) {
      if (p.tribes[other].ladder == space) return "two markers share a ladder space";
    }
  }
  if (choosing && off_the_ladder(rules, p).empty()) return "nobody is left to choose a start";
  if (p.step == Step::over && !finished(rules, p)) {
    return "the game is over, but no marker has finished and cards are left";
  }
  return {};
}

// How many amoebas a player has placed so far in set-up.
inline int placed_in_setup(const Position& p, Player player) {
  if (p.step != Step::place) return 0;
  const Tribe& placing = p.tribe_of(p.turn.who);
  const int ahead = p.tribes[player].ladder - placing.ladder;
  if (placing.on_board.empty()) return ahead < 0 ? 1 : 0;
  return ahead > 0 ? 2 : 1;
}

inline int incomes_to_come(const Rules& rules, const Position& p, Player player) {
  const bool this_round =
      p.step == Step::defect || p.step == Step::buy ||
      (p.step == Step::divide && p.tribes[player].ladder < p.tribe_of(p.turn.who).ladder);
  return (std::min)(p.deck.size(), rules.rounds()) + (this_round ? 1 : 0);
}

inline Fault tribes_fault(const Rules& rules, const Position& p) {
  for (const Player player : rules.everyone) {
    const Tribe& tribe = p.tribes[player];
    if (!tribe.on_board.contains(tribe.damaged(1))) {
      return "an amoeba off the board has damage";
    }
    if (p.phase == Phase::setup && tribe.on_board.size() != placed_in_setup(p, player)) {
      return "the amoebas on the board do not match this point of set-up";
    }
    if (tribe.bp + rules.options.income * incomes_to_come(rules, p, player) > most_bp(rules)) {
      return "a player's BP would pass their limit with the income still to come";
    }
  }
  return {};
}

inline Fault fight_fault(const Rules& /*rules*/, const Position& p) {
  const Fight& fight = p.fight;
  const bool travelling = trip_steps.contains(p.step);
  const bool escaping = travelling && (p.phase == Phase::deaths || fight != Fight{});
  if (!escaping && !fight_steps.contains(p.step)) {
    return fight == Fight{} ? Fault{} : "this step is not part of a fight";
  }
  if (!on_board(p, fight.attacker) || !on_board(p, fight.victim) ||
      fight.attacker == fight.victim) {
    return "a fight needs two amoebas on the board";
  }
  const bool for_food = p.phase == Phase::movement;
  if (for_food ? fight.attacker != p.turn.who : fight.attacker.player != p.turn.who.player) {
    return "it is not the attacker's turn";
  }
  if (static_cast<bool>(fight.origin) != for_food) {
    return "a fight in phase 1, and no other, has an origin";
  }
  if (fight.attempt == 0) return "a fight's attempt is 1 or 2";
  if (static_cast<bool>(fight.fled) != escaping ||
      (escaping && !fight.tried.contains(Reaction::escape))) {
    return "the record of the escape does not match the step";
  }
  if (!escaping && p.space_of(fight.attacker) != p.space_of(fight.victim)) {
    return "the attacker and the victim must share a space";
  }
  if (p.step == Step::duel ? fight.duel == 0 || !fight.tried.contains(Reaction::defend)
                           : fight.duel != 0 || fight.roll) {
    return "the record of the duel does not match the step";
  }
  if (p.step == Step::second_attempt && (fight.attempt != 1 || !fight.tried.empty())) {
    return "a second attempt is offered only once the first is done";
  }
  return {};
}

inline Fault trip_fault(const Rules& /*rules*/, const Position& p) {
  const Trip& trip = p.trip;
  if (!trip_steps.contains(p.step)) {
    return trip == Trip{} ? Fault{} : "this step is not part of a trip";
  }
  if (trip.who != (p.fight.victim ? p.fight.victim : p.turn.who)) {
    return "a trip is made by the fight's victim, or else by the turn's amoeba";
  }
  if (trip.leg_left ? !has_speed(p.tribe_of(trip.who)) : p.step == Step::second_leg) {
    return "a second leg needs speed, and a leg left";
  }
  if (p.step != Step::roll && trip.offered.empty() == (p.step == Step::go)) {
    return "the directions offered do not match the step";
  }
  return {};
}

inline Fault hop_fault(const Rules& /*rules*/, const Position& p) {
  const Hop& hop = p.hop;
  if (!hop_steps.contains(p.step)) return hop == Hop{} ? Fault{} : "this step is not part of a hop";
  const Space to = p.space_of(p.trip.who);
  if (!hop.from || !neighbours(to).contains(*hop.from)) return "a hop comes from a neighbour";
  if (!on_board(p, hop.who)) return "the hop's amoeba is not on the board";

  const Tribe& tribe = p.tribe_of(hop.who);
  if (hop.who != p.trip.who && (hop.who.player == p.trip.who.player || !tribe.has(Gene::holding))) {
    return "a follower belongs to another player, with holding";
  }
  if (p.step == Step::carry && (p.space_of(hop.who) != to || !tribe.has(Gene::tentacle))) {
    return "an amoeba carries with tentacle, once it is in the new space";
  }
  if (p.step == Step::follow && (p.space_of(hop.who) != *hop.from || hop.carried != 0)) {
    return "an amoeba is asked to follow while it is still in the old space";
  }
  return {};
}

inline Fault fault(const Rules& rules, const Position& p) {
  for (const auto part :
       {turn_fault, supply_fault, ladder_fault, tribes_fault, fight_fault, trip_fault, hop_fault}) {
    if (const Fault found = part(rules, p); !found.empty()) return found;
  }
  return {};
}

}  // namespace tablerules::primordial_soup::detail
