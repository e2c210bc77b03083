// What happens by itself: settling a trick, and ending and beginning a round.
#pragma once

#include <algorithm>

#include "tablerules/games/turn_the_tide/rules.hpp"

namespace tablerules::turn_the_tide::detail {

inline void begin_round(const Rules& rules, Position& p, auto& sink) {
  sink(events::RoundBegun{p.round + 1});
  for (const Player player : rules.everyone) {
    const int buoys = buoys_of(p.hands[player]);
    p.starting_buoys.set(player, static_cast<std::uint8_t>(buoys));
    sink(events::BuoysTaken{player, buoys});
  }
  p.buoys = p.starting_buoys;
  p.water = {};
  p.played = {};
  p.pile = TidePile::full();
  p.afloat = rules.everyone;
  p.trick = 0;
  p.step = Step::tide;
}

inline void score_round(const Rules& rules, Position& p, auto& sink) {
  int lowest_water = tide_range.max;
  for (const Player player : p.afloat) lowest_water = std::min<int>(lowest_water, p.water[player]);
  for (const Player player : rules.everyone) {
    const int bonus = p.water[player] == lowest_water ? 1 : 0;
    const int points = p.afloat.contains(player) ? p.buoys[player] + bonus : rules.score_when_out;
    p.scores.add(player, points);
    sink(events::Scored{player, points});
  }
}

inline void end_round(const Rules& rules, Position& p, auto& sink) {
  score_round(rules, p, sink);
  if (p.round + 1 == rules.rounds) {
    p.step = Step::over;
    return;
  }
  const auto held = p.hands;
  for (const Player player : rules.everyone) {
    p.hands[rules.next_holder(player)] = held[player];
    sink(events::HandPassed{player, rules.next_holder(player)});
  }
  for (const Player player : rules.everyone) {
    for (const Card card : p.hands[player] - p.revealed)
      sink(events::CardFound{player, {card, {player}}});
  }
  ++p.round;
  begin_round(rules, p, sink);
}

// Among the players who are in. A water level of 0 never loses, which only a chain can ask.
inline PlayerSet highest_water(const Table& t) {
  int highest = 1;
  for (const Player player : t.afloat) highest = std::max<int>(highest, t.water[player]);
  return t.water.find(static_cast<std::uint8_t>(highest)) & t.afloat;
}

inline void lose_buoy(const Rules& rules, Position& p, Player player, auto& sink) {
  const int left = p.buoys[player] - 1;
  if (left >= 0) {
    p.buoys.add(player, -1);
    sink(events::BuoyLost{player, left});
  }
  if (left < rules.fewest_buoys_afloat) {
    p.afloat.erase(player);
    sink(events::WentOut{player});
  }
}

inline void take_tide(Position& p, Player player, Tide tide, auto& sink) {
  p.water.set(player, static_cast<std::uint8_t>(tide));
  sink(events::TideTaken{player, tide});
}

inline Contest contest_of_bids(const Position& p) {
  Contest contest;
  for (const Player player : p.afloat) contest.enter(player, to_int(*p.bids[player]));
  return contest;
}

inline void settle_trick(const Rules& rules, Position& p, auto& sink) {
  for (const Player player : p.afloat) sink(events::BidRevealed{player, *p.bids[player]});
  p.played |= p.in_play;
  p.revealed |= p.in_play;

  // The highest card takes the lower tide, the second highest the other.
  const Contest cards = contest_of_bids(p);
  take_tide(p, cards.leader(), *p.low_tide, sink);
  take_tide(p, cards.runner_up(), *p.high_tide, sink);
  p.in_play = {};
  p.bids = {};
  p.low_tide = p.high_tide = {};

  for (bool flood = true; flood;) {
    const PlayerSet before = p.afloat;
    for (const Player loser : highest_water(p)) lose_buoy(rules, p, loser, sink);
    flood = rules.options.chain && p.afloat != before && p.afloat.several();
  }

  p.step = Step::tide;
  if (++p.trick == tricks_in_round || p.afloat.size() < rules.fewest_players_afloat) {
    end_round(rules, p, sink);
  }
}

}  // namespace tablerules::turn_the_tide::detail
