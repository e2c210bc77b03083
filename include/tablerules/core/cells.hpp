// States and views as flat arrays of 16-bit cells. A game declares each struct's fields once:
//
//   void describe(const Rules& rules, Position& p, auto& field) {
//     field("hands", p.hands);
//     field("scores", p.scores, Range{0, 91});
//   }
//
// and a field's type says how it is laid out:
//
//   bool, an enum, a number   one cell; a number needs its Range
//   Maybe<T>                  one cell, -1 for none
//   a Set, or any bag         a count for each value of its element_type, through count(value) and
//                             insert(value); a Range bounds the counts, which are else 0 or 1
//   Map, Lanes                the cells of each key's value; a Range applies to those values
//   PileOf                    a cell for each place, from the bottom; -1 above the top
//   any other struct          the fields that its own `describe` declares
//
// Observations are these cells, and snapshots are these cells under the names of shape.hpp.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "tablerules/core/domain.hpp"

namespace tablerules {

using Cell = std::int16_t;

// In `describe`, for a field that snapshots and views need and a learner does not, such as the
// history behind a rule of repetition. Observations and features leave it out.
template <class Field, class T>
void unobserved(Field& field, const char* name, T& value, Range bounds = {0, 1}) {
  if constexpr (requires { field.unobserved(name, value, bounds); }) {
    field.unobserved(name, value, bounds);
  } else {
    field(name, value, bounds);
  }
}

namespace detail {

template <class T>
concept IsScalar = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T>
concept IsMaybe = requires {
  typename T::maybe_type;
};
template <class T>
concept IsBag = requires {
  typename T::element_type;
};
template <class T>
concept IsMap = requires {
  typename T::key_type;
};

template <class T>
inline constexpr auto bits_of_byte = [] {
  std::array<std::array<T, 8>, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    for (std::size_t bit = 0; bit < 8; ++bit) table[byte][bit] = static_cast<T>(byte >> bit & 1);
  }
  return table;
}();

// A 0 or a 1 for each of the lowest `count` bits. Gives their end.
template <class T>
inline T* write_bits(std::uint64_t bits, int count, T* out) {
  if (count < 8) {
    for (int bit = 0; bit < count; ++bit) out[bit] = static_cast<T>(to_int(bits >> bit & 1));
    return out + count;
  }
  const auto write_eight = [&](int first) {
    std::memcpy(out + first, &bits_of_byte<T>[bits >> first & 0xff], 8 * sizeof(T));
  };
  for (int first = 0; first < count - 8; first += 8) write_eight(first);
  write_eight(count - 8);  // it may overlap the eight before
  return out + count;
}

template <class Rules>
class CellWriter {
 public:
  // Seats are renumbered so that `origin` is seat 0.
  CellWriter(const Rules& rules, Cell* out, int origin = 0)
      : rules_(rules), out_(out), origin_(origin) {}

  template <class T>
  void operator()(const char* /*name*/, const T& field, Range /*bounds*/ = {}) {
    write(field);
  }

  void unobserved(const char* /*name*/, const auto& field, Range /*bounds*/) {
    if (!observing_) write(field);
  }

  // As `write`, without the fields that are unobserved.
  void observe(const auto& fields) {
    observing_ = true;
    write(fields);
  }

  template <class T>
  void write(const T& field) {
    if constexpr (std::is_same_v<T, Player>) {
      const int seat = to_int(field) - origin_;
      *out_++ = static_cast<Cell>(seat < 0 ? seat + rules_.options.players : seat);
    } else if constexpr (IsScalar<T>) {
      *out_++ = static_cast<Cell>(to_int(field));
    } else if constexpr (IsMaybe<T>) {
      field ? write(*field) : write(-1);
    } else if constexpr (IsBag<T>) {
      write_counts(field);
    } else if constexpr (IsMap<T>) {
      for_each_key<typename T::key_type>([&](auto key) { write(field[key]); });
    } else {
      // One `describe` serves for reading and writing; this visitor changes nothing.
      describe(rules_, const_cast<T&>(field), *this);
    }
  }

 private:
  // These are most of an observation's cells, so the usual sorts of bag take a short cut.
  template <class Bag>
  void write_counts(const Bag& bag) {
    using Element = typename Bag::element_type;
    constexpr bool in_order = !std::is_same_v<Element, Player>;
    const Range values = values_of<Element>(rules_);
    if constexpr (in_order && requires { bag.bits(); }) {
      out_ = write_bits(std::uint64_t{bag.bits()} >> values.min, values.size(), out_);
    } else if constexpr (in_order && requires { bag.distinct(); }) {
      std::fill_n(out_, values.size(), Cell{0});
      for (const Element value : bag.distinct()) {
        if (!values.contains(to_int(value))) continue;  // only in a position yet to be checked
        out_[to_int(value) - values.min] = static_cast<Cell>(bag.count(value));
      }
      out_ += values.size();
    } else {
      for_each_key<Element>([&](Element value) { write(bag.count(value)); });
    }
  }

  template <class Key, class Use>
  void for_each_key(Use use) {
    const Range keys = values_of<Key>(rules_);
    const int first = std::is_same_v<Key, Player> ? origin_ : keys.min;
    for (int key = first; key <= keys.max; ++key) use(static_cast<Key>(key));
    for (int key = keys.min; key < first; ++key) use(static_cast<Key>(key));
  }

  const Rules& rules_;
  Cell* out_;
  int origin_;
  bool observing_ = false;
};

// Fills a blank value from cells that are within their bounds.
template <class Rules>
class CellReader {
 public:
  CellReader(const Rules& rules, const Cell* in) : rules_(rules), in_(in) {}

  // Whether a bag had no room for the copies of some value.
  bool overfull() const { return overfull_; }

  template <class T>
  void operator()(const char* /*name*/, T& field, Range /*bounds*/ = {}) {
    read(field);
  }

  template <class T>
  void read(T& field) {
    if constexpr (IsScalar<T>) {
      field = static_cast<T>(*in_++);
    } else if constexpr (IsMaybe<T>) {
      using Value = typename T::maybe_type;
      // A cell's bounds run up from -1, so they may have a gap below the least value.
      const int cell = *in_++;
      if (cell >= (std::max)(values_of<Value>(rules_).min, 0)) field = static_cast<Value>(cell);
    } else if constexpr (IsBag<T>) {
      using Element = typename T::element_type;
      const Range values = values_of<Element>(rules_);
      for (int value = values.min; value <= values.max; ++value) {
        int copies = *in_++;
        if constexpr (requires { T::most_copies(Element{}); }) {
          if (copies > T::most_copies(static_cast<Element>(value))) overfull_ = true;
        }
        for (; copies > 0 && !overfull_; --copies) field.insert(static_cast<Element>(value));
      }
    } else if constexpr (IsMap<T>) {
      using Key = typename T::key_type;
      const Range keys = values_of<Key>(rules_);
      for (int key = keys.min; key <= keys.max; ++key) {
        auto value = field[static_cast<Key>(key)];
        read(value);
        field.set(static_cast<Key>(key), value);
      }
    } else {
      describe(rules_, field, *this);
    }
  }

 private:
  const Rules& rules_;
  const Cell* in_;
  bool overfull_ = false;
};

}  // namespace detail
}  // namespace tablerules
