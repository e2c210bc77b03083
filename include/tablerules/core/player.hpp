// Seats, and the few parties that are not seats.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tablerules/core/map.hpp"
#include "tablerules/core/set.hpp"

namespace tablerules {

// Player{0}, Player{1}, ... are the seats, clockwise.
enum class Player : std::int8_t {
  chance = -1,     // as a mover: a card is drawn or a die rolled
  over = -2,       // as a mover: nobody, for the game has ended
  spectator = -3,  // as a viewer: sees only what every player sees
  referee = -4,    // as a viewer of events: sees every secret
};

// As a seat in the run-time library: the lowest waiting seat, or chance at its steps.
inline constexpr Player whoever{-5};

inline constexpr int max_players = 8;

using PlayerSet = Set<Player, std::uint8_t>;

template <class T, std::size_t Seats = max_players>
using PerPlayer = Map<Player, T, Seats>;

constexpr bool is_seat(Player player) { return to_int(player) >= 0; }

constexpr PlayerSet all_seats(int players) { return PlayerSet::of({0, players - 1}); }

constexpr Player left_of(Player player, int players) {
  return static_cast<Player>(to_int(player) + 1 == players ? 0 : to_int(player) + 1);
}

constexpr Player right_of(Player player, int players) {
  return static_cast<Player>((player == Player{0} ? players : to_int(player)) - 1);
}

}  // namespace tablerules
