#include "learn/field_features.hpp"

#include <algorithm>

namespace tablerules::detail {
namespace {

const Shape& leaf_at(const Shape& shape, int cell) {
  if (shape.kind == Shape::Kind::map) {
    return leaf_at(shape.parts.front(), cell % shape.parts.front().cells);
  }
  for (const Shape& part : shape.parts) {
    if (cell < part.cells) return leaf_at(part, cell);
    cell -= part.cells;
  }
  return shape;
}

// A value without names, such as a score or a count of turns, is a quantity.
bool is_choice(const Shape& leaf) {
  const bool named = leaf.domain.seats || !leaf.domain.names.empty();
  return (leaf.kind == Shape::Kind::maybe || (leaf.kind == Shape::Kind::value && named)) &&
         leaf.domain.size() <= Scale::most_choices;
}

}  // namespace

FieldFeatures::FieldFeatures(const Shape& view) {
  std::vector<ObservationField> fields;
  list_fields(view, "", fields);
  for (const ObservationField& field : fields) {
    scales_.push_back({.cells = field.size});
    if (field.size > 0) add(field, leaf_at(view, field.offset));
  }
}

void FieldFeatures::add(const ObservationField& field, const Shape& leaf) {
  FeatureField& added =
      layout_.emplace_back(FeatureField{field.name, size_, field.size, field.dimensions});
  Scale& scale = scales_.back();
  if (is_choice(leaf)) {
    scale.least = leaf.domain.min;
    scale.choices = leaf.domain.size();
    added.dimensions.push_back(scale.choices);
    added.size *= scale.choices;
  } else {
    scale.least = field.bounds.min;
    scale.factor = 1 / static_cast<float>(std::max(field.bounds.size() - 1, 1));
  }
  size_ += added.size;
}

void FieldFeatures::write(const Cell* cells, float* out) const {
  std::fill_n(out, size_, 0.0F);
  for (const auto [count, least, choices, factor] : scales_) {
    for (int at = 0; at < count; ++at) {
      const int above = cells[at] - least;
      if (choices == 0) {
        out[at] = static_cast<float>(above) * factor;
      } else if (above >= 0 && above < choices) {
        out[at * choices + above] = 1;
      }
    }
    cells += count;
    out += std::ptrdiff_t{count} * std::max(choices, 1);
  }
}

}  // namespace tablerules::detail
