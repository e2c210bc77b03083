#pragma once

#include <cstdint>

#include "tablerules/core/detail/speed.hpp"
#include "tablerules/core/game.hpp"

namespace tablerules {
namespace detail {

// `state` is left as it was. A position that is mostly history may name the base class that holds
// the rest as Rules::Unlimited: with its limits lifted, a move is undone by restoring only that.
template <class Rules>
TABLERULES_PRIVATE std::uint64_t count_sequences(const Game<Rules>& game,
                                                 typename Game<Rules>::State& state, int depth) {
  if (depth <= 0) return 1;
  if (depth == 1) return static_cast<std::uint64_t>(game.count_moves(state));
  std::uint64_t nodes = 0;
  const Player seat = game.to_move(state);
  const auto count = [&](auto&& next) {
    nodes += depth == 2 ? static_cast<std::uint64_t>(game.count_moves(next))
                        : count_sequences(game, next, depth - 1);
  };
  if constexpr (requires { typename Rules::Unlimited; }) {
    const typename Rules::Unlimited before = *state;
    game.for_each_move(state, seat, [&](typename Rules::Move move, int /*weight*/) {
      game.advance_unchecked(state, seat, move);
      count(state);
      static_cast<typename Rules::Unlimited&>(Unseal::contents(state)) = before;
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
  auto start = game.without_limits(state);
  return detail::count_sequences(game, start, depth);
}

}  // namespace tablerules
