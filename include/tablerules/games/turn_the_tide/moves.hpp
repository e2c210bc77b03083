// The moves with their notation, the reasons to refuse them, and the prompts that ask for them.
#pragma once

#include "tablerules/core/move.hpp"
#include "tablerules/core/refusals.hpp"
#include "tablerules/games/turn_the_tide/cards.hpp"

namespace tablerules::turn_the_tide {

namespace moves {
struct Play {
  Card card;
  static constexpr Form form{"play", "play {card}", "card"};
};
struct Deal {
  Card card;
  static constexpr Form form{"deal", "deal {card}", "card"};
};
struct DrawTide {
  Tide tide;
  static constexpr Form form{"tide", "tide {tide}", "tide"};
};
}  // namespace moves

using Move = MoveOf<Kinds<moves::Play>, Kinds<moves::Deal, moves::DrawTide>>;

namespace refusals {
struct NotInHand {
  Card card;
  static constexpr Form form{"not-in-hand", "card {card} is not in your hand", "card"};
};
struct AlreadyPlayed {
  Card card;
  static constexpr Form form{"already-played", "you have already played card {card} this round",
                             "card"};
};
struct AlreadyDealt {
  Card card;
  static constexpr Form form{"already-dealt", "card {card} has already been dealt", "card"};
};
struct TideGone {
  Tide tide;
  static constexpr Form form{"tide-gone", "both copies of tide {tide} have been drawn this round",
                             "tide"};
};
}  // namespace refusals

using Refusal = Refusals<refusals::NotInHand, refusals::AlreadyPlayed, refusals::AlreadyDealt,
                         refusals::TideGone>;

namespace prompts {
struct Over {
  static constexpr Form form{"over", "the game is over"};
};
struct Deal {
  Player player;
  static constexpr Form form{"deal", "deal a card to player {player}", "player"};
};
struct DrawTide {
  static constexpr Form form{"tide", "draw a tide"};
};
struct Play {
  Tide low;
  Tide high;
  static constexpr Form form{"play", "play a card for tides {low} and {high}", "low high"};
};
}  // namespace prompts

using Prompt = OneOf<prompts::Over, prompts::Deal, prompts::DrawTide, prompts::Play>;

}  // namespace tablerules::turn_the_tide
