// What the cells of a state or a view mean (see cells.hpp).
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "tablerules/core/cells.hpp"

namespace tablerules {

// A named run of cells in an observation: a dense array in row-major order.
struct ObservationField {
  std::string name;
  int offset = 0;
  int size = 1;
  std::vector<int> dimensions;  // none for a single cell
  Range bounds;
};

namespace detail {

struct Shape {
  enum class Kind : std::uint8_t { flag, value, maybe, bag, map, group };

  Kind kind = Kind::group;
  std::string name{};
  Domain domain{};             // the values, a bag's or a rack's elements, or a map's keys
  Range bounds{};              // of each cell, where there are no parts
  std::vector<Shape> parts{};  // a map's value, or a group's fields
  int cells = 1;
  bool pile = false;  // a map of maybes that is written as a list of those it has
  bool observed = true;
  bool rack = false;  // a group that is a declared Rack
};

// Without the fields that are unobserved.
inline Shape observed_part(Shape shape) {
  if (shape.parts.empty()) return shape;
  shape.cells = 0;
  for (Shape& part : std::exchange(shape.parts, {})) {
    if (part.observed)
      shape.cells += shape.parts.emplace_back(observed_part(std::move(part))).cells;
  }
  if (shape.kind == Shape::Kind::map) shape.cells *= shape.domain.size();
  return shape;
}

template <class T>
concept IsPile = requires {
  typename T::piled_type;
};

template <class Rules>
class ShapeBuilder {
 public:
  explicit ShapeBuilder(const Rules& rules) : rules_(rules) {}

  template <class T>
  void operator()(const char* name, const T& /*field*/, Range bounds = {0, 1}) {
    group_.parts.push_back(shape_of<T>(bounds));
    group_.parts.back().name = name;
    group_.cells += group_.parts.back().cells;
  }

  void unobserved(const char* name, const auto& field, Range bounds) {
    (*this)(name, field, bounds);
    group_.parts.back().observed = false;
  }

  template <class T>
  Shape shape_of(Range bounds = {}) const {
    using Kind = Shape::Kind;
    if constexpr (std::is_same_v<T, bool>) {
      return {.kind = Kind::flag, .bounds = {0, 1}};
    } else if constexpr (std::is_integral_v<T>) {
      return {.kind = Kind::value, .domain = {bounds}, .bounds = bounds};
    } else if constexpr (std::is_enum_v<T>) {
      const Domain values = domain_of<T>(rules_);
      return {.kind = Kind::value, .domain = values, .bounds = values};
    } else if constexpr (IsMaybe<T>) {
      const Domain values = domain_of<typename T::maybe_type>(rules_);
      return {.kind = Kind::maybe, .domain = values, .bounds = {-1, values.max}};
    } else if constexpr (IsBag<T>) {
      const Domain values = domain_of<typename T::element_type>(rules_);
      return {.kind = Kind::bag, .domain = values, .bounds = bounds, .cells = values.size()};
    } else if constexpr (IsMap<T>) {
      using Key = typename T::key_type;
      const Domain keys = domain_of<Key>(rules_);
      const Shape value = shape_of<std::remove_cvref_t<decltype(T{}[Key{}])>>(bounds);
      return {Kind::map, {}, keys, {}, {value}, keys.size() * value.cells, IsPile<T>};
    } else {
      ShapeBuilder fields(rules_);
      T blank{};
      describe(rules_, blank, fields);
      if constexpr (requires { typename T::racked_type; }) {
        fields.group_.rack = true;
        fields.group_.domain = domain_of<typename T::racked_type>(rules_);
      }
      return std::move(fields.group_);
    }
  }

 private:
  const Rules& rules_;
  Shape group_{.cells = 0};
};

// Names the dense arrays in a shape: "hands" is one, but a map of structs gives "labs.a.trail".
inline void list_fields(const Shape& shape, const std::string& path,
                        std::vector<ObservationField>& fields) {
  const int offset = fields.empty() ? 0 : fields.back().offset + fields.back().size;
  std::vector<int> dimensions;
  const Shape* leaf = &shape;
  for (; leaf->kind == Shape::Kind::map; leaf = &leaf->parts.front()) {
    dimensions.push_back(leaf->domain.size());
  }
  if (leaf->kind != Shape::Kind::group) {
    if (leaf->kind == Shape::Kind::bag) dimensions.push_back(leaf->domain.size());
    fields.push_back({path, offset, shape.cells, dimensions, leaf->bounds});
  } else if (shape.kind == Shape::Kind::map) {
    for (int key = shape.domain.min; key <= shape.domain.max; ++key) {
      list_fields(shape.parts.front(), path + '.' + shape.domain.text(key), fields);
    }
  } else {
    for (const Shape& part : shape.parts) {
      list_fields(part, path.empty() ? part.name : path + '.' + part.name, fields);
    }
  }
}

inline bool within_bounds(const Shape& shape, const Cell* cells) {
  std::vector<ObservationField> fields;
  list_fields(shape, "", fields);
  for (const ObservationField& field : fields) {
    for (int at = field.offset; at < field.offset + field.size; ++at) {
      if (!field.bounds.contains(cells[at])) return false;
    }
  }
  return true;
}

// An observation is the viewer's seat, -1 for a spectator, and then the cells of the view.
inline std::vector<ObservationField> observation_layout(const Shape& view, int players) {
  std::vector<ObservationField> fields{{"viewer", 0, 1, {}, {-1, players - 1}}};
  list_fields(view, "", fields);
  return fields;
}

}  // namespace detail
}  // namespace tablerules
