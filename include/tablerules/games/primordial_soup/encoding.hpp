// Primordial Soup for a network. A meal's colours are seats, so it too is named from one side.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "tablerules/games/primordial_soup/game.hpp"
#include "tablerules/play/encoding.hpp"

namespace tablerules::primordial_soup::detail {

inline Meal meal_from(Player side, Meal meal, int players) {
  std::string colours(meal_names[static_cast<std::size_t>(meal)]);
  for (char& colour : colours) {
    colour = static_cast<char>('0' + (colour - '0' + players - to_int(side)) % players);
  }
  std::sort(colours.begin(), colours.end());
  return static_cast<Meal>(std::find(meal_names.begin(), meal_names.end(), colours) -
                           meal_names.begin());
}

struct Encoding {
  static Move relative(const Rules& rules, Player side, Move move) {
    const int players = rules.options.players;
    if (move.is<moves::Eat>())
      return moves::Eat{meal_from(side, move.as<moves::Eat>().meal, players)};
    if (!move.is<moves::EatFrom>()) return move;
    const auto [meal, host] = move.as<moves::EatFrom>();
    return moves::EatFrom{meal_from(side, meal, players), host};
  }
};

}  // namespace tablerules::primordial_soup::detail

template <>
struct tablerules::OwnEncoding<tablerules::primordial_soup::detail::Rules>
    : tablerules::primordial_soup::detail::Encoding {};
