// Cards, and the heaps they lie in. No heap has an order, and copies of a part are alike.
#pragma once

#include <cstdint>

#include "tablerules/core/bag.hpp"

namespace tablerules::jelly_monster_lab {

inline constexpr int max_kinds = 24;
inline constexpr int max_copies = 7;
inline constexpr int max_experiments = 32;
inline constexpr int max_points = 99;
inline constexpr int first_hand = 2;  // experiments drawn at set-up
inline constexpr int hand_limit = 5;

enum class Part : std::uint8_t {};        // a kind of part, from 0 in the order listed
enum class Experiment : std::uint8_t {};  // x1 is 0
enum class Card : std::uint8_t {};        // either: the kinds of part, and then the experiments

using PartSet = Set<Part, std::uint64_t>;
using ExperimentSet = Set<Experiment, std::uint32_t>;
using CardSet = Set<Card, std::uint64_t>;

// Parts, which come in copies, are all below 32.
template <class T>
using Bag = BagOf<T, 64, max_copies, 32>;

using Pile = Bag<Card>;  // the cards in a lab or a hand
using PartBag = Bag<Part>;

namespace detail {

// False, with nothing taken, if the heap lacks any of them.
inline bool take_from(Pile& heap, const Pile& cards) {
  const bool enough = heap.contains(cards);
  if (enough) heap -= cards;
  return enough;
}

}  // namespace detail
}  // namespace tablerules::jelly_monster_lab
