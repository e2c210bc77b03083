#pragma once

#include <algorithm>

#include "tablerules/core/player.hpp"

namespace tablerules {

// Finds the two highest of the players' numbers. It never branches, for in random play a
// comparison of two cards cannot be predicted.
class Contest {
 public:
  // `number` is 0 or more.
  constexpr void enter(Player player, int number) {
    const int entry = number * max_players + to_int(player);
    second_ = (std::max)(second_, (std::min)(first_, entry));
    first_ = (std::max)(first_, entry);
  }

  // These need two entries. Of equal numbers, the later seat's leads.
  constexpr Player leader() const { return static_cast<Player>(first_ & (max_players - 1)); }
  constexpr Player runner_up() const { return static_cast<Player>(second_ & (max_players - 1)); }
  constexpr bool tied() const { return (first_ ^ second_) < max_players; }

  friend constexpr bool operator==(Contest, Contest) = default;

 private:
  int first_ = 0;
  int second_ = 0;
};

}  // namespace tablerules
