// A move: one of a game's move structs, packed in four bytes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "tablerules/core/one_of.hpp"

namespace tablerules {

//  31      24 23      16 15       8 7        0
// [  third   |  second  |  first   |   kind   ]   each argument is from 0 to 255
//
// Action ids follow the order of the kinds, and within a kind the order of the arguments, the
// first being the most significant.
template <class PlayerKinds, class ChanceKinds>
class MoveOf {
 public:
  using All = decltype(PlayerKinds::then(ChanceKinds{}));
  static constexpr int player_kinds = PlayerKinds::size;
  static constexpr int max_arity = 3;
  static_assert(All::size <= 256, "a game has at most 256 kinds of move");

  // For `case Move::kind_of<Bid>:`.
  template <class Kind>
  static constexpr int kind_of = All::template index_of<Kind>;

  // As with an int, `Move{}` is zero and `Move move;` is unset, so that a list need not be cleared.
  MoveOf() = default;

  template <class Kind>
  requires All::template has<Kind> constexpr MoveOf(const Kind& move) : bytes_{kind_of<Kind>} {
    std::size_t index = 0;
    detail::for_each_field(move,
                           [&](auto field) { bytes_[++index] = static_cast<std::uint8_t>(field); });
  }

  static constexpr MoveOf from_bits(std::uint32_t bits) {
    MoveOf move{};
    for (std::size_t at = 0; at < 4; ++at)
      move.bytes_[at] = static_cast<std::uint8_t>(bits >> 8 * at);
    return move;
  }

  static constexpr MoveOf from_row(const Row& row) {
    const int arguments = row.arguments[0] | row.arguments[1] << 8 | row.arguments[2] << 16;
    return from_bits(static_cast<std::uint32_t>(row.kind) | static_cast<std::uint32_t>(arguments)
                                                                << 8);
  }

  constexpr Row row() const {
    Row row{static_cast<std::int16_t>(kind())};
    for (int index = 0; index < max_arity; ++index) {
      row.arguments[static_cast<std::size_t>(index)] = static_cast<std::int16_t>(argument(index));
    }
    return row;
  }

  constexpr std::uint32_t bits() const {
    return bytes_[0] | std::uint32_t{bytes_[1]} << 8 | std::uint32_t{bytes_[2]} << 16 |
           std::uint32_t{bytes_[3]} << 24;
  }
  constexpr int kind() const { return bytes_[0]; }
  constexpr int argument(int index) const { return bytes_[static_cast<std::size_t>(index) + 1]; }
  constexpr bool is_chance() const { return kind() >= player_kinds; }

  template <class Kind>
  constexpr bool is() const {
    return kind() == kind_of<Kind>;
  }

  // Needs is<Kind>().
  template <class Kind>
  constexpr Kind as() const {
    TABLERULES_ASSERT(is<Kind>(), "a move is read as another kind");
    Kind move{};
    int index = 0;
    detail::for_each_field(
        move, [&]<class Field>(Field& field) { field = static_cast<Field>(argument(index++)); });
    return move;
  }

  friend constexpr bool operator==(MoveOf a, MoveOf b) { return a.bits() == b.bits(); }

 private:
  // Bytes and not a word: where a move is picked and made in one function, the compiler then keeps
  // the arguments apart, and work on the first need not wait for the second.
  alignas(4) std::array<std::uint8_t, 4> bytes_;
};

}  // namespace tablerules
