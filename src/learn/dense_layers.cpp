#include "learn/dense_layers.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>

#include "learn/weigh.hpp"

namespace tablerules::detail {
namespace {

constexpr int length_bits = 15;
constexpr int feature_bits = 24;     // after the binary point
constexpr int finest_exponent = 30;  // of a layer's inputs, so that a bias can be scaled to match

int bits_in(std::int64_t magnitude) {
  return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(magnitude)));
}

// Rounds the amounts to a length of 2^15 at most, dropping `least` bits or more. Gives how many.
int shorten(std::span<Signal> signals, int least) {
  std::int64_t all = 0;
  for (const Signal& each : signals) all |= std::abs(each.amount);
  int bits = std::max({bits_in(all) - length_bits, least, 0});
  std::int64_t squares = 0;
  for (const Signal& each : signals) {
    const std::int64_t above = (std::abs(each.amount) >> bits) + 1;
    squares += above * above;
  }
  bits += std::max(bits_in(squares) + 1 - 2 * length_bits, 0) / 2;
  const std::int64_t half = std::int64_t{1} << bits >> 1;
  for (Signal& each : signals) each.amount = (each.amount + half) >> bits;
  return bits;
}

// The value times 2^bits, rounded down, and kept within 62 bits.
std::int64_t shifted(std::int64_t value, int bits) {
  if (bits <= 0) return value >> std::min(-bits, 63);
  bits = std::min(bits, 61);
  const std::int64_t most = std::int64_t{1} << (61 - bits);
  return std::clamp(value, -most, most) << bits;
}

}  // namespace

// Floats are only multiplied by powers of two here, which is exact.
void DenseLayers::add(const Tensor& weights, const Tensor& biases) {
  const std::size_t inputs = weights.size() / biases.size();
  std::vector<double> scales(inputs, 1);
  for (std::size_t input = 0; input < inputs && !layers_.empty(); ++input)
    scales[input] = std::ldexp(1, length_bits - layers_.back().units[input].exponent);

  Layer layer{{}, (biases.size() + sums_at_once - 1) / sums_at_once * sums_at_once, {}};
  layer.weights.resize(inputs * layer.width);
  std::vector<double> reals(inputs + 1);
  std::vector<Signal> wholes(inputs + 1);
  for (std::size_t unit = 0; unit < biases.size(); ++unit) {
    for (std::size_t input = 0; input < inputs; ++input)
      reals[input] = weights[unit * inputs + input] * scales[input];
    reals.back() = biases[unit];
    double largest = 0x1p-64;
    for (const double real : reals) largest = std::max(largest, std::abs(real));

    constexpr int ample_bits = 40;
    int exponent = ample_bits - std::ilogb(largest);
    const double scale = std::ldexp(1, exponent);
    for (std::size_t at = 0; at < reals.size(); ++at)
      wholes[at].amount = static_cast<std::int64_t>(reals[at] * scale);
    exponent -= shorten(wholes, ample_bits - length_bits);

    for (std::size_t input = 0; input < inputs; ++input)
      layer.weights[input * layer.width + unit] = static_cast<std::int16_t>(wholes[input].amount);
    const double bias = std::ldexp(reals.back(), exponent + length_bits);
    layer.units.push_back({exponent, static_cast<std::int64_t>(bias)});
  }
  layers_.push_back(std::move(layer));
}

void DenseLayers::run(std::span<const float> features, Outputs& outputs) const {
  using boost::container::default_init;
  boost::container::small_vector<Signal, 512> signals(features.size() + 1, default_init);
  std::size_t count = 0;
  // Without branches, which could not be predicted.
  for (std::size_t input = 0; input < features.size(); ++input) {
    signals[count].input = input;
    count += same_bits<std::uint32_t>(features[input]) != 0 ? 1U : 0U;
  }
  for (Signal& each : std::span(signals.data(), count)) {
    // An outside game may break its promise that they are from 0 to 1.
    const float feature = std::abs(features[each.input]) < 0x1p24F ? features[each.input] : 0;
    each.amount = static_cast<std::int64_t>(feature * float{1 << feature_bits});
  }

  int exponent = feature_bits;  // an input of 1 is an amount of 2^exponent
  boost::container::small_vector<std::int32_t, 512> sums;
  for (const Layer* layer = layers_.data();; ++layer) {
    exponent -= shorten({signals.data(), count}, exponent - finest_exponent);
    signals[count] = {0, 0};
    sums.resize(layer->width, default_init);
    const auto sum_up = [&](auto vectors) {
      weigh(vectors, {signals.data(), count + count % 2}, layer->weights.data(),
            {sums.data(), sums.size()});
    };
    if (!with_vectors(sum_up)) sum_up(PlainVectors{});
    const auto total = [&](std::size_t unit) {
      return sums[unit] + shifted(layer->units[unit].bias, exponent - length_bits);
    };

    const std::size_t units = layer->units.size();
    if (layer == &layers_.back()) {
      outputs.resize(units, default_init);
      for (std::size_t unit = 0; unit < units; ++unit)
        outputs[unit] = shifted(total(unit), output_bits - exponent - layer->units[unit].exponent);
      return;
    }
    signals.resize(units + 1, default_init);
    count = 0;
    for (std::size_t unit = 0; unit < units; ++unit) {
      signals[count] = {total(unit), unit};
      count += signals[count].amount > 0 ? 1U : 0U;
    }
    exponent += length_bits;
  }
}

}  // namespace tablerules::detail
