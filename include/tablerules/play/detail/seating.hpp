// Who sits where, and whose luck is whose, in game number i of a run. Simulations and batches
// share this, so that one number is one game in both.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tablerules/core/random.hpp"

namespace tablerules::detail {

// The place in a plan's list of whoever has the seat. Rotating moves everyone i seats clockwise.
constexpr std::size_t place_of(Player seat, int players, std::uint64_t number, bool rotate) {
  const int turn = rotate ? static_cast<int>(number % static_cast<std::uint64_t>(players)) : 0;
  return static_cast<std::size_t>((to_int(seat) + players - turn) % players);
}

// A random stream for chance and one for each seat, so that no mover's draws shift another's.
struct Streams {
  Rng chance{};
  PerPlayer<Rng> seats{};

  void seed(std::uint64_t of_run, std::uint64_t number, int players) {
    chance = Rng::stream(of_run, number, Player::chance);
    for (const Player seat : all_seats(players)) seats[seat] = Rng::stream(of_run, number, seat);
  }

  Rng& operator[](Player mover) { return mover == Player::chance ? chance : seats[mover]; }
};

}  // namespace tablerules::detail
