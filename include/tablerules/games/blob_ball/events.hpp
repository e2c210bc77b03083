#pragma once

#include "tablerules/core/one_of.hpp"
#include "tablerules/games/blob_ball/state.hpp"

namespace tablerules::blob_ball {

namespace events {
struct TurnBegan {
  int turn;
  Player player;
  static constexpr Form form{"turn-began", "turn {turn} is player {player}'s", "turn player"};
};
struct Moved {
  Player player;
  Character character;
  Space from;
  Space to;
  static constexpr Form form{"moved", "player {player} moves {character} from {from} to {to}",
                             "player character from to"};
};
struct Carried {
  Player player;
  Space from;
  Space to;
  static constexpr Form form{"carried", "player {player} carries the blob from {from} to {to}",
                             "player from to"};
};
struct WentAlong {
  Player player;
  Character character;
  Space to;
  static constexpr Form form{"went-along", "player {player}'s {character} goes along to {to}",
                             "player character to"};
};
struct CarriedOut {
  Player player;
  Space from;
  static constexpr Form form{
      "carried-out", "player {player} carries the blob from {from} over the line", "player from"};
};
struct Passed {
  Player player;
  static constexpr Form form{"passed", "player {player} takes no more actions", "player"};
};
struct LiftTried {
  Player player;
  static constexpr Form form{"lift-tried", "player {player} tries to lift the blob", "player"};
};
struct FreeWar {
  Player player;
  static constexpr Form form{"free-war", "player {player} closes the turn with a free war",
                             "player"};
};
struct CardDrawn {
  Side side;
  Card card;
  int total;
  static constexpr Form form{"card-drawn", "{side} draws {card}, for a total of {total}",
                             "side card total"};
};
struct DeckRestored {
  Side side;
  static constexpr Form form{"deck-restored", "the {side} deck is whole again", "side"};
};
struct WarTied {
  int total;
  static constexpr Form form{"war-tied", "the sides that tie at {total} draw again", "total"};
};
struct WarWon {
  Side side;
  static constexpr Form form{"war-won", "{side} wins the war", "side"};
};
struct Lifted {
  Player player;
  static constexpr Form form{"lifted", "player {player} holds the blob", "player"};
};
struct Dropped {
  Player player;
  static constexpr Form form{"dropped", "player {player} no longer holds the blob", "player"};
};
struct Slipped {
  Direction direction;
  static constexpr Form form{"slipped", "the blob slips toward {direction}", "direction"};
};
struct Bounced {
  Distance distance;
  Space from;
  Space to;
  static constexpr Form form{"bounced", "the blob bounces {distance} from {from} to {to}",
                             "distance from to"};
};
struct BouncedOut {
  Distance distance;
  Space from;
  static constexpr Form form{"bounced-out", "the blob bounces {distance} from {from} over the line",
                             "distance from"};
};
struct Scored {
  Player player;
  static constexpr Form form{"scored", "player {player} scores", "player"};
};
struct TimeUp {
  int turns;
  static constexpr Form form{"time-up", "nobody has scored in {turns} turn{turns:s}", "turns"};
};
// Who a war's lifter and defender are, since its other events name only the sides.
struct SideTaken {
  Player player;
  Side side;
  int bonus;
  static constexpr Form form{"side-taken", "player {player} is the {side}, with a bonus of {bonus}",
                             "player side bonus"};
  static constexpr bool tallied = false;
};
}  // namespace events

using Event = OneOf<events::TurnBegan, events::Moved, events::Carried, events::WentAlong,
                    events::CarriedOut, events::Passed, events::LiftTried, events::FreeWar,
                    events::CardDrawn, events::DeckRestored, events::WarTied, events::WarWon,
                    events::Lifted, events::Dropped, events::Slipped, events::Bounced,
                    events::BouncedOut, events::Scored, events::TimeUp, events::SideTaken>;

}  // namespace tablerules::blob_ball
