// Probabilities in whole numbers, so that every platform agrees on them.
//
// An appeal is a logarithm of odds, in 256ths: a move with 256 more is e times as likely.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

#include "tablerules/core/random.hpp"

namespace tablerules::detail {

inline constexpr int certain = 1 << 16;  // a probability of one, and the worth of the best ending

// With foresight, a lead shrinks by one part in so many with each turn, so that a winner gets on.
inline constexpr int lead_lifetime = 128;

// IEEE 754 rounds a square root exactly, so this too is the same everywhere.
inline std::int64_t square_root(std::int64_t value) {
  return static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
}

// The natural logarithm of a positive number, in 256ths; linear between the powers of two.
constexpr int logarithm(std::uint32_t value) {
  const auto whole = static_cast<std::uint64_t>(std::bit_width(value)) - 1;
  const std::uint64_t base_two = (whole << 16) + (std::uint64_t{value} << 16 >> whole) - 65536;
  return static_cast<int>(base_two * 45426 >> 24);
}

// The odds, out of `certain`, of a move that trails the best by so much appeal. Never 0.
inline int odds_behind(int gap) {
  static constexpr auto one_halving = [] {
    std::array<int, 256> table{};
    std::uint64_t odds = std::uint64_t{1} << 31;
    for (int& entry : table) {
      entry = static_cast<int>(odds >> 15);
      odds = odds * 4283353945 >> 32;  // the 256th root of a half
    }
    return table;
  }();
  const int halvings = (std::min)(gap, 2700) * 369 >> 8;  // in 256ths
  return one_halving[static_cast<std::size_t>(halvings & 255)] >> (halvings >> 8);
}

// Turns appeals into odds, and gives their sum. There must be one at least.
inline std::int64_t to_odds(std::span<int> appeals) {
  const int best = *std::max_element(appeals.begin(), appeals.end());
  std::int64_t sum = 0;
  for (int& each : appeals) sum += each = odds_behind(best - each);
  return sum;
}

// The index on which `luck`, an even 32-bit number, falls.
inline std::size_t fall_on(std::span<const int> odds, std::int64_t sum, std::uint32_t luck) {
  std::int64_t ticket = sum * (luck >> 8) >> 24;
  std::size_t index = 0;
  while (index + 1 < odds.size() && (ticket -= odds[index]) >= 0) ++index;
  return index;
}

// Gumbel noise: with it added to each appeal, the highest is a draw by the odds.
inline int whim(Rng& rng) {
  const int wait = logarithm(1U << 24) - logarithm((rng() >> 8) + 1);
  return logarithm(256) - logarithm(static_cast<std::uint32_t>(wait) + 1);
}

}  // namespace tablerules::detail
