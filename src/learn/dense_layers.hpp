// Dense layers with rectifiers between, run in whole numbers so that every platform agrees.
//
// A unit's weights, and each time a layer's inputs, are scaled by a power of two to a Euclidean
// length just under 2^15. So each fits 16 bits, and by the Cauchy-Schwarz inequality no sum passes
// 32, whatever was trained. A rectifier lets a scale through, so the next layer's weights undo it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <boost/container/small_vector.hpp>

#include "formats/safetensors.hpp"

namespace tablerules::detail {

class DenseLayers {
 public:
  static constexpr int output_bits = 32;  // after the binary point
  using Outputs = boost::container::small_vector<std::int64_t, 512>;

  // The weights are outputs by inputs, and follow on from the last layer's. All are within limits.
  void add(const Tensor& weights, const Tensor& biases);

  void run(std::span<const float> features, Outputs& outputs) const;

 private:
  struct Unit {
    int exponent;       // a weight of 1 is stored as 2^exponent
    std::int64_t bias;  // with 15 more bits than a weight
  };

  struct Layer {
    std::vector<Unit> units;
    std::size_t width;                  // the units, and padding
    std::vector<std::int16_t> weights;  // a row of `width` for each input
  };

  std::vector<Layer> layers_;
};

}  // namespace tablerules::detail
