// What a client shows of Turn the Tide. text/client.hpp lists these declarations.
#pragma once

#include <array>
#include <string>

#include "tablerules/games/turn_the_tide/game.hpp"
#include "tablerules/text/client.hpp"
#include "tablerules/text/picture.hpp"

namespace tablerules::turn_the_tide::detail {

inline std::string lesson_text(const Rules& rules) {
  return fmt::format(
      "Keep your head above water. You hold {} weather cards, and start each round with life "
      "buoys: the more middling your cards, the more buoys.\n\n"
      "In each trick two tides are drawn, and everyone plays a card in secret. The highest card "
      "takes the lower tide, and the second highest takes the higher. The tide that you took last "
      "is your water level. Then whoever stands in the highest water loses a buoy, even without "
      "taking a tide in this trick. So play very high or very low, and avoid coming second.\n\n"
      "You are out of the round when {}.{} After {} tricks, or once fewer than {} players are in, "
      "you score a point for each buoy left, and one more for the lowest water. A player who is "
      "out scores {}.\n\n"
      "Then each hand passes on, whole, until everyone has played them all. The highest total "
      "wins.",
      rules.hand_size,
      rules.fewest_buoys_afloat > 0 ? "you lose your last buoy"
                                    : "you must lose a buoy and have none",
      rules.options.chain ? " The highest water left then loses a buoy too." : "", tricks_in_round,
      rules.fewest_players_afloat, rules.score_when_out);
}

void describe_components(const Rules& /*rules*/, auto& table) {
  table("card", Card{}, [](Card card, auto& row) {
    constexpr std::array worth{"no buoy", "half a buoy", "one buoy"};
    const int halves = half_buoys(CardSet{card});
    row("half_buoys", halves);
    row.help = fmt::format("A weather card, which brings its hand {}.",
                           worth[static_cast<std::size_t>(halves)]);
  });
  table("tide", Tide{}, [](Tide tide, auto& row) {
    row("copies", TidePile::full().count(tide));
    row.help =
        fmt::format("Whoever takes it has water level {}, until its next tide.", to_int(tide));
  });
}

void describe_labels(const Rules& /*rules*/, auto& label) {
  label(moves::Play{}, "play your {card}");
  label(moves::DrawTide{}, "draw tide {tide}");
}

// `at` is a sight or a position.
void describe_derived(const Rules& rules, const auto& at, Player viewer, auto& figure) {
  const bool dealing = at.step == Step::deal;
  PerPlayer<CardSet> unplayed;
  PerPlayer<CardSet> played;
  PerPlayer<CardSet> never_shown;
  for (const Player player : rules.everyone) {
    unplayed[player] = playable(at, player);
    played[player] = at.hands[player] & at.played;
    never_shown[player] = at.hands[player] - at.revealed;
  }
  figure("round", dealing ? 0 : at.round + 1);
  figure("rounds", rules.options.players);
  figure("trick", dealing ? 0 : at.trick + to_int(at.step != Step::over));
  figure("tricks", tricks_in_round);
  figure("hand_size", rules.hand_size);
  figure("cards_to_deal", rules.cards_dealt() - at.dealt);
  figure("starting_buoys", at.starting_buoys);
  figure("out", dealing ? PlayerSet{} : rules.everyone - at.afloat);
  figure("has_bid", at.step == Step::play ? at.afloat - at.waiting : PlayerSet{});
  figure("highest_water", highest_water(at));
  figure("hands_seen", viewer == Player::referee ? rules.everyone : hands_seen(rules, at, viewer));
  figure("unplayed", unplayed);
  figure("played", played);
  figure("never_shown", never_shown);
}

// What comes of a card is up to the other cards.
inline Foresight foresight(const Rules& /*rules*/, const Event& event) {
  return event.is<events::BidMade>() ? Foresight::last_known : Foresight::known;
}

}  // namespace tablerules::turn_the_tide::detail
