// The weather cards and the tide cards.
#pragma once

#include <cstdint>

#include "tablerules/core/bag.hpp"

namespace tablerules::turn_the_tide {

enum class Card : std::uint8_t {};
enum class Tide : std::uint8_t {};

using CardSet = Set<Card, std::uint64_t>;
using TideSet = Set<Tide, std::uint16_t>;

namespace detail {

inline constexpr Range card_range{1, 60};
inline constexpr Range tide_range{1, 12};

inline constexpr CardSet all_cards = CardSet::of(card_range);
inline constexpr CardSet whole_buoy_cards = CardSet::of({25, 36});
inline constexpr CardSet half_buoy_cards = CardSet::of({13, 24}) | CardSet::of({37, 48});

constexpr int half_buoys(CardSet hand) {
  return 2 * (hand & whole_buoy_cards).size() + (hand & half_buoy_cards).size();
}

// The buoys that a hand starts a round with.
constexpr int buoys_of(CardSet hand) { return half_buoys(hand) / 2; }

}  // namespace detail

// Two copies of each tide.
struct TidePile : BagOf<Tide, detail::tide_range.max + 1, 2> {
  static constexpr TidePile full() {
    const BagOf one_of_each(TideSet::of(detail::tide_range));
    return {one_of_each + one_of_each};
  }
};

}  // namespace tablerules::turn_the_tide
