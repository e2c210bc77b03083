// The networks of play/detail/net.hpp in floating point, with their gradients.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "tablerules/play/detail/net.hpp"

namespace tablerules::fitting {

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
    const std::size_t first = inputs_.size();
    auto see = [&](int input, int amount = 1) {
      inputs_.push_back({static_cast<std::int16_t>(input), static_cast<std::int16_t>(amount)});
    };
    show(see);
    return {first, inputs_.size() - first};
  }
  std::span<const Input> operator[](Shown shown) const {
    return std::span(inputs_).subspan(shown.first, shown.count);
  }
  void clear() { inputs_.clear(); }

 private:
  std::vector<Input> inputs_;
};

template <std::size_t Units>
class Network {
 public:
  // A vector of the compiler's own: left to itself, it adds one float at a time.
  using Eight = float __attribute__((vector_size(32)));
  struct Sums {
    Eight parts[Units / 8]{};

    void add(const Sums& other, float times) {
      for (std::size_t at = 0; at < Units / 8; ++at) parts[at] += other.parts[at] * times;
    }
    float operator[](std::size_t at) const { return parts[at / 8][at % 8]; }
    void set(std::size_t at, float value) { parts[at / 8][at % 8] = value; }
  };

  Network(int inputs, float noise, Rng& rng) : rows_(static_cast<std::size_t>(inputs) + 1) {
    std::normal_distribution<float> normal;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const float spread = row < 2 ? 0.1F : noise;  // the units' weights and biases stay lively
      for (std::size_t at = 0; at < Units; ++at) rows_[row].weights.set(at, spread * normal(rng));
    }
  }

  Sums start() const { return rows_[1].weights; }

  // The output once `show` has added its inputs, where nothing is to be learnt from them.
  [[gnu::flatten]] float glance(Sums sums, auto show) const {
    auto see = [&](int input, int amount = 1) {
      sums.add(rows_[static_cast<std::size_t>(input) + 1].weights, static_cast<float>(amount));
    };
    show(see);
    return output(sums);
  }

  Sums add(const Sums& before, std::span<const Input> inputs) const {
    Sums sums = before;
    for (const Input input : inputs) sums.add(rows_[row_of(input)].weights, input.amount);
    return sums;
  }

  float output(const Sums& sums) const {
    Eight total{};
    for (std::size_t at = 0; at < Units / 8; ++at) {
      total += sums.parts[at] > 0 ? sums.parts[at] * rows_[0].weights.parts[at] : Eight{};
    }
    return total[0] + total[1] + total[2] + total[3] + total[4] + total[5] + total[6] + total[7];
  }

  // Notes that the output for these sums should rise by so much, and gives what each sum should do.
  Sums push(const Sums& sums, float rise) {
    Sums slopes;
    for (std::size_t at = 0; at < Units / 8; ++at) {
      const Eight felt = sums.parts[at] > 0 ? Eight{} + rise : Eight{};
      rows_[0].gradient.parts[at] += sums.parts[at] * felt;
      slopes.parts[at] = rows_[0].weights.parts[at] * felt;
    }
    return slopes;
  }

  void credit(std::span<const Input> inputs, const Sums& slopes) {
    for (const Input input : inputs) rows_[row_of(input)].gradient.add(slopes, input.amount);
  }
  void credit_start(const Sums& slopes) { credit(std::array{Input{0, 1}}, slopes); }

  // Adam, with a decay that keeps the sums far inside 16 bits.
  void learn(float rate) {
    warmth_ += (1 - warmth_) * 0.005F;
    for (Row& row : rows_) {
      for (std::size_t at = 0; at < Units; ++at) {
        const float gradient = row.gradient[at];
        row.mean[at] += (gradient - row.mean[at]) * 0.1F;
        row.square[at] += (gradient * gradient - row.square[at]) * 0.005F;
        const float step = row.mean[at] / (std::sqrt(row.square[at] / warmth_) + 0.01F);
        row.weights.set(
            at, std::clamp(row.weights[at] + rate * (step - 0.01F * row.weights[at]), -6.0F, 6.0F));
      }
      row.gradient = {};
    }
  }

  // The rows of a C++ array.
  std::string text() const {
    std::string text;
    for (const Row& row : rows_) {
      text += '{';
      for (std::size_t at = 0; at < Units; ++at) {
        text += std::to_string(std::lround(row.weights[at] * detail::unit_weight)) + ',';
      }
      text.back() = '}';
      text += ",\n";
    }
    return text;
  }

 private:
  struct Row {
    Sums weights{};
    Sums gradient{};
    std::array<float, Units> mean{};
    std::array<float, Units> square{};
  };

  static std::size_t row_of(Input input) { return static_cast<std::size_t>(input.index) + 1; }

  std::vector<Row> rows_;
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

}  // namespace tablerules::fitting
