// Turn the Tide for a network. A hand keeps the cards that were played from it, so the fields
// alone do not show what is left.
#pragma once

#include "tablerules/games/turn_the_tide/game.hpp"
#include "tablerules/play/encoding.hpp"

template <>
struct tablerules::OwnEncoding<tablerules::turn_the_tide::detail::Rules> {
  static void features(const turn_the_tide::detail::Rules& rules, const turn_the_tide::Sight& sight,
                       Player side, FeatureWriter& out) {
    using turn_the_tide::detail::card_range;
    const int players = rules.options.players;
    out.defaults();
    float* left = out.array("playable", {players, card_range.size()}).data();
    for (int place = 0; place < players; ++place, side = left_of(side, players)) {
      const turn_the_tide::CardSet cards = turn_the_tide::detail::playable(sight, side);
      left = detail::write_flags(cards.bits() >> card_range.min, card_range.size(), left);
    }
  }
};
