// What a client shows of Turn the Tide. text/client.hpp lists these declarations.
#pragma once

#include <array>
#include <vector>

#include "tablerules/games/turn_the_tide/game.hpp"
#include "tablerules/text/client.hpp"

namespace tablerules::turn_the_tide::detail {

inline Message lesson_on_scoring(const Rules& rules) {
  std::vector<Message> sentences{
      say(rules.fewest_buoys_afloat > 0
              ? "You are out of the round when you lose your last buoy."
              : "You are out of the round when you must lose a buoy and have none.")};
  if (rules.options.chain)
    sentences.push_back(say("The highest water left then loses a buoy too."));
  sentences.push_back(
      say("After {tricks} trick{tricks:s}, or once fewer than {fewest} players are in, you score a "
          "point for each buoy left, and one more for the lowest water.",
          {{"tricks", tricks_in_round}, {"fewest", rules.fewest_players_afloat}}));
  sentences.push_back(counted(rules.score_when_out, say("A player who is out scores {points}.",
                                                        {{"points", rules.score_when_out}})));
  return joined(" ", sentences);
}

inline Message lesson_text(const Rules& rules) {
  return joined(
      "\n\n",
      {say("Keep your head above water. You hold {cards} weather card{cards:s}, and start each "
           "round with life buoys: the more middling your cards, the more buoys.",
           {{"cards", rules.hand_size}}),
       say("In each trick two tides are drawn, and everyone plays a card in secret. The highest "
           "card takes the lower tide, and the second highest takes the higher. The tide that you "
           "took last is your water level. Then whoever stands in the highest water loses a buoy, "
           "even without taking a tide in this trick. So play very high or very low, and avoid "
           "coming second."),
       lesson_on_scoring(rules),
       say("Between rounds each hand passes on, whole. After {rounds} round{rounds:s} the highest "
           "total wins.",
           {{"rounds", rules.rounds}})});
}

void describe_components(const Rules& /*rules*/, auto& table) {
  table("card", Card{}, [](Card card, auto& row) {
    constexpr std::array help{"A weather card, which brings its hand no buoy.",
                              "A weather card, which brings its hand half a buoy.",
                              "A weather card, which brings its hand one buoy."};
    const int halves = half_buoys(CardSet{card});
    row("half_buoys", halves);
    row.help = help[static_cast<std::size_t>(halves)];
  });
  table("tide", Tide{}, [](Tide tide, auto& row) {
    row("copies", TidePile::full().count(tide));
    row.help = say("Whoever takes it has water level {level}, until its next tide.",
                   {{"level", to_int(tide)}});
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
  figure("rounds", rules.rounds);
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
