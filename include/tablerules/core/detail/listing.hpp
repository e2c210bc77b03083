// Writing out a menu, as moves or as action ids: `convert` turns a move into the one that is
// wanted.
//
// A wide menu may write itself in blocks of a fixed length, which compile to vector stores, with
//   template <class T> T* spill(T* out, auto convert) const;
// That gives the end of its moves. It may write past them, but not past Rules::max_moves.
#pragma once

#include "tablerules/core/assert.hpp"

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
    const T* const end = is_checked ? out + menu.size() : nullptr;
    menu.for_each([&](auto move, int /*weight*/) {
      TABLERULES_ASSERT(out != end, "a menu lists more moves than its size");
      *out++ = convert(move);
    });
    TABLERULES_ASSERT(out == end, "a menu lists fewer moves than its size");
    return out;
  }
}

}  // namespace tablerules::detail
