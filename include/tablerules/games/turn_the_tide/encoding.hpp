// Turn the Tide for a network. A hand keeps the cards that were played from it, so the fields
// alone do not show what is left.
#pragma once

#include <cstddef>
#include <span>

#include "tablerules/games/turn_the_tide/game.hpp"
#include "tablerules/play/encoding.hpp"

template <>
struct tablerules::OwnEncoding<tablerules::turn_the_tide::detail::Rules> {
  static void features(const turn_the_tide::detail::Rules& rules, const turn_the_tide::Sight& sight,
                       Player side, FeatureWriter& out) {
    using turn_the_tide::detail::card_range;
    const int players = rules.options.players;
    out.defaults();
    const std::span<float> left = out.array("playable", {players, card_range.size()});
    for (int place = 0; place < players; ++place) {
      const auto seat = static_cast<Player>((to_int(side) + place) % players);
      for (const turn_the_tide::Card card : turn_the_tide::detail::playable(sight, seat)) {
        const int index = place * card_range.size() + to_int(card) - card_range.min;
        left[static_cast<std::size_t>(index)] = 1;
      }
    }
  }
};
