// A position. Fields marked "derived" follow from the others, and snapshots leave them out.
#pragma once

#include <array>
#include <cstdint>

#include "tablerules/games/primordial_soup/cubes.hpp"
#include "tablerules/games/primordial_soup/deck.hpp"
#include "tablerules/games/primordial_soup/pending.hpp"

namespace tablerules::primordial_soup {

// A space on the ladder that a marker can start on, from 1.
enum class Rung : std::uint8_t {};

// All that one player has.
struct Tribe {
  PerAmoeba<Index<Space>> spaces;
  PerAmoeba<std::uint8_t> damage;
  GeneSet genes;
  std::uint16_t bp = 0;
  std::uint8_t ladder = 0;       // 0 before the player has chosen a start
  detail::MutationSum mutation;  // derived: the sum over its genes
  AmoebaSet on_board;            // derived
  std::array<std::uint8_t, 3> padding{};

  bool has(Gene gene) const { return genes.contains(gene); }
  bool has_any(GeneSet some) const { return !(genes & some).empty(); }
  AmoebaSet at(Space space) const { return detail::Bytes(spaces).equal_to(to_int(space)); }
  AmoebaSet damaged(int least) const { return detail::Bytes(damage).at_least(least); }

  SpaceSet territory() const {
    SpaceSet held;
    for (const Amoeba amoeba : all_amoebas)
      held.insert_if(static_cast<bool>(spaces[amoeba]), *spaces[amoeba]);
    return held;
  }
};

// The order of the markers on the ladder. Blank until all have one.
struct Standings {
  Index<Player> lowest;
  Index<Player> highest;
  PerPlayer<Index<Player>, most_players> above{};
  PerPlayer<Index<Player>, most_players> below{};
};

struct Position {
  PerPlayer<Tribe, most_players> tribes;
  PerSpace<Cubes> cubes;
  Cubes reserve;  // derived
  GeneSet pool;   // derived: the genes with a card left

  Turn turn;
  Trip trip;
  Hop hop;
  Fight fight;
  Phase phase = Phase::setup;
  Step step = Step::over;
  Player to_move{};  // derived

  Environment environment;
  Standings standings;  // derived
  PlayerSet holders;    // derived: the owners of holding
  std::array<std::uint8_t, 6> padding{};
  Deck deck;

  Tribe& tribe_of(Piece piece) { return tribes[piece.owner()]; }
  const Tribe& tribe_of(Piece piece) const { return tribes[piece.owner()]; }

  // Needs the piece to be on the board.
  Space space_of(Piece piece) const { return *tribe_of(piece).spaces[piece.number()]; }

  PlayerSet owners_of(Gene gene) const {
    PlayerSet owners;
    for (const Player player : every_seat) owners.insert_if(tribes[player].has(gene), player);
    return owners;
  }
};

}  // namespace tablerules::primordial_soup
