// The fields of snapshots, views and observations, and what a position must satisfy to load.
#pragma once

#include <algorithm>

#include "tablerules/games/turn_the_tide/steps.hpp"

namespace tablerules::turn_the_tide::detail {

void describe_table(const Rules& rules, Table& t, auto& field) {
  field("step", t.step);
  field("rounds_done", t.round, Range{0, rules.rounds - 1});
  field("tricks_done", t.trick, Range{0, tricks_in_round});
  field("scores", t.scores, bounds(rules).score);
  field("afloat", t.afloat);
  field("waiting", t.waiting);
  field("buoys", t.buoys, Range{0, rules.most_buoys()});
  field("water", t.water, Range{0, tide_range.max});
  field("low_tide", t.low_tide);
  field("high_tide", t.high_tide);
  field("tide_pile", t.pile, Range{0, 2});
  field("played", t.played);
  field("revealed", t.revealed);
}

void describe(const Rules& rules, Position& p, auto& field) {
  describe_table(rules, p, field);
  field("hands", p.hands);
  field("bids", p.bids);
}

void describe(const Rules& rules, Sight& s, auto& field) {
  describe_table(rules, s, field);
  field("dealt", s.dealt, Range{0, rules.cards_dealt()});
  field("starting_buoys", s.starting_buoys, Range{0, rules.most_buoys()});
  field("hands", s.hands);
  field("bid", s.bid);
}

inline void complete(const Rules& rules, Position& p) {
  p.dealt = static_cast<std::uint8_t>((all_cards - undealt(p.hands)).size());
  if (p.step == Step::deal) return;
  for (const Player player : rules.everyone) {
    p.starting_buoys.set(player, static_cast<std::uint8_t>(buoys_of(p.hands[player])));
    if (const Maybe<Card> bid = p.bids[player]) p.in_play.insert(*bid);
  }
}

inline Fault fault_in_hands(const Rules& rules, const Position& p) {
  CardSet held;
  for (const Player player : rules.everyone) {
    if (!(held & p.hands[player]).empty()) return "a card is in two hands";
    held |= p.hands[player];
  }
  if ((p.step == Step::deal) == (p.dealt == rules.cards_dealt())) {
    return "the hands are all whole exactly when the deal is over";
  }
  for (const Player player : rules.everyone) {
    const int due = std::clamp(p.dealt - to_int(player) * rules.hand_size, 0, rules.hand_size);
    if (p.hands[player].size() != due) return "a hand has the wrong number of cards";
  }
  if (!held.contains(p.revealed)) return "a revealed card is in no hand";
  if (!p.revealed.contains(p.played)) return "a played card is not among those revealed";
  if (p.round == 0 && p.revealed != p.played) return "a card is revealed that was never played";
  return {};
}

inline Fault fault_in_tides(const Rules& rules, const Position& p) {
  const bool both = p.low_tide && p.high_tide && *p.low_tide <= *p.high_tide;
  if (p.step == Step::play && !both) return "a trick needs a low tide and one at least as high";
  if (p.step != Step::play && p.high_tide) return "both tides are drawn, but nobody is to play";
  if (p.step == Step::over && p.low_tide) return "a tide is drawn after the end of the game";

  const int drawn = (p.low_tide ? 1 : 0) + (p.high_tide ? 1 : 0);
  if (p.pile.size() + drawn != 2 * (tricks_in_round - p.trick)) {
    return "the tide pile must have two cards for each trick to come";
  }
  for (const Tide tide : TideSet::of(tide_range)) {
    int copies = p.pile.count(tide) + to_int(p.low_tide == tide) + to_int(p.high_tide == tide);
    for (const Player player : rules.everyone) copies += to_int(p.water[player] == to_int(tide));
    if (copies > 2) return "a tide is in the pile, on the table or a water level more than twice";
  }
  return {};
}

inline Fault fault_in_seat(const Rules& rules, const Position& p, Player player) {
  const int played = (p.hands[player] & p.played).size();
  const int buoys = p.buoys[player];
  if (buoys > p.starting_buoys[player]) return "a player has more buoys than its hand gives";
  if (p.afloat.contains(player)) {
    if (played != p.trick) return "a player who is in must have played a card to each trick";
    if (buoys < rules.fewest_buoys_afloat && buoys != p.starting_buoys[player]) {
      return "a player who lost its last buoy is still in";
    }
  } else {
    if (played < 1 || played > p.trick) return "a player who is out has played too few or too many";
    if (buoys != 0) return "a player who is out still has buoys";
  }

  const Maybe<Card> bid = p.bids[player];
  const bool has_bid = p.step == Step::play && (p.afloat - p.waiting).contains(player);
  if (has_bid != static_cast<bool>(bid))
    return "the bids do not match who is in and who is waiting";
  if (bid && !playable(p, player).contains(*bid))
    return "a bid is not a card that its player holds";

  const int rounds_scored = p.round + (p.step == Step::over ? 1 : 0);
  if (!score_range(rules, rounds_scored).contains(p.scores[player])) {
    return "a score is beyond what the finished rounds can give";
  }
  return {};
}

inline Fault fault(const Rules& rules, const Position& p) {
  if (const Fault found = fault_in_hands(rules, p); !found.empty()) return found;
  if (p.step == Step::deal) {
    Position blank;
    blank.hands = p.hands;
    blank.dealt = p.dealt;
    return p == blank ? Fault{} : "during the deal, everything but the hands is empty";
  }

  const bool round_over =
      p.trick == tricks_in_round || p.afloat.size() < rules.fewest_players_afloat;
  if (p.step != Step::over && round_over) return "this round should have ended";
  if (p.step == Step::over && !(round_over && p.round + 1 == rules.rounds)) {
    return "the game is over before the end of its last round";
  }
  if (!p.afloat.contains(p.waiting)) return "a player who is out is waiting to play";
  if ((p.step == Step::play) == p.waiting.empty()) return "players wait exactly at the play step";
  for (const Player player : rules.everyone) {
    if (const Fault found = fault_in_seat(rules, p, player); !found.empty()) return found;
  }
  return fault_in_tides(rules, p);
}

}  // namespace tablerules::turn_the_tide::detail
