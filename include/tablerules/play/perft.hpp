#pragma once

#include <cstdint>

#include "tablerules/core/game.hpp"

namespace tablerules {
namespace detail {

template <class Rules>
std::uint64_t count_sequences(const Game<Rules>& game, const typename Game<Rules>::State& state,
                              int depth) {
  if (depth <= 0) return 1;
  if (depth == 1) return static_cast<std::uint64_t>(game.count_moves(state));
  std::uint64_t nodes = 0;
  const Player seat = game.to_move(state);
  const auto count = [&](const auto& next) {
    nodes += depth == 2 ? static_cast<std::uint64_t>(game.count_moves(next))
                        : count_sequences(game, next, depth - 1);
  };
  if constexpr (requires { typename Rules::Unlimited; }) {
    auto next = state;  // of which the rest stays as it is
    game.for_each_move(state, seat, [&](typename Rules::Move move, int /*weight*/) {
      static_cast<typename Rules::Unlimited&>(Unseal::contents(next)) = *state;
      game.advance_unchecked(next, seat, move);
      count(next);
    });
  } else {
    game.for_each_move(state, seat, [&](typename Rules::Move move, int /*weight*/) {
      count(game.apply_unchecked(state, seat, move));
    });
  }
  return nodes;
}

}  // namespace detail

// The number of sequences of exactly `depth` steps. A chance move counts once, whatever its
// weight, and the last step is counted without being applied. An ending that is only a limit on the
// game's length is played through.
template <class Rules>
std::uint64_t perft(const Game<Rules>& game, const typename Game<Rules>::State& state, int depth) {
  return detail::count_sequences(game, game.without_limits(state), depth);
}

}  // namespace tablerules
