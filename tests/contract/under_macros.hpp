// What an engine's user writes. macros_test.py includes it after the macros and every header.
#pragma once
inline bool is_legal(const tablerules::Goofspiel& game, const tablerules::AnyState& any) {
  tablerules::Rng rng;
  const auto state = game.start();
  const auto move = *game.random_move(state, rng);
  return !(game.check)(state, move) && !(any.check)(game.id(move));
}
#ifndef check
#error the engine has lost its macro
#endif
