// The moves with their notation, the reasons to refuse them, and the prompts that ask for them.
#pragma once

#include "tablerules/core/move.hpp"
#include "tablerules/core/refusals.hpp"
#include "tablerules/games/goofspiel/state.hpp"

namespace tablerules::goofspiel {

namespace moves {
struct Bid {
  Card card;
  static constexpr Form form{"bid", "bid {card}", "card"};
};
struct Prize {
  Card card;
  static constexpr Form form{"prize", "prize {card}", "card"};
};
}  // namespace moves

using Move = MoveOf<Kinds<moves::Bid>, Kinds<moves::Prize>>;

namespace refusals {
struct AlreadyBid {
  Card card;
  static constexpr Form form{"already-bid", "you bid your {card} in an earlier round", "card"};
};
struct PrizeGone {
  Card card;
  static constexpr Form form{"prize-gone", "prize {card} has already been turned up", "card"};
};
}  // namespace refusals

using Refusal = Refusals<refusals::AlreadyBid, refusals::PrizeGone>;

namespace prompts {
struct Over {
  static constexpr Form form{"over", "the game is over"};
};
struct Prize {
  static constexpr Form form{"prize", "turn up a prize"};
};
struct Bid {
  Card prize;
  static constexpr Form form{"bid", "bid for prize {prize}", "prize"};
};
}  // namespace prompts

using Prompt = OneOf<prompts::Over, prompts::Prize, prompts::Bid>;

}  // namespace tablerules::goofspiel
