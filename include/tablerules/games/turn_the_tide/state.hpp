#pragma once

#include <array>
#include <cstdint>

#include "tablerules/core/player.hpp"
#include "tablerules/games/turn_the_tide/cards.hpp"

namespace tablerules::turn_the_tide {

enum class Step : std::uint8_t { deal, tide, play, over };

// What everyone sees. When the game is over, it shows the end of the last round.
struct Table {
  CardSet played;    // shown in this round
  CardSet revealed;  // shown in any round
  Lanes<Player, std::uint8_t> water;
  Lanes<Player, std::uint8_t> buoys;
  Lanes<Player, std::uint8_t> starting_buoys;
  Lanes<Player, std::int8_t> scores;
  TidePile pile;
  Maybe<Tide> low_tide;  // or the only one drawn so far
  Maybe<Tide> high_tide;
  PlayerSet afloat;   // not out of this round
  PlayerSet waiting;  // yet to play to this trick
  Step step = Step::deal;
  std::uint8_t dealt = 0;
  std::uint8_t round = 0;  // from 0
  std::uint8_t trick = 0;  // those finished in this round
  std::array<std::uint8_t, 4> padding{};

  friend bool operator==(const Table&, const Table&) = default;
};

struct Position : Table {
  PerPlayer<CardSet, 5> hands;  // whole: the cards in `played` are still here
  Lanes<Player, Maybe<Card>> bids;
  CardSet in_play;  // the same cards, as a set

  friend bool operator==(const Position&, const Position&) = default;
};

// What one player sees and remembers.
struct Sight : Table {
  PerPlayer<CardSet, 5> hands;  // all of a hand that it has held, else the cards revealed from it
  Maybe<Card> bid;
  std::array<std::uint8_t, 7> more_padding{};
};

}  // namespace tablerules::turn_the_tide
