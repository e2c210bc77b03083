// The fields of snapshots, views and observations.
#pragma once

#include <algorithm>
#include <cstdint>

#include "tablerules/games/primordial_soup/dispatch.hpp"

namespace tablerules::primordial_soup::detail {

// Only house rules take play past 255. Below that, the room is for edited positions.
inline int most_bp(const Rules& rules) {
  return (std::max)(255, rules.options.start_bp + rules.options.income * rules.rounds());
}

void describe(const Rules& /*rules*/, Piece& piece, auto& field) {
  field("player", piece.player);
  field("amoeba", piece.amoeba);
}

void describe(const Rules& rules, Turn& turn, auto& field) {
  describe(rules, turn.who, field);
  field("attacked", turn.attacked);
  field("excess", turn.excess, Range{0, rules.most_excess});
  field("bought", turn.bought);
}

void describe(const Rules& /*rules*/, Fight& fight, auto& field) {
  field("attacker", fight.attacker);
  field("victim", fight.victim);
  field("origin", fight.origin);
  field("attempt", fight.attempt, Range{0, 2});
  field("tried", fight.tried);
  field("fled", fight.fled);
  field("duel", fight.duel, Range{0, 2});
  field("roll", fight.roll);
}

void describe(const Rules& rules, Trip& trip, auto& field) {
  describe(rules, trip.who, field);
  field("leg_left", trip.leg_left);
  field("offered", trip.offered);
}

void describe(const Rules& rules, Hop& hop, auto& field) {
  describe(rules, hop.who, field);
  field("from", hop.from);
  field("carried", hop.carried, Range{0, rules.carry_limit() - 1});
}

void describe(const Rules& rules, Tribe& tribe, auto& field) {
  field("ladder", tribe.ladder, bounds(rules).score);
  field("bp", tribe.bp, Range{0, most_bp(rules)});
  field("genes", tribe.genes);
  field("spaces", tribe.spaces);
  field("damage", tribe.damage, Range{0, most_damage});
}

void describe(const Rules& rules, Position& p, auto& field) {
  field("phase", p.phase);
  field("step", p.step);
  field("turn", p.turn);
  field("fight", p.fight);
  field("trip", p.trip);
  field("hop", p.hop);
  field("drift", p.environment.drift);
  field("ozone", p.environment.ozone, ozone_values);
  field("deck", p.deck, Range{0, rules.deck_size});
  field("tribes", p.tribes);
  field("cubes", p.cubes, Range{0, cubes_per_colour});
}

inline int cubes_on_board(const Position& p, Player colour) {
  int sum = 0;
  for (const Space space : all_spaces) sum += p.cubes[space][colour];
  return sum;
}

inline void complete(const Rules& rules, Position& p) {
  bool all_started = true;
  for (const Player player : rules.everyone) {
    Tribe& tribe = p.tribes[player];
    int mutation = 0;
    for (const Gene gene : tribe.genes) mutation += rules.mutation_of(gene);
    tribe.mutation = mutation;
    tribe.on_board = all_amoebas - tribe.at(Index<Space>::none);
    p.reserve.set(player, (std::max)(cubes_per_colour - cubes_on_board(p, player), 0));
    all_started = all_started && tribe.ladder > 0;
  }
  p.holders = p.owners_of(Gene::holding);
  p.pool = {};
  for (const Gene gene : all_genes) {
    p.pool.insert_if(p.owners_of(gene).size() < rules.copies[gene], gene);
  }
  p.standings = all_started ? standings(rules, p) : Standings{};
  p.to_move = decider(p, p.step);
}

}  // namespace tablerules::primordial_soup::detail
