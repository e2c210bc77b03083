// The refusals that every game has.
#pragma once

#include "tablerules/core/one_of.hpp"

namespace tablerules {
namespace refusals {

struct NoSuchMove {
  static constexpr Form form{"no-such-move", "this game has no such move"};
};
struct OtherGame {
  static constexpr Form form{"other-game", "the state belongs to a game with other options"};
};
struct GameOver {
  static constexpr Form form{"game-over", "the game is over"};
};
struct NoSuchSeat {
  static constexpr Form form{"no-such-seat", "only a seat at this table, or chance, can move"};
};
struct NotYourTurn {
  Player player;
  static constexpr Form form{"not-your-turn", "it is not player {player}'s turn", "player"};
};
struct ChanceToMove {
  static constexpr Form form{"chance-to-move", "this step is chance's, not a player's"};
};
struct PlayerToMove {
  static constexpr Form form{"player-to-move", "this step is a player's, not chance's"};
};
struct WrongStep {
  static constexpr Form form{"wrong-step", "this step calls for another kind of move"};
};

}  // namespace refusals

// A game's refusals: the common ones, and then its own.
template <class... Own>
using Refusals = OneOf<refusals::NoSuchMove, refusals::OtherGame, refusals::GameOver,
                       refusals::NoSuchSeat, refusals::NotYourTurn, refusals::ChanceToMove,
                       refusals::PlayerToMove, refusals::WrongStep, Own...>;

}  // namespace tablerules
