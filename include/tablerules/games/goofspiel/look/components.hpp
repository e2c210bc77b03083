// What a client shows of Goofspiel. text/client.hpp lists these declarations; all are optional.
#pragma once

#include <algorithm>

#include "tablerules/games/goofspiel/game.hpp"
#include "tablerules/text/client.hpp"

namespace tablerules::goofspiel::detail {

inline Message lesson_text(const Rules& rules) {
  return joined(
      "\n\n",
      {say("Win the most points in prizes. Your hand holds the cards 1 to {cards}, and so do every "
           "other hand and the prize pile.",
           {{"cards", rules.options.cards}}),
       say("In each round a prize is turned up, and everyone bids one card for it in secret. The "
           "highest bid scores the prize's number. If the highest bids tie, nobody gets it."),
       say("A card is spent whether it wins or not, so try to win by a little and to lose by a "
           "lot. The last round leaves no choice, and plays itself.")});
}

void describe_components(const Rules& /*rules*/, auto& table) {
  table("card", Card{}, [](Card card, auto& row) {
    row("points", to_int(card));
    row.help = say("As a prize it scores {points}. As a bid it beats any lower card.",
                   {{"points", to_int(card)}});
  });
}

void describe_labels(const Rules& /*rules*/, auto& label) {
  label(moves::Bid{}, "bid your {card}");
  label(moves::Prize{}, "turn up prize {card}");
}

void describe_derived(const Rules& rules, const Table& t, Player /*viewer*/, auto& figure) {
  const int rounds = rules.options.cards;
  int points_left = t.prize ? to_int(*t.prize) : 0;
  for (const Card prize : t.prizes) points_left += to_int(prize);
  figure("round", (std::min)(rounds - t.rounds_left + 1, rounds));
  figure("rounds", rounds);
  figure("has_bid", has_bid(rules, t));
  figure("points_left", points_left);
}

// What comes of a bid is up to the other bids.
inline Foresight foresight(const Rules& /*rules*/, const Event& event) {
  return event.is<events::BidMade>() ? Foresight::last_known : Foresight::known;
}

}  // namespace tablerules::goofspiel::detail
