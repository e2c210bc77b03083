// Turning a menu into a mask.
#pragma once

#include <cstdint>
#include <type_traits>

#include "tablerules/core/game.hpp"

namespace tablerules::detail {

// Calls use(part) for each of the menus that were joined, or else for the one.
template <class Menu, class Use>
void for_each_part(const Menu& menu, Use&& use) {
  use(menu);
}

template <class First, class Second, class Use>
void for_each_part(const Join<First, Second>& menu, Use&& use) {
  for_each_part(menu.first, use);
  for_each_part(menu.second, use);
}

// Writes a 1 for each move's id, in rising order. A wide menu may do that itself, with
// mark(zeros, id_of).
template <class G, class Menu>
void mark_ids(const G& game, const Menu& menu, std::uint8_t* zeros) {
  const auto id_of = [&](typename G::Move move) { return game.id_unchecked(move); };
  for_each_part(menu, [&](const auto& part) {
    if constexpr (requires { part.mark(zeros, id_of); }) {
      part.mark(zeros, id_of);
    } else {
      part.for_each([&](auto move, int /*weight*/) { zeros[id_of(move)] = 1; });
    }
  });
}

template <class Values, class Kind>
concept SetOfMoves = requires(Values values) {
  values.bits();
  requires std::is_enum_v<typename Values::element_type>;
  requires(arity<Kind> == 1);
};

// Where a move is one value from a Set, the mask is that Set's bits.
template <class G, class Kind, SetOfMoves<Kind> Values>
requires(!G::skips_ids) void mark_ids(const G& game, const Each<Values, Make<Kind>>& menu,
                                      std::uint8_t* zeros) {
  using Value = typename Values::element_type;
  const Range values = values_of<Value>(game.rules());
  write_bits(std::uint64_t{menu.values.bits()} >> values.min, values.size(),
             zeros + game.id_unchecked(Kind{static_cast<Value>(values.min)}));
}

}  // namespace tablerules::detail
