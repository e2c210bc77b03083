// Writing out a menu, as moves or as action ids: `convert` turns a move into the one that is
// wanted.
//
// A wide menu may write itself in blocks of a fixed length, which compile to vector stores, with
//   template <class T> T* spill(T* out, auto convert) const;
// That gives the end of its moves. It may write past them, but not past Rules::max_moves.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

#include "tablerules/core/form.hpp"

namespace tablerules::detail {

template <class Menu>
concept Spills = requires(const Menu& menu, int* out, int (*convert)(int)) {
  menu.spill(out, convert);
};

// Gives the end of the moves.
template <class Menu, class T>
inline T* write_moves(const Menu& menu, T* out, auto convert) {
  if constexpr (Spills<Menu>) {
    return menu.spill(out, convert);
  } else {
    menu.for_each([&](auto move, int /*weight*/) { *out++ = convert(move); });
    return out;
  }
}

// Writes `move`, whose last argument is 0, once with each of the values in that place. Ids run
// through the last argument, and a move keeps it in a byte, so either way this is one addition.
template <class T, class Kind, std::size_t Size>
inline void write_block(T* out, auto convert, Kind move,
                        std::span<const std::uint32_t, Size> values) {
  using Words = std::array<std::uint32_t, 4>;
  static_assert(sizeof(T) == sizeof(std::uint32_t) && Size % Words{}.size() == 0);
  constexpr int byte = std::endian::native == std::endian::little ? arity<Kind> : 3 - arity<Kind>;
  constexpr int shift = std::is_integral_v<T> ? 0 : 8 * byte;

  const T converted = convert(move);
  std::uint32_t base = 0;
  std::memcpy(&base, &converted, sizeof(base));
  for (std::size_t at = 0; at < Size; at += Words{}.size()) {
    Words words{};
    for (std::size_t lane = 0; lane < words.size(); ++lane) {
      words[lane] = base + (values[at + lane] << shift);
    }
    std::memcpy(static_cast<void*>(out + at), &words, sizeof(words));
  }
}

}  // namespace tablerules::detail
