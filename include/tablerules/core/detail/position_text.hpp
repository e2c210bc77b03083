// A position in a game's own short form, such as FEN.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tablerules/core/detail/legality.hpp"
#include "tablerules/core/shape.hpp"

namespace tablerules::detail {

template <class Rules>
Error no_position_text() {
  return {Cause::bad_argument,
          std::string(Rules::title.name) + " has no short form for a position; use a snapshot",
          "no-position-text"};
}

// Held to the same ranges and the same `fault` as a snapshot is.
template <class Rules>
Result<typename Rules::Position> position_from_text([[maybe_unused]] const Rules& rules,
                                                    [[maybe_unused]] std::string_view text) {
  using Position = typename Rules::Position;
  if constexpr (requires { read_position(rules, text); }) {
    const auto refused = [](const char* how, std::string_view why) {
      return Error{Cause::bad_snapshot, "the position " + (how + std::string(why))};
    };
    Result<Position> position = read_position(rules, text);
    if (!position) return refused("cannot be read: ", position.error().message);

    const Shape shape = ShapeBuilder(rules).template shape_of<Position>();
    std::vector<Cell> cells(static_cast<std::size_t>(shape.cells));
    CellWriter(rules, cells.data()).write(*position);
    if (!within_bounds(shape, cells.data()))
      return refused("is impossible: ", "a number is out of range");
    if constexpr (requires { complete(rules, *position); }) complete(rules, *position);
    const Fault found = find_fault(rules, *position);
    if (!found.empty()) return refused("is impossible: ", found);
    return position;
  } else {
    return no_position_text<Rules>();
  }
}

template <class Rules>
Result<std::string> text_of_position([[maybe_unused]] const Rules& rules,
                                     [[maybe_unused]] const typename Rules::Position& position) {
  if constexpr (requires { write_position(rules, position); }) {
    return std::string(write_position(rules, position));
  } else {
    return no_position_text<Rules>();
  }
}

}  // namespace tablerules::detail
