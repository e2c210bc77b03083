// The moves, with their notation.
#pragma once

#include "tablerules/core/move.hpp"
#include "tablerules/games/primordial_soup/meals.hpp"
#include "tablerules/games/primordial_soup/state.hpp"

namespace tablerules::primordial_soup {

namespace moves {
struct Start {
  Rung space;
  static constexpr Form form{"start", "start {space}", "space"};
};
struct Place {
  Amoeba amoeba;
  Space space;
  static constexpr Form form{"place", "place {amoeba} {space}", "amoeba space"};
};
struct Drift {
  static constexpr Form form{"drift", "drift"};
};
struct Move {
  static constexpr Form form{"move", "move"};
};
struct Stay {
  static constexpr Form form{"stay", "stay"};
};
struct Go {
  Direction direction;
  static constexpr Form form{"go", "go {direction}", "direction"};
};
struct Carry {
  Player colour;
  static constexpr Form form{"carry", "carry {colour}", "colour"};
};
struct Follow {
  static constexpr Form form{"follow", "follow"};
};
struct Eat {
  Meal meal;
  static constexpr Form form{"eat", "eat {meal}", "meal"};
};
struct EatFrom {
  Meal meal;
  Player host;
  static constexpr Form form{"eat-from", "eat {meal} from {host}", "meal host"};
};
struct Starve {
  static constexpr Form form{"starve", "starve"};
};
struct Attack {
  Player player;
  Amoeba amoeba;
  static constexpr Form form{"attack", "attack {player} {amoeba}", "player amoeba"};
};
struct Defend {
  static constexpr Form form{"defend", "defend"};
};
struct Escape {
  static constexpr Form form{"escape", "escape"};
};
struct Again {
  static constexpr Form form{"again", "again"};
};
struct Pay {
  static constexpr Form form{"pay", "pay"};
};
struct Lose {
  Gene gene;
  static constexpr Form form{"lose", "lose {gene}", "gene"};
};
struct Buy {
  Gene gene;
  static constexpr Form form{"buy", "buy {gene}", "gene"};
};
struct Upgrade {
  Gene gene;
  static constexpr Form form{"upgrade", "upgrade {gene}", "gene"};
};
struct Pass {
  static constexpr Form form{"pass", "pass"};
};

struct Environment {
  Card card;
  static constexpr Form form{"environment", "environment {card}", "card"};
};
struct First {
  Player player;
  static constexpr Form form{"first", "first {player}", "player"};
};
struct Roll {
  Die face;
  static constexpr Form form{"roll", "roll {face}", "face"};
};
}  // namespace moves

using Move = MoveOf<Kinds<moves::Start, moves::Place, moves::Drift, moves::Move, moves::Stay,
                          moves::Go, moves::Carry, moves::Follow, moves::Eat, moves::EatFrom,
                          moves::Starve, moves::Attack, moves::Defend, moves::Escape, moves::Again,
                          moves::Pay, moves::Lose, moves::Buy, moves::Upgrade, moves::Pass>,
                    Kinds<moves::Environment, moves::First, moves::Roll>>;

}  // namespace tablerules::primordial_soup
