// The moves with their notation, the reasons to refuse them, and the prompts that ask for them.
#pragma once

#include "tablerules/core/move.hpp"
#include "tablerules/core/refusals.hpp"
#include "tablerules/games/blob_ball/state.hpp"

namespace tablerules::blob_ball {

namespace moves {
struct Move {
  Character character;
  Space space;
  static constexpr Form form{"move", "move {character} {space}", "character space"};
};
struct Lift {
  static constexpr Form form{"lift", "lift"};
};
struct Carry {
  Space space;
  static constexpr Form form{"carry", "carry {space}", "space"};
};
struct CarryGoal {
  static constexpr Form form{"carry-goal", "carry goal"};
};
struct End {
  static constexpr Form form{"end", "end"};
};
struct Card {
  blob_ball::Card card;
  static constexpr Form form{"card", "card {card}", "card"};
};
struct Direction {
  blob_ball::Direction direction;
  static constexpr Form form{"direction", "direction {direction}", "direction"};
};
struct Distance {
  blob_ball::Distance distance;
  static constexpr Form form{"distance", "distance {distance}", "distance"};
};
}  // namespace moves

using Move = MoveOf<Kinds<moves::Move, moves::Lift, moves::Carry, moves::CarryGoal, moves::End>,
                    Kinds<moves::Card, moves::Direction, moves::Distance>>;

namespace refusals {
struct AlreadyMoved {
  Character character;
  static constexpr Form form{"already-moved", "{character} has already moved this turn",
                             "character"};
};
struct AlreadyThere {
  Character character;
  Space space;
  static constexpr Form form{"already-there", "{character} is already on {space}",
                             "character space"};
};
struct TooFar {
  Rank rank;
  int speed;
  Space space;
  int distance;
  static constexpr Form form{"too-far",
                             "a {rank} moves {speed} space{speed:s}; {space} is {distance} away",
                             "rank speed space distance"};
};
struct AlreadyHolding {
  static constexpr Form form{"already-holding", "you already hold the blob"};
};
struct TooFewToLift {
  int count;
  static constexpr Form form{"too-few-to-lift",
                             "a lift needs three characters on the blob; you have {count:words}",
                             "count"};
};
struct NotHolding {
  static constexpr Form form{"not-holding", "you must lift the blob before you can carry it"};
};
struct AlreadyCarried {
  static constexpr Form form{"already-carried", "you have already carried the blob this turn"};
};
struct BlobAlreadyThere {
  Space space;
  static constexpr Form form{"blob-already-there", "the blob is already on {space}", "space"};
};
struct TooFarToCarry {
  int speed;
  Space space;
  int distance;
  static constexpr Form form{
      "too-far-to-carry",
      "your slowest carrier moves {speed} space{speed:s}; {space} is {distance} away",
      "speed space distance"};
};
struct GoalTooFar {
  int speed;
  int rows;
  static constexpr Form form{
      "goal-too-far",
      "your slowest carrier moves {speed} space{speed:s}; the goal is {rows} rows away",
      "speed rows"};
};
struct CardGone {
  Side side;
  Card card;
  static constexpr Form form{"card-gone", "the {side} deck has no {card} left", "side card"};
};
}  // namespace refusals

using Refusal = Refusals<refusals::AlreadyMoved, refusals::AlreadyThere, refusals::TooFar,
                         refusals::AlreadyHolding, refusals::TooFewToLift, refusals::NotHolding,
                         refusals::AlreadyCarried, refusals::BlobAlreadyThere,
                         refusals::TooFarToCarry, refusals::GoalTooFar, refusals::CardGone>;

namespace prompts {
struct Over {
  static constexpr Form form{"over", "the game is over"};
};
struct Action {
  int left;
  static constexpr Form form{"action", "take an action ({left} left)", "left"};
};
struct Card {
  Side side;
  static constexpr Form form{"card", "draw a card from the {side} deck", "side"};
};
struct Direction {
  static constexpr Form form{"direction", "draw the direction of the bounce"};
};
struct Distance {
  blob_ball::Direction direction;
  static constexpr Form form{"distance", "draw the distance of the bounce toward {direction}",
                             "direction"};
};
}  // namespace prompts

using Prompt =
    OneOf<prompts::Over, prompts::Action, prompts::Card, prompts::Direction, prompts::Distance>;

}  // namespace tablerules::blob_ball
