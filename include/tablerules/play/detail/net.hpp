// The small networks behind our games' policies and evaluations: a layer of rectified units over
// named inputs, in whole numbers. scripts/fit finds their weights by self-play.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "tablerules/core/rules.hpp"
#include "tablerules/play/detail/odds.hpp"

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

// The first row weighs the units, and then there is a row for each input.
template <std::size_t Inputs, std::size_t Units>
using Weights = std::array<std::array<std::int16_t, Units>, Inputs + 1>;

// Is shown inputs, each with an amount of a few at most, and gives an appeal.
template <std::size_t Units, std::size_t Rows>
class Net {
 public:
  explicit Net(const std::array<std::array<std::int16_t, Units>, Rows>& weights)
      : weights_(&weights), sums_(weights[1]) {}

  void operator()(int input, int amount = 1) {
    const auto& row = (*weights_)[static_cast<std::size_t>(input) + 1];
    for (std::size_t unit = 0; unit < Units; ++unit) {
      sums_[unit] = static_cast<std::int16_t>(sums_[unit] + row[unit] * amount);
    }
  }

  int appeal() const {
    int sum = 0;
    for (std::size_t unit = 0; unit < Units; ++unit) {
      sum += (std::max)(sums_[unit], std::int16_t{0}) * (*weights_)[0][unit];
    }
    return sum / unit_weight;
  }

 private:
  const std::array<std::array<std::int16_t, Units>, Rows>* weights_;
  std::array<std::int16_t, Units> sums_;
};

// For `move_appeal`. An outlook shows the table once, and then each move.
template <class Outlook>
auto appeal_by(const auto& weights, const Outlook& outlook) {
  Net table(weights);
  outlook.show_table(table);
  return [table, outlook](auto move) {
    auto net = table;
    outlook.show_move(move, net);
    return net.appeal();
  };
}

// For `evaluate`. Each seat's standing gives it an appeal, and the win is shared by those odds.
template <class Outlook, class Rules>
int share_by(const auto& weights, const Rules& rules, const typename Rules::Position& position,
             Player seat) {
  std::array<int, max_players> odds{};
  for (const Player each : all_seats(rules.options.players)) {
    Net net(weights);
    Outlook(rules, position, each).show_standing(net);
    odds[static_cast<std::size_t>(each)] = net.appeal();
  }
  const std::int64_t sum = to_odds({odds.data(), static_cast<std::size_t>(rules.options.players)});
  const std::int64_t own = odds[static_cast<std::size_t>(seat)];
  return static_cast<int>((own * whole_win + sum / 2) / sum);
}

}  // namespace tablerules::detail
