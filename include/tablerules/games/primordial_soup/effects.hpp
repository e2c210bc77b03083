// The changes that several phases make, each with the event that tells of it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "tablerules/games/primordial_soup/steps.hpp"

namespace tablerules::primordial_soup::detail {

// An event whose first two fields name an amoeba.
template <class Kind>
Kind about(Piece piece, auto... rest) {
  return {piece.owner(), piece.number(), rest...};
}

void begin_phase(Position& p, Phase phase, auto& sink) {
  p.phase = phase;
  p.turn = {};
  sink(events::PhaseBegan{phase});
}

inline void begin_turn(Position& p, Player player) { p.turn = {.who = {player, {}}}; }

// Who follows the present turn, or none at the end of the phase.
inline Index<Player> next_up(const Position& p) { return p.standings.above[p.turn.player()]; }
inline Index<Player> next_down(const Position& p) { return p.standings.below[p.turn.player()]; }

// An empty fourth seat is on space 0, so it is never ahead.
inline Standings standings(const Rules& rules, const Position& p) {
  std::array<Index<Player>, most_players + 2> descending{};  // with none at either end
  PerPlayer<std::size_t, most_players> places;
  for (const Player player : rules.everyone) {
    std::size_t place = 1;
    for (const Player other : every_seat) {
      place += p.tribes[other].ladder > p.tribes[player].ladder ? 1U : 0U;
    }
    places[player] = place;
    descending[place] = player;
  }
  Standings order{.lowest = descending[static_cast<std::size_t>(rules.options.players)],
                  .highest = descending[1]};
  for (const Player player : rules.everyone) {
    order.above[player] = descending[places[player] - 1];
    order.below[player] = descending[places[player] + 1];
  }
  return order;
}

// BP

void pay(Position& p, Player player, int amount, auto& sink) {
  std::uint16_t& bp = p.tribes[player].bp;
  bp = static_cast<std::uint16_t>(bp - amount);
  if (amount > 0) sink(events::BpPaid{player, amount, bp});
}

// Cubes

// Only as many as the reserve has.
void add_cubes(Position& p, Space space, Cubes wanted, auto& sink) {
  const Cubes added = p.reserve.up_to(wanted);
  p.reserve -= added;
  p.cubes[space] += added;
  for (const Player colour : every_seat) {
    if (added[colour] > 0) sink(events::CubesAdded{space, added[colour], colour});
  }
}

// Amoebas

inline PieceSet pieces_at(const Position& p, Space space, PlayerSet owners) {
  PieceSet pieces;
  for (const Player owner : owners) pieces.insert(owner, p.tribes[owner].at(space));
  return pieces;
}

void place(Position& p, Piece piece, Space space, auto& sink) {
  Tribe& tribe = p.tribe_of(piece);
  tribe.spaces[piece.number()] = space;
  tribe.on_board.insert(piece.number());
  sink(about<events::Placed>(piece, space));
}

// Play never passes most_damage; the limit is for positions that were set up by editing.
void hurt(Position& p, Piece piece, int amount, auto& sink) {
  std::uint8_t& damage = p.tribe_of(piece).damage[piece.number()];
  damage = static_cast<std::uint8_t>((std::min)(damage + amount, int{most_damage}));
  sink(about<events::Damaged>(piece, damage));
}

// The amoeba leaves the board, and so many cubes of each colour in its place.
void decompose(const Rules& rules, Position& p, Piece piece, int cubes, auto& sink) {
  add_cubes(p, p.space_of(piece), Cubes::of_each_colour(cubes, rules.options.players), sink);
  Tribe& tribe = p.tribe_of(piece);
  tribe.spaces[piece.number()] = {};
  tribe.damage[piece.number()] = 0;
  tribe.on_board.erase(piece.number());
}

// Genes

inline void gain_gene(const Rules& rules, Position& p, Player player, Gene gene) {
  Tribe& tribe = p.tribes[player];
  tribe.genes.insert(gene);
  tribe.mutation = tribe.mutation + rules.mutation_of(gene);
  p.holders.insert_if(gene == Gene::holding, player);
  p.pool.erase(gene);
  p.pool.insert_if(p.owners_of(gene).size() < rules.copies[gene], gene);
}

inline void return_gene(const Rules& rules, Position& p, Player player, Gene gene) {
  Tribe& tribe = p.tribes[player];
  tribe.genes.erase(gene);
  tribe.mutation = tribe.mutation - rules.mutation_of(gene);
  if (gene == Gene::holding) p.holders.erase(player);
  p.pool.insert(gene);
}

}  // namespace tablerules::primordial_soup::detail
