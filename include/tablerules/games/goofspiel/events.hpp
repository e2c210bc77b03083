#pragma once

#include "tablerules/core/one_of.hpp"
#include "tablerules/games/goofspiel/state.hpp"

namespace tablerules::goofspiel {

namespace events {
struct PrizeTurned {
  Card prize;
  static constexpr Form form{"prize-turned", "the prize is {prize}", "prize"};
};
struct BidMade {
  Player player;
  Secret<Card> card;
  static constexpr Form form{"bid-made", "player {player} bids {card}", "player card"};
};
struct BidRevealed {
  Player player;
  Card card;
  static constexpr Form form{"bid-revealed", "player {player} shows {card}", "player card"};
  static constexpr bool forgotten = true;  // the last two rounds show bids that no view keeps
};
struct PrizeWon {
  Player player;
  Card prize;
  static constexpr Form form{"prize-won", "player {player} wins prize {prize}", "player prize"};
};
struct PrizeTied {
  Card prize;
  static constexpr Form form{"prize-tied", "the highest bids tie, so nobody wins prize {prize}",
                             "prize"};
};
}  // namespace events

using Event = OneOf<events::PrizeTurned, events::BidMade, events::BidRevealed, events::PrizeWon,
                    events::PrizeTied>;

}  // namespace tablerules::goofspiel
