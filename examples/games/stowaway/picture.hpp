// The pictures follow from the declared zones and fields. This adds the words that teach the game.
#pragma once

#include "game.hpp"
#include "tablerules/text/client.hpp"

namespace tablerules::stowaway {

inline std::string lesson_text(const Rules& /*rules*/) {
  return "You hide one card. On your turn, draw a second and play either.\n\n"
         "Be the last aboard, or hold the highest rank when the deck is down to one card.";
}

void describe_components(const Rules& /*rules*/, auto& table) {
  static constexpr std::array<const char*, 8> help{
      "Name a rival's card, but not the lookout. If you are right, the rival goes ashore.",
      "Look at a rival's card.",
      "Compare cards with a rival, in private. The lower rank goes ashore.",
      "Nobody may aim at you until your next turn.",
      "Any player, even you, lays down their card and gets another.",
      "Swap cards with a rival.",
      "While you hold it, you may not play the bosun or the purser.",
      "If you lay it down, you go ashore."};
  table("card", Card{}, [](Card card, auto& row) {
    row("rank", 1 + to_int(card));
    row("copies", crew.count(card));
    row.help = help[static_cast<std::size_t>(card)];
  });
}

}  // namespace tablerules::stowaway
