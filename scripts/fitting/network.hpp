// The networks of play/detail/net.hpp in floating point, with their gradients.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <random>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "tablerules/play/detail/net.hpp"
#include "tablerules/play/detail/odds.hpp"

namespace tablerules::fitting {

inline constexpr std::size_t most_inputs = 100;  // at one showing

struct Input {
  std::int16_t index;
  std::int16_t amount;
};

// What the networks were shown in one game, kept until its end says what to learn.
class Sights {
 public:
  struct Shown {
    std::size_t first = 0;
    std::size_t count = 0;
  };

  Shown record(auto show) {
    const std::size_t first = used_;
    if (inputs_.size() < first + most_inputs) inputs_.resize(2 * first + most_inputs);
    auto see = [&](int input, int amount = 1) {
      inputs_[used_++] = {static_cast<std::int16_t>(input), static_cast<std::int16_t>(amount)};
    };
    show(see);
    return {first, used_ - first};
  }
  std::span<const Input> operator[](Shown shown) const {
    return std::span(inputs_).subspan(shown.first, shown.count);
  }
  void clear() { used_ = 0; }

 private:
  std::vector<Input> inputs_;
  std::size_t used_ = 0;
};

// Vectors of the compiler's own: left to itself, it adds one float at a time.
using Four = float __attribute__((vector_size(16)));
using Eight = float __attribute__((vector_size(32)));

template <std::size_t Units, std::size_t Heads = 1>
class Network {
  static constexpr std::size_t lanes = 8;
  using Sixteen = std::array<Eight, 2>;
  static_assert(Units % lanes == 0 && (Heads == 1 || Heads == 16));

 public:
  struct Sums {
    Eight parts[Units / lanes]{};

    void add(const Sums& other, float times) {
      for (std::size_t at = 0; at < Units / lanes; ++at) parts[at] += other.parts[at] * times;
    }
    Sums rectified() const {
      Sums units;
      for (std::size_t at = 0; at < Units / lanes; ++at) {
        units.parts[at] = parts[at] > 0 ? parts[at] : Eight{};
      }
      return units;
    }
    float operator[](std::size_t at) const { return parts[at / lanes][at % lanes]; }
  };

  // It goes on from the weights of an earlier fit. Those that are new, or all 0, start at random.
  template <std::size_t Inputs, std::size_t OldUnits, std::size_t OldHeads>
  Network(const detail::Weights<Inputs, OldUnits, OldHeads>& old, float noise, Rng& rng)
      : weights_(Heads + Inputs), slopes_(weights_.size()) {
    static_assert(OldUnits <= Units && OldHeads <= Heads);
    constexpr std::array<std::int16_t, OldUnits> blank{};
    const bool is_fresh = old.rows[0] == blank;
    std::normal_distribution<float> normal;
    for (std::size_t row = 0; row < weights_.size(); ++row) {
      const bool is_head = row < Heads;
      const auto& was = !is_head         ? old.rows[row - Heads + OldHeads]
                        : row < OldHeads ? old.rows[row]
                                         : blank;
      // From nothing, the heads and the biases must be lively. Later, what is new must upset
      // little.
      const float spread = is_fresh ? (row <= Heads ? 0.1F : noise) : 0.02F;
      for (std::size_t at = 0; at < Units; ++at) {
        weights_[row].parts[at / lanes][at % lanes] =
            was != blank && at < OldUnits
                ? static_cast<float>(was[at]) / detail::unit_weight
                : (is_fresh || is_head || at < OldUnits ? spread : noise) * normal(rng);
      }
    }
    transpose();
  }

  Sums start() const { return weights_[Heads]; }

  // The output once `show` has added its inputs, where nothing is to be learnt from them.
  [[gnu::flatten]] float glance(const Sums& before, auto show) const {
    Sums sums = before;
    auto see = [&](int input, int amount = 1) {
      sums.add(weights_[Heads + static_cast<std::size_t>(input)], static_cast<float>(amount));
    };
    show(see);
    return output(sums);
  }

  Sums add(const Sums& before, std::span<const Input> inputs) const {
    Sums sums = before;
    for (const Input input : inputs) sums.add(weights_[row_of(input)], input.amount);
    return sums;
  }

  float output(const Sums& sums) const {
    const Sums units = sums.rectified();
    Eight terms{};
    if constexpr (Heads == 1) {
      for (std::size_t at = 0; at < Units / lanes; ++at) {
        terms += units.parts[at] * weights_[0].parts[at];
      }
    } else {
      const Sixteen sums_of_heads = heads(units);
      const Sixteen counted = signs(sums_of_heads);
      terms = sums_of_heads[0] * counted[0] + sums_of_heads[1] * counted[1];
    }
    const auto fours = std::bit_cast<std::array<Four, lanes / 4>>(terms);
    Four total = fours[0] + fours[1];
    total += __builtin_shufflevector(total, total, 2, 3, 0, 1);
    return total[0] + total[1];
  }

  // Notes that the output for these sums should rise by so much, and gives what each sum should do.
  Sums push(const Sums& sums, float rise) {
    const Sums units = sums.rectified();
    Sixteen counted{Eight{1}};
    if constexpr (Heads > 1) counted = signs(heads(units));
    Sums wanted;
    for (std::size_t head = 0; head < Heads; ++head) {
      const float felt = rise * counted[head / lanes][head % lanes];
      slopes_[head].latest.add(units, felt);
      wanted.add(weights_[head], felt);
    }
    for (std::size_t at = 0; at < Units / lanes; ++at) {
      wanted.parts[at] = sums.parts[at] > 0 ? wanted.parts[at] : Eight{};
    }
    return wanted;
  }

  void credit(std::span<const Input> inputs, const Sums& wanted) {
    for (const Input input : inputs) slopes_[row_of(input)].latest.add(wanted, input.amount);
  }
  void credit_start(const Sums& wanted) { credit(std::array{Input{0, 1}}, wanted); }

  // Adam, with a decay that keeps the sums far inside 16 bits.
  void learn(float rate) {
    warmth_ += (1 - warmth_) * 0.005F;
    for (std::size_t row = 0; row < weights_.size(); ++row) {
      for (std::size_t at = 0; at < Units / lanes; ++at) {
        const Eight slope = std::exchange(slopes_[row].latest.parts[at], Eight{});
        const Eight mean = slopes_[row].mean.parts[at] +=
            (slope - slopes_[row].mean.parts[at]) * 0.1F;
        Eight& square = slopes_[row].square.parts[at];
        square += (slope * slope - square) * 0.005F;
        Eight root = square / warmth_;
        for (std::size_t lane = 0; lane < lanes; ++lane) root[lane] = std::sqrt(root[lane]);
        Eight& weight = weights_[row].parts[at];
        weight += rate * (mean / (root + 0.01F) - 0.01F * weight);
        weight = weight > 6 ? Eight{} + 6 : weight < -6 ? Eight{} - 6 : weight;
      }
    }
    transpose();
  }

  // The rows of a C++ array, in multiples of `grain`.
  std::string text(int grain = 1) const {
    std::string text;
    for (const Sums& row : weights_) {
      text += '{';
      for (std::size_t at = 0; at < Units; ++at) {
        text += std::to_string(grain * std::lround(row[at] * detail::unit_weight /
                                                   static_cast<float>(grain))) +
                ',';
      }
      text.back() = '}';
      text += ",\n";
    }
    return text;
  }

 private:
  struct Slopes {
    Sums latest, mean, square;
  };

  static std::size_t row_of(Input input) { return Heads + static_cast<std::size_t>(input.index); }

  Sixteen heads(const Sums& units) const {
    Sixteen sums[4]{};  // so that no addition waits for the last
    for (std::size_t at = 0; at < Units; at += 4) {
      for (std::size_t lap = 0; lap < 4; ++lap) {
        sums[lap][0] += by_unit_[at + lap][0] * units[at + lap];
        sums[lap][1] += by_unit_[at + lap][1] * units[at + lap];
      }
    }
    return {sums[0][0] + sums[1][0] + sums[2][0] + sums[3][0],
            sums[0][1] + sums[1][1] + sums[2][1] + sums[3][1]};
  }

  // How each head counts, given its sum.
  static Sixteen signs(Sixteen sums) {
    constexpr Eight in_turn{1, -1, 1, -1, 1, -1, 1, -1};
    return {sums[0] > 0 ? in_turn : Eight{1}, sums[1] > 0 ? in_turn : Eight{}};
  }

  void transpose() {
    for (std::size_t head = 0; head < Heads; ++head) {
      for (std::size_t at = 0; at < Units; ++at) {
        by_unit_[at][head / lanes][head % lanes] = weights_[head][at];
      }
    }
  }

  std::vector<Sums> weights_;
  std::vector<Slopes> slopes_;
  Sixteen by_unit_[Units]{};  // the heads again
  float warmth_ = 0;
};

// In place. Gives the entropy.
inline float softmax(std::span<float> values) {
  const float most = *std::max_element(values.begin(), values.end());
  float sum = 0;
  float weighted = 0;
  for (float& value : values) {
    const float gap = std::max(value - most, -30.0F);
    sum += value = std::exp(gap);
    weighted += value * gap;
  }
  for (float& value : values) value /= sum;
  return std::log(sum) - weighted / sum;
}

inline std::size_t draw(std::span<const float> odds, Rng& rng) {
  float luck = static_cast<float>(rng() >> 8) / (1 << 24);
  std::size_t at = 0;
  while (at + 1 < odds.size() && (luck -= odds[at]) >= 0) ++at;
  return at;
}

inline int between(Rng& rng, int lowest, int highest) {
  return lowest + random_below(rng, highest - lowest + 1);
}
inline bool one_in(Rng& rng, int count) { return random_below(rng, count) == 0; }

}  // namespace tablerules::fitting
