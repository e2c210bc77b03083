#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "tablerules/core/values.hpp"

namespace tablerules::turn_the_tide {

enum class Edition : std::uint8_t { basic, published };

namespace detail {
inline constexpr std::array<std::string_view, 2> edition_names{"basic", "published"};
}  // namespace detail

struct Options {
  int players = 4;
  Edition edition = Edition::basic;
  bool chain = false;
  int rounds = 0;

  void describe(auto& option) {
    option("players", players, Range{3, 5}, "seats at the table");
    option("edition", edition, named(detail::edition_names),
           "the short rules that players pass on, or the Gamewright rulebook of 2004");
    option("chain", chain, "when a player goes out, the highest water left loses a buoy too");
    option.added(
        "rounds", rounds, Range{0, 5},
        "a house rule: the game ends after this many rounds, or 0 for one for each player");
  }
};

}  // namespace tablerules::turn_the_tide
