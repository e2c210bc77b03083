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
  game.for_each_move(state, seat, [&](typename Rules::Move move, int /*weight*/) {
    const auto next = game.apply_unchecked(state, seat, move);
    nodes += depth == 2 ? static_cast<std::uint64_t>(game.count_moves(next))
                        : count_sequences(game, next, depth - 1);
  });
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
