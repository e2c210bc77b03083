#include "runs/field_features.hpp"

#include <algorithm>

namespace tablerules::detail {
namespace {

constexpr int most_choices = 256;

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
         leaf.domain.size() <= most_choices;
}

}  // namespace

FieldFeatures::FieldFeatures(const Shape& view) {
  std::vector<ObservationField> fields;
  list_fields(view, "", fields);
  for (const ObservationField& field : fields) {
    if (field.size > 0) add(field, leaf_at(view, field.offset));
  }
}

void FieldFeatures::add(const ObservationField& field, const Shape& leaf) {
  FeatureField& added =
      layout_.emplace_back(FeatureField{field.name, size_, field.size, field.dimensions});
  if (is_choice(leaf)) {
    const Range values{leaf.domain.min, leaf.domain.max};
    added.dimensions.push_back(values.size());
    added.size *= values.size();
    for (int at = 0; at < field.size; ++at) {
      choices_.push_back({field.offset + at, size_ + at * values.size(), values});
    }
  } else if (Run* last = runs_.empty() ? nullptr : &runs_.back();
             last != nullptr && last->cell + last->size == field.offset &&
             last->bounds.min == field.bounds.min && last->bounds.max == field.bounds.max) {
    last->size += field.size;
  } else {
    const auto span = static_cast<float>(std::max(field.bounds.size() - 1, 1));
    runs_.push_back({field.offset, size_, field.size, field.bounds, 1 / span});
  }
  size_ += added.size;
}

void FieldFeatures::write(const Cell* cells, float* zeros) const {
  for (const Run run : runs_) {
    std::transform(
        cells + run.cell, cells + run.cell + run.size, zeros + run.feature,
        [=](Cell cell) { return static_cast<float>(cell - run.bounds.min) * run.scale; });
  }
  for (const Choice& choice : choices_) {
    const int value = cells[choice.cell];
    if (choice.values.contains(value)) zeros[choice.feature + value - choice.values.min] = 1;
  }
}

}  // namespace tablerules::detail
