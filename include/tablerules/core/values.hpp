// The small values that games are made of: enums, the ranges they run over, and their names.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

#include "tablerules/core/assert.hpp"
#include "tablerules/core/detail/checked_list.hpp"

namespace tablerules {

template <class T>
constexpr int to_int(T value) {
  return static_cast<int>(value);
}

// The whole numbers from `min` to `max`, both included.
struct Range {
  int min = 0;
  int max = 0;

  constexpr int size() const { return max - min + 1; }
  constexpr bool contains(int value) const { return min <= value && value <= max; }
  friend constexpr bool operator==(Range, Range) = default;
};

// A range whose values are written as words: `name(value)` gives a string or a view of one.
template <class Namer>
struct Named : Range {
  Namer name;
};

template <class Namer>
constexpr Named<Namer> named(Range range, Namer name) {
  return {range, name};
}

// The values 0, 1, ... named by a table, which must outlive the result.
template <std::size_t N>
constexpr auto named(const std::array<std::string_view, N>& names) {
  return named({0, static_cast<int>(N) - 1},
               [&names](int value) { return names[static_cast<std::size_t>(value)]; });
}

// An optional for enums from 0 to 254, in one byte. Zero bits mean "none".
template <class T>
class Maybe {
 public:
  using maybe_type = T;

  constexpr Maybe() = default;
  constexpr Maybe(T value) : code_(static_cast<std::uint8_t>(to_int(value) + 1)) {
    TABLERULES_ASSERT(to_int(value) >= 0 && to_int(value) < 255, "a Maybe holds 0 to 254");
  }

  constexpr explicit operator bool() const { return code_ != 0; }
  constexpr T operator*() const {
    TABLERULES_ASSERT(code_ != 0, "an empty Maybe is read");
    return static_cast<T>(code_ - 1);
  }
  friend constexpr bool operator==(Maybe, Maybe) = default;

 private:
  std::uint8_t code_ = 0;
};

// A list of fixed capacity. Each capacity is argued where it is declared, and only asserted.
template <class T, std::size_t Capacity>
#ifdef TABLERULES_CHECKED
using List = detail::CheckedList<T, Capacity>;
#else
using List = detail::UncheckedList<T, Capacity>;
#endif

}  // namespace tablerules
