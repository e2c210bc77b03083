// What each step asks for, in the order of Step.
#pragma once

#include "tablerules/core/one_of.hpp"
#include "tablerules/games/primordial_soup/state.hpp"

namespace tablerules::primordial_soup {

namespace prompts {
struct Over {
  static constexpr Form form{"over", "the game is over"};
};
struct Environment {
  static constexpr Form form{"environment", "turn up an environment card"};
};
struct First {
  static constexpr Form form{"first", "roll for who chooses first"};
};
struct Start {
  static constexpr Form form{"start", "choose a starting space on the ladder"};
};
struct Place {
  static constexpr Form form{"place", "place an amoeba on an empty space"};
};
struct Open {
  Amoeba amoeba;
  Space space;
  static constexpr Form form{"open", "let amoeba {amoeba} on {space} drift, or move it",
                             "amoeba space"};
};
struct Feed {
  Amoeba amoeba;
  Space space;
  static constexpr Form form{"feed", "feed amoeba {amoeba} on {space}", "amoeba space"};
};
struct Defect {
  int excess;
  static constexpr Form form{"defect", "pay off a gene defect of {excess}", "excess"};
};
struct Buy {
  int bp;
  static constexpr Form form{"buy", "buy genes with your {bp} BP", "bp"};
};
struct Divide {
  int cost;
  static constexpr Form form{"divide", "place a new amoeba for {cost} BP", "cost"};
};
struct Strike {
  static constexpr Form form{"strike", "attack with aggression, or pass"};
};
struct React {
  Amoeba amoeba;
  Player attacker;
  static constexpr Form form{"react", "answer the attack on amoeba {amoeba} by player {attacker}",
                             "amoeba attacker"};
};
struct Duel {
  Player player;
  Amoeba amoeba;
  static constexpr Form form{"duel", "roll for player {player}'s amoeba {amoeba} in a duel",
                             "player amoeba"};
};
struct SecondAttempt {
  Player player;
  Amoeba amoeba;
  static constexpr Form form{
      "second-attempt", "attack player {player}'s amoeba {amoeba} again, or pass", "player amoeba"};
};
struct Roll {
  Player player;
  Amoeba amoeba;
  static constexpr Form form{"roll", "roll for where player {player}'s amoeba {amoeba} may go",
                             "player amoeba"};
};
struct Go {
  Amoeba amoeba;
  Space space;
  static constexpr Form form{"go", "choose where amoeba {amoeba} goes from {space}",
                             "amoeba space"};
};
struct SecondLeg {
  Amoeba amoeba;
  Space space;
  static constexpr Form form{"second-leg", "move amoeba {amoeba} again from {space}, or pass",
                             "amoeba space"};
};
struct Carry {
  int left;
  Space from;
  Space to;
  static constexpr Form form{"carry", "carry up to {left} cube{left:s} from {from} to {to}",
                             "left from to"};
};
struct Follow {
  Amoeba amoeba;
  Space to;
  static constexpr Form form{"follow", "let amoeba {amoeba} follow to {to}, or pass", "amoeba to"};
};
}  // namespace prompts

using Prompt =
    OneOf<prompts::Over, prompts::Environment, prompts::First, prompts::Start, prompts::Place,
          prompts::Open, prompts::Feed, prompts::Defect, prompts::Buy, prompts::Divide,
          prompts::Strike, prompts::React, prompts::Duel, prompts::SecondAttempt, prompts::Roll,
          prompts::Go, prompts::SecondLeg, prompts::Carry, prompts::Follow>;

}  // namespace tablerules::primordial_soup
