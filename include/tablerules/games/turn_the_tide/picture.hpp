#pragma once

#include <string>

#include "tablerules/games/turn_the_tide/game.hpp"
#include "tablerules/games/turn_the_tide/look/components.hpp"
#include "tablerules/games/turn_the_tide/look/drawing.hpp"
#include "tablerules/text/picture.hpp"

namespace tablerules::turn_the_tide::detail {

inline std::string draw_heading(const Rules& rules, const Table& t) {
  if (t.step == Step::deal) {
    return fmt::format("dealing: {} of {} cards\n", t.dealt, rules.cards_dealt());
  }
  List<Tide, 24> pile;
  for (int n = 0; n < t.pile.size(); ++n) pile.push_back(t.pile.nth(n));
  return fmt::format("round {} of {}, trick {} of {}\ntides: {} and {}    to come: {}\n",
                     t.round + 1, rules.rounds, t.trick + to_int(t.step != Step::over),
                     tricks_in_round, number_or(t.low_tide, "-"), number_or(t.high_tide, "-"),
                     numbers(pile));
}

// `p` holds only the cards that the viewer knows, which is all of the hands in `seen`.
inline std::string draw_known(const Rules& rules, const Position& p, PlayerSet seen) {
  std::string text = draw_heading(rules, p) + "\nplayer  score  buoys  water  bid  hand\n";
  for (const Player player : rules.everyone) {
    const bool out = p.step != Step::deal && !p.afloat.contains(player);
    const bool has_bid = p.step == Step::play && (p.afloat - p.waiting).contains(player);
    const CardSet cards = playable(p, player);
    const CardSet played = p.hands[player] & p.played;

    std::string hand = numbers(cards);
    if (!seen.contains(player)) hand = cards.empty() ? "?" : fmt::format("{} ?", hand);
    if (!played.empty()) hand += fmt::format("\n{:34}(played {})", "", numbers(played));
    if (seen.contains(player) && p.round > 0) {
      hand += fmt::format("\n{:34}(never shown {})", "", numbers(p.hands[player] - p.revealed));
    }
    text +=
        fmt::format("{:>6}  {:>5}  {:>5}  {:>5}  {:>3}  {}\n", to_int(player), p.scores[player],
                    out ? "out" : fmt::format("{}/{}", p.buoys[player], p.starting_buoys[player]),
                    p.water[player], number_or(p.bids[player], has_bid ? "?" : "-"), hand);
  }
  return text;
}

inline std::string draw(const Rules& rules, const Position& p) {
  return draw_known(rules, p, rules.everyone);
}

inline std::string draw(const Rules& rules, const Sight& s, Player viewer) {
  Position known{s, s.hands, {}, {}};
  if (is_seat(viewer)) known.bids.set(viewer, s.bid);
  return draw_known(rules, known, hands_seen(rules, s, viewer));
}

}  // namespace tablerules::turn_the_tide::detail
