// The features that every game gets from its view's fields.
#pragma once

#include <span>
#include <vector>

#include "base/vectors.hpp"
#include "tablerules/play/encoding.hpp"

namespace tablerules::detail {

// A cell that holds a choice becomes a feature for each value. Any other is scaled by its bounds.
class FieldFeatures {
 public:
  FieldFeatures() = default;
  explicit FieldFeatures(const Shape& view);

  const std::vector<FeatureField>& layout() const { return layout_; }
  int size() const { return size_; }

  // For each row of `width` zeros in turn, from an observation: the viewer's seat, and the cells.
  void write(const Cell* observations, std::span<float> zeros, std::size_t width) const;

 private:
  struct Quantity {
    int cell;
    int feature;
    int least;
    float factor;
  };
  // Up to eight neighbouring quantities. The rest of its eight features are given zeros.
  struct Block {
    int cell;
    int feature;
    EightScales scales;
  };
  struct Choice {
    int cell;
    int feature;
    Range values;
  };

  void add(const ObservationField& field, const Shape& leaf, std::vector<Quantity>& quantities);
  void add(const Quantity& quantity);
  template <class Vectors>
  void write_row(const Cell* cells, float* zeros) const;

  std::vector<FeatureField> layout_;
  int size_ = 0;
  int cells_ = 0;
  std::vector<Block> blocks_;
  std::vector<Quantity> last_;  // too near the end for a whole block
  std::vector<Choice> choices_;
};

}  // namespace tablerules::detail
