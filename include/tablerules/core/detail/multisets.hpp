// The arithmetic of cards, alike for a set and a bag.
#pragma once

#include <algorithm>
#include <utility>

#include "tablerules/core/bag.hpp"
#include "tablerules/core/random.hpp"

namespace tablerules::detail {

template <class Cards>
concept HasCopies = requires(const Cards& cards) {
  cards.distinct();
};

template <class Cards>
constexpr auto kinds_in(const Cards& cards) {
  if constexpr (HasCopies<Cards>) {
    return cards.distinct();
  } else {
    return cards;
  }
}

// A set of the values that these cards may have.
template <class Cards>
using ValuesOf = decltype(kinds_in(Cards{}));

template <class Cards>
constexpr int most_copies() {
  if constexpr (HasCopies<Cards>) return Cards::most_copies({});
  return 1;
}

template <class Cards>
constexpr Cards just(typename Cards::element_type card) {
  Cards one;
  one.insert(card);
  return one;
}

template <class Cards>
constexpr Cards plus(const Cards& cards, const Cards& more) {
  if constexpr (HasCopies<Cards>) {
    return cards + more;
  } else {
    return cards | more;
  }
}

// Takes up to gone(value) copies of each value from a bag.
template <class Cards>
constexpr Cards thinned(Cards cards, auto gone) {
  if (cards.empty()) return cards;
  for (const auto value : cards.distinct()) {
    for (int left = (std::min)(cards.count(value), gone(value)); left > 0; --left) cards -= value;
  }
  return cards;
}

// `gone` need not all be among the cards.
template <class Cards>
constexpr Cards minus(const Cards& cards, const Cards& gone) {
  if constexpr (HasCopies<Cards>) {
    return thinned(cards, [&](auto value) { return gone.count(value); });
  } else {
    return cards - gone;
  }
}

// What is sure to be left when `count` cards go, whichever they are.
template <class Cards>
constexpr Cards surely_left(const Cards& cards, int count) {
  if constexpr (HasCopies<Cards>) {
    return thinned(cards, [&](auto /*value*/) { return count; });
  } else {
    return count == 0 ? cards : Cards{};
  }
}

template <class Cards>
constexpr int count_among(const Cards& cards, const ValuesOf<Cards>& values) {
  if constexpr (HasCopies<Cards>) {
    return Cards(cards, values).size();
  } else {
    return (cards & values).size();
  }
}

// Calls use(card) for each copy, in rising order.
template <class Cards>
constexpr void for_each_copy(const Cards& cards, auto use) {
  for (const auto value : kinds_in(cards)) {
    for (int left = cards.count(value); left > 0; --left) use(value);
  }
}

// Takes `count` of the cards evenly, or all if there are no more.
template <class Cards>
Cards take_some(Cards& cards, int count, auto& engine) {
  int size = cards.size();
  if (count >= size) return std::exchange(cards, {});
  Cards some;
  for (; count > 0; --count) {
    const auto card = cards.nth(random_below(engine, size--));
    cards.erase(card);
    some.insert(card);
  }
  return some;
}

}  // namespace tablerules::detail
