// The small networks behind our games' policies and evaluations: a layer of rectified units over
// named inputs, in whole numbers. scripts/fit finds their weights by self-play.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "tablerules/core/detail/speed.hpp"
#include "tablerules/core/rules.hpp"
#include "tablerules/core/tuning.hpp"

// g++ would unroll a loop over 16 units whole, and then no longer vectorise it.
#if defined(__GNUC__) && !defined(__clang__)
#define TABLERULES_AS_VECTORS _Pragma("GCC unroll 8")
#else
#define TABLERULES_AS_VECTORS
#endif

namespace tablerules::detail {

// A run of inputs, one for each value. A value beyond the range counts as its nearest end.
struct Inputs {
  int first = 0;
  Range values;

  constexpr int operator[](auto value) const {
    return first + std::clamp(to_int(value), values.min, values.max) - values.min;
  }
};

// Numbers a network's inputs as they are declared. Input 0 is always on.
struct InputList {
  int count = 1;

  constexpr int one() { return count++; }
  constexpr Inputs from(int lowest, int highest) {
    count += highest - lowest + 1;
    return {count - (highest - lowest + 1), {lowest, highest}};
  }
};

inline constexpr int unit_weight = 256;

// The first rows are heads, which weigh the units, and then there is a row for each input. The
// first head counts as it is. Any more are a second layer: rectified, they add and subtract in
// turn.
template <std::size_t Inputs, std::size_t Units, std::size_t Heads = 1>
struct Weights {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): so that the generated files need no more braces
  std::array<std::int16_t, Units> rows[Heads + Inputs];
};

// Is shown inputs, each with a small amount, and gives an appeal.
template <std::size_t Inputs, std::size_t Units, std::size_t Heads>
class Net {
 public:
  explicit Net(const Weights<Inputs, Units, Heads>& weights)
      : weights_(&weights), sums_(weights.rows[Heads]) {}

  void operator()(int input, int amount = 1) {
    const auto& row = weights_->rows[Heads + static_cast<std::size_t>(input)];
    TABLERULES_AS_VECTORS
    for (std::size_t unit = 0; unit < Units; ++unit) {
      sums_[unit] = static_cast<std::int16_t>(sums_[unit] + row[unit] * amount);
    }
  }

  int appeal() const {
    std::array<std::int16_t, Units> units{};
    TABLERULES_AS_VECTORS
    for (std::size_t unit = 0; unit < Units; ++unit) {
      units[unit] = sums_[unit] > 0 ? sums_[unit] : std::int16_t{0};
    }
    int total = 0;
    for (std::size_t head = 0; head < Heads; ++head) {
      int sum = 0;
      TABLERULES_AS_VECTORS
      for (std::size_t unit = 0; unit < Units; ++unit) {
        sum += units[unit] * weights_->rows[head][unit];
      }
      total += head == 0 ? sum : head % 2 == 0 ? (std::max)(sum, 0) : -(std::max)(sum, 0);
    }
    return total / unit_weight;
  }

 private:
  const Weights<Inputs, Units, Heads>* weights_;
  std::array<std::int16_t, Units> sums_;
};

// Whether an outlook knows a move to be pointless, whatever a network may think of it.
bool is_pointless(const auto& outlook, auto move) {
  if constexpr (requires { outlook.rules_out(move); }) return outlook.rules_out(move);
  return false;
}

// For `move_appeal`. An outlook shows the table once, and then each move.
template <class Outlook>
auto appeal_by(const auto& weights, const Outlook& outlook) {
  Net table(weights);
  outlook.show_table(table);
  return [table, outlook](auto move) {
    if (is_pointless(outlook, move)) return no_appeal;
    auto net = table;
    outlook.show_move(move, net);
    return net.appeal();
  };
}

// For `seat_appeal`.
TABLERULES_FLATTEN int standing_by(const auto& weights, const auto& outlook) {
  Net net(weights);
  outlook.show_standing(net);
  return net.appeal();
}

}  // namespace tablerules::detail
