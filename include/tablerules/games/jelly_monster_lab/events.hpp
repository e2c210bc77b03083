// Which events a step has, and in what order, depends only on what everyone sees.
#pragma once

#include "tablerules/core/one_of.hpp"
#include "tablerules/games/jelly_monster_lab/state.hpp"

namespace tablerules::jelly_monster_lab {

namespace events {
struct LabPlaced {
  Lab lab;
  Slot slot;
  static constexpr Form form{"lab-placed", "lab {lab} takes slot {slot} of the ring", "lab slot"};
};
struct PartDealt {
  Lab lab;
  Secret<Part> part;
  static constexpr Form form{"part-dealt", "lab {lab} is dealt {part}", "lab part"};
};
struct ExperimentDrawn {
  Player player;
  Secret<Experiment> experiment;
  static constexpr Form form{"experiment-drawn", "player {player} draws {experiment}",
                             "player experiment"};
};
struct LabEntered {
  Player player;
  Lab lab;
  static constexpr Form form{"lab-entered", "player {player} goes to lab {lab}", "player lab"};
};
struct CenterEntered {
  Player player;
  static constexpr Form form{"center-entered", "player {player} goes to the center", "player"};
};
struct LayDown {
  Player player;
  static constexpr Form form{"lay-down", "player {player}'s meeple lies down", "player"};
};
struct StoodUp {
  Player player;
  static constexpr Form form{"stood-up", "player {player}'s meeple stands up", "player"};
};
struct LabChecked {
  Player player;
  Player owner;
  Lab lab;
  static constexpr Form form{"lab-checked",
                             "player {player} checks player {owner}'s work in lab {lab}",
                             "player owner lab"};
};
struct ExperimentAchieved {
  Player player;
  Secret<Experiment> experiment;
  Lab lab;
  Secret<int> score;
  static constexpr Form form{"experiment-achieved",
                             "player {player} achieves {experiment} in lab {lab}, gaining {score}",
                             "player experiment lab score"};
};
struct TrailLaid {
  Player player;
  Lab lab;
  static constexpr Form form{"trail-laid", "player {player} lays a trail on lab {lab}",
                             "player lab"};
};
struct HandAdded {
  Player player;
  int cards;
  Lab lab;
  static constexpr Form form{"hand-added",
                             "player {player} adds a hand of {cards} card{cards:s} to lab {lab}",
                             "player cards lab"};
};
struct CardKept {
  Player player;
  Secret<Card> card;
  Lab lab;
  static constexpr Form form{"card-kept", "player {player} keeps {card} from lab {lab}",
                             "player card lab"};
};
struct CardsLeft {
  Player player;
  int cards;
  Lab lab;
  static constexpr Form form{"cards-left",
                             "player {player} is done, leaving {cards} card{cards:s} in lab {lab}",
                             "player cards lab"};
};
struct CardDropped {
  Player player;
  Secret<Card> card;
  Lab lab;
  static constexpr Form form{"card-dropped",
                             "player {player} is locked, and drops {card} in lab {lab}",
                             "player card lab"};
};
struct Passed {
  Player player;
  static constexpr Form form{"passed", "player {player} is locked with an empty hand, and passes",
                             "player"};
};
struct TargetReached {
  int target;
  static constexpr Form form{"target-reached",
                             "the target of {target} experiment{target:s} is met, so the game ends",
                             "target"};
};
struct OutOfTurns {
  int turns;
  static constexpr Form form{"out-of-turns", "the game ends at its limit of {turns} turn{turns:s}",
                             "turns"};
};
struct ScoreRevealed {
  Player player;
  int score;
  static constexpr Form form{"score-revealed", "player {player} has {score} point{score:s}",
                             "player score"};
};
// Each card that a lab holds once it is checked, before the visitor's hand joins them.
struct CardFound {
  Player player;
  Secret<Card> card;
  Lab lab;
  static constexpr Form form{"card-found", "player {player} finds {card} in lab {lab}",
                             "player card lab"};
  static constexpr bool tallied = false;
};
// Its trail is replaced, so the lab's cards leave its view.
struct LabForgotten {
  Player player;
  Lab lab;
  static constexpr Form form{"lab-forgotten",
                             "player {player} no longer knows what lab {lab} holds", "player lab"};
  static constexpr bool tallied = false;
};
}  // namespace events

using Event =
    OneOf<events::LabPlaced, events::PartDealt, events::ExperimentDrawn, events::LabEntered,
          events::CenterEntered, events::LayDown, events::StoodUp, events::LabChecked,
          events::ExperimentAchieved, events::TrailLaid, events::HandAdded, events::CardKept,
          events::CardsLeft, events::CardDropped, events::Passed, events::TargetReached,
          events::OutOfTurns, events::ScoreRevealed, events::CardFound, events::LabForgotten>;

}  // namespace tablerules::jelly_monster_lab
