// The features that every game gets from its view's fields.
#pragma once

#include <vector>

#include "tablerules/play/encoding.hpp"

namespace tablerules::detail {

// A cell that holds a choice becomes a feature for each value. Any other is scaled by its bounds.
class FieldFeatures {
 public:
  FieldFeatures() = default;
  explicit FieldFeatures(const Shape& view);

  const std::vector<FeatureField>& layout() const { return layout_; }
  int size() const { return size_; }

  void write(const Cell* cells, float* zeros) const;

 private:
  // Neighbouring cells that are scaled alike, so that the compiler can take many at once.
  struct Run {
    int cell;
    int feature;
    int size;
    Range bounds;
    float scale;
  };
  struct Choice {
    int cell;
    int feature;
    Range values;
  };

  void add(const ObservationField& field, const Shape& leaf);

  std::vector<FeatureField> layout_;
  int size_ = 0;
  std::vector<Run> runs_;
  std::vector<Choice> choices_;
};

}  // namespace tablerules::detail
