// The values that a type takes in one game. A game states them with an overload for each enum:
//
//   Range domain(const Rules& rules, Card) { return {1, rules.options.cards}; }
//   auto domain(const Rules&, Step) { return named(step_names); }
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include "tablerules/core/player.hpp"
#include "tablerules/core/values.hpp"

namespace tablerules {

// The same facts as data, for code that knows no game.
struct Domain : Range {
  bool seats = false;                // the values are players
  std::vector<std::string> names{};  // one for each value, or none where they are numbers

  std::string text(int value) const {
    if (names.empty() || !contains(value)) return std::to_string(value);
    return names[static_cast<std::size_t>(value - min)];
  }
};

namespace detail {

// What a cell or a row holds. The one number left over is `hidden`.
inline constexpr Range sixteen_bits{-32767, 32767};

template <class T, class Rules>
constexpr auto values_of(const Rules& rules) {
  if constexpr (std::is_same_v<T, Player>) {
    return Range{0, rules.options.players - 1};
  } else if constexpr (std::is_enum_v<T>) {
    static_assert(
        requires { domain(rules, T{}); },
        "every enum in a move, an event or a position needs domain(const Rules&, Enum)");
    return domain(rules, T{});
  } else {
    return sixteen_bits;
  }
}

template <class Values>
Domain to_domain(const Values& values) {
  Domain result{static_cast<const Range&>(values)};
  if constexpr (requires { values.name(0); }) {
    for (int value = values.min; value <= values.max; ++value) {
      result.names.emplace_back(values.name(value));
    }
  }
  return result;
}

template <class T, class Rules>
Domain domain_of(const Rules& rules) {
  Domain result = to_domain(values_of<T>(rules));
  result.seats = std::is_same_v<T, Player>;
  return result;
}

}  // namespace detail
}  // namespace tablerules
