// Random play: the loop that searches and simulations spend their time in.
#pragma once

#include <type_traits>

#include "tablerules/core/detail/speed.hpp"
#include "tablerules/core/game.hpp"

namespace tablerules {
namespace detail {

// `seat` must be able to move. The move is made inside the game's own choice of menu, where the
// compiler knows its kind.
template <class Rules, class Engine>
TABLERULES_PRIVATE inline void random_step(const Rules& rules, typename Rules::Position& position,
                                           Player seat, Engine& engine) {
  offer_menu(rules, position, seat, [&](const auto& menu) {
    NoEvents sink;
    take_step(rules, position, seat, pick<typename Rules::Move>(menu, engine), sink);
  });
}

}  // namespace detail

// With the rules laid out flat, g++ would warn of what never happens, such as chance making a
// player's move with its -1 for an index.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#endif

// Plays `state` to its end with random moves, and gives the number of steps.
template <class Rules, class Engine>
TABLERULES_FLATTEN int advance_to_end(const Game<Rules>& game, typename Game<Rules>::State& state,
                                      Engine& engine) {
  const Rules& rules = game.rules();
  // Locals, so that the compiler may keep them in registers.
  auto position = *state;
  std::conditional_t<std::is_same_v<Engine, Rng>, Rng, Engine&> source = engine;
  int steps = 0;
  if constexpr (requires { waiting(rules, position); }) {
    // Bids get a loop of their own, so that the compiler always knows what sort of mover it has.
    for (;; ++steps) {
      for (PlayerSet seats; !(seats = waiting(rules, position)).empty(); ++steps) {
        detail::random_step(rules, position, seats.lowest(), source);
      }
      if (mover(rules, position) == Player::over) break;
      detail::random_step(rules, position, Player::chance, source);
    }
  } else {
    for (Player seat; (seat = mover(rules, position)) != Player::over; ++steps) {
      detail::random_step(rules, position, seat, source);
    }
  }
  detail::Unseal::contents(state) = position;
  if constexpr (std::is_same_v<Engine, Rng>) engine = source;
  return steps;
}

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

// The end of a random game from `state`.
template <class Rules, class Engine>
typename Game<Rules>::State play_out(const Game<Rules>& game, typename Game<Rules>::State state,
                                     Engine& engine) {
  advance_to_end(game, state, engine);
  return state;
}

// Draws chance's moves until a player must decide or the game ends, and gives their number.
template <class Rules, class Engine>
int advance_to_decision(const Game<Rules>& game, typename Game<Rules>::State& state,
                        Engine& engine) {
  int steps = 0;
  for (; game.to_move(state) == Player::chance; ++steps) {
    detail::random_step(game.rules(), detail::Unseal::contents(state), Player::chance, engine);
  }
  return steps;
}

}  // namespace tablerules
