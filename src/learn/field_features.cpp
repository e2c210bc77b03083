#include "learn/field_features.hpp"

#include <algorithm>
#include <limits>

#include "tablerules/core/detail/speed.hpp"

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

FieldFeatures::FieldFeatures(const Shape& view) : cells_(view.cells) {
  std::vector<ObservationField> fields;
  list_fields(view, "", fields);
  std::vector<Quantity> quantities;
  for (const ObservationField& field : fields) {
    if (field.size > 0) add(field, leaf_at(view, field.offset), quantities);
  }
  for (const Quantity& quantity : quantities) add(quantity);
}

void FieldFeatures::add(const ObservationField& field, const Shape& leaf,
                        std::vector<Quantity>& quantities) {
  FeatureField& added =
      layout_.emplace_back(FeatureField{field.name, size_, field.size, field.dimensions});
  if (is_choice(leaf)) {
    const Range values{leaf.domain.min, leaf.domain.max};
    added.dimensions.push_back(values.size());
    added.size *= values.size();
    for (int at = 0; at < field.size; ++at) {
      choices_.push_back({field.offset + at, size_ + at * values.size(), values});
    }
  } else {
    const auto span = static_cast<float>(std::max(field.bounds.size() - 1, 1));
    for (int at = 0; at < field.size; ++at) {
      quantities.push_back({field.offset + at, size_ + at, field.bounds.min, 1 / span});
    }
  }
  size_ += added.size;
}

void FieldFeatures::add(const Quantity& quantity) {
  const int place = blocks_.empty() ? 8 : quantity.cell - blocks_.back().cell;
  if (place >= 8 || quantity.feature != blocks_.back().feature + place) {
    if (quantity.cell + 8 > cells_ || quantity.feature + 8 > size_)
      return last_.push_back(quantity);
    blocks_.push_back({quantity.cell, quantity.feature, {}});
    blocks_.back().scales.least.fill(std::numeric_limits<Cell>::min());  // so that no zero is -0
  }
  Block& block = blocks_.back();
  const auto at = static_cast<std::size_t>(quantity.cell - block.cell);
  block.scales.least[at] = quantity.least;
  block.scales.factor[at] = quantity.factor;
}

void FieldFeatures::write(const Cell* observations, std::span<float> zeros,
                          std::size_t width) const {
  const auto write_rows = [&]<class Vectors>(Vectors) {
    const Cell* observation = observations;
    for (std::size_t first = 0; first < zeros.size(); first += width, observation += 1 + cells_)
      write_row<Vectors>(observation + 1, &zeros[first]);
  };
  if (!with_vectors(write_rows)) write_rows(PlainVectors{});
}

template <class Vectors>
void FieldFeatures::write_row(const Cell* cells, float* zeros) const {
  for (const Block& block : blocks_)
    Vectors::scale(cells + block.cell, block.scales, zeros + block.feature);
  for (const Quantity& each : last_) {
    zeros[each.feature] = static_cast<float>(cells[each.cell] - each.least) * each.factor;
  }
  for (const Choice& choice : choices_) {
    // Without a branch: where none is chosen, the first feature is given its zero again.
    const int value = cells[choice.cell];
    const int chosen = to_int(both(value >= choice.values.min, value <= choice.values.max));
    zeros[choice.feature + chosen * (value - choice.values.min)] = static_cast<float>(chosen);
  }
}

}  // namespace tablerules::detail
