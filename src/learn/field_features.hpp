// The features that every game gets from its view's fields.
#pragma once

#include <span>
#include <vector>

#include "tablerules/play/encoding.hpp"
#include "tablerules/runtime/detail/stepper.hpp"

namespace tablerules::detail {

// A cell that holds a choice becomes a feature for each value. Any other is scaled by its bounds.
class FieldFeatures {
 public:
  FieldFeatures() = default;
  explicit FieldFeatures(const Shape& view);

  const std::vector<FeatureField>& layout() const { return layout_; }
  std::span<const Scale> scales() const { return scales_; }  // for each field, even an empty one
  int size() const { return size_; }

  // The plain way, from a view's cells. A test compares RunWriter with it.
  void write(const Cell* cells, float* out) const;

 private:
  void add(const ObservationField& field, const Shape& leaf);

  std::vector<FeatureField> layout_;
  std::vector<Scale> scales_;
  int size_ = 0;
};

}  // namespace tablerules::detail
