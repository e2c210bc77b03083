// The environment cards.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "tablerules/core/bag.hpp"
#include "tablerules/games/primordial_soup/board.hpp"

namespace tablerules::primordial_soup {

inline constexpr Range deck_sizes{2, 20};
inline constexpr Range ozone_values{0, 30};

// How a card's name spells each Direction.
inline constexpr std::array<std::string_view, 5> drift_names{"west", "north", "east", "south",
                                                             "none"};

// What a card says.
struct Environment {
  Direction drift = Direction::nowhere;
  std::uint8_t ozone = 0;

  friend constexpr bool operator==(Environment, Environment) = default;
  friend constexpr bool operator<(Environment a, Environment b) {
    return a.drift != b.drift ? a.drift < b.drift : a.ozone < b.ozone;
  }
};

// One of the different cards in this game's deck, numbered from 0 by drift and then ozone.
enum class Card : std::uint8_t {};
using CardSet = Set<Card, std::uint32_t>;

// The cards not yet drawn.
using Deck = BagOf<Card, deck_sizes.max, deck_sizes.max>;

}  // namespace tablerules::primordial_soup
