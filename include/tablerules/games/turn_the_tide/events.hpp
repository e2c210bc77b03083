#pragma once

#include "tablerules/core/one_of.hpp"
#include "tablerules/games/turn_the_tide/cards.hpp"

namespace tablerules::turn_the_tide {

namespace events {
struct Dealt {
  Player player;
  Secret<Card> card;
  static constexpr Form form{"dealt", "player {player} is dealt {card}", "player card"};
};
struct RoundBegun {
  int round;
  static constexpr Form form{"round-begun", "round {round} begins", "round"};
};
struct BuoysTaken {
  Player player;
  int buoys;
  static constexpr Form form{"buoys-taken", "player {player} starts with {buoys} buoy{buoys:s}",
                             "player buoys"};
};
struct TideDrawn {
  Tide tide;
  static constexpr Form form{"tide-drawn", "tide {tide} is drawn", "tide"};
};
struct BidMade {
  Player player;
  Secret<Card> card;
  static constexpr Form form{"bid-made", "player {player} plays {card}", "player card"};
};
struct BidRevealed {
  Player player;
  Card card;
  static constexpr Form form{"bid-revealed", "player {player} shows {card}", "player card"};
  static constexpr bool forgotten = true;  // no view keeps the cards of a round's last trick
};
struct TideTaken {
  Player player;
  Tide tide;
  static constexpr Form form{"tide-taken", "player {player} takes tide {tide}", "player tide"};
};
struct BuoyLost {
  Player player;
  int left;
  static constexpr Form form{"buoy-lost", "player {player} loses a buoy, and has {left} left",
                             "player left"};
};
struct WentOut {
  Player player;
  static constexpr Form form{"went-out", "player {player} is out of the round", "player"};
};
struct Scored {
  Player player;
  int points;
  static constexpr Form form{"scored", "player {player} scores {points}", "player points"};
};
struct HandPassed {
  Player giver;
  Player taker;
  static constexpr Form form{"hand-passed", "player {giver}'s hand passes to player {taker}",
                             "giver taker"};
};
// Each card of a passed hand that has never been shown.
struct CardFound {
  Player player;
  Secret<Card> card;
  static constexpr Form form{"card-found", "player {player} finds {card} in its new hand",
                             "player card"};
  static constexpr bool tallied = false;
};
}  // namespace events

using Event = OneOf<events::Dealt, events::RoundBegun, events::BuoysTaken, events::TideDrawn,
                    events::BidMade, events::BidRevealed, events::TideTaken, events::BuoyLost,
                    events::WentOut, events::Scored, events::HandPassed, events::CardFound>;

}  // namespace tablerules::turn_the_tide
