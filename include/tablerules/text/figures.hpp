// Named values for a client to show. They are declared as a position's fields are (see cells.hpp),
// but a number needs no range, and any list of enums counts as a set:
//
//   figure("price", card.price);
//   figure("neighbours", neighbours(space));
#pragma once

#include <algorithm>
#include <limits>
#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "tablerules/core/shape.hpp"
#include "tablerules/text/vocabulary.hpp"

namespace tablerules {

struct Figure {
  std::string_view name;
  std::vector<Cell> cells;  // laid out as in an observation
  std::shared_ptr<const detail::Shape> shape;
};

// runtime/json.hpp writes them as an object, with names for values.
struct Figures {
  std::vector<Figure> list;

  // The cells of a figure, or none if there is no such figure.
  std::span<const Cell> operator[](std::string_view name) const {
    for (const Figure& figure : list) {
      if (figure.name == name) return figure.cells;
    }
    return {};
  }
};

namespace detail {

// A list of enums, as the bag that cells.hpp knows.
template <class T>
struct Listed {
  using element_type = T;
  std::span<const T> values;

  int count(T value) const { return to_int(std::count(values.begin(), values.end(), value)); }
};

template <class Rules>
class FigureWriter {
 public:
  explicit FigureWriter(const Rules& rules) : rules_(rules) {}

  template <class T>
  void operator()(const char* name, const T& value) {
    if constexpr (requires { value.data(); }) {
      (*this)(name, Listed<typename T::value_type>{{value.data(), value.size()}});
    } else {
      Figure figure{name, {}, shape_of<T>()};
      figure.cells.resize(static_cast<std::size_t>(figure.shape->cells));
      CellWriter(rules_, figure.cells.data()).write(value);
      figures_.list.push_back(std::move(figure));
    }
  }

  // Those declared since the last call.
  Figures take() { return std::exchange(figures_, {}); }

 private:
  // Made once, since a shape names every value of its type, and a table repeats it in each row.
  template <class T>
  std::shared_ptr<const Shape> shape_of() {
    constexpr int most = (std::numeric_limits<Cell>::max)();
    std::shared_ptr<const Shape>& shape = shapes_[type_tag<T>()];
    if (shape) return shape;
    shape = std::make_shared<Shape>(ShapeBuilder(rules_).template shape_of<T>({-most, most}));
    return shape;
  }

  const Rules& rules_;
  std::map<TypeTag, std::shared_ptr<const Shape>> shapes_;
  Figures figures_;
};

}  // namespace detail
}  // namespace tablerules
