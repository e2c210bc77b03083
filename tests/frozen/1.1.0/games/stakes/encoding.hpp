#pragma once

#include "game.hpp"
#include "tablerules/play/encoding.hpp"

// It numbers the two words backwards.
template <>
struct tablerules::OwnEncoding<tablerules::stakes::Rules> {
  using Rules = stakes::Rules;
  using Sight = stakes::Sight;

  static void features(const Rules& rules, const Sight& s, Player side, FeatureWriter& out) {
    out.flag("was_bet", s.said.contains(stakes::Word::bet));
    out.count("said", s.said.size(), 4);
    out.choice("card", s.cards[side] ? to_int(*s.cards[side]) : 0, {1, rules.options.ranks});
    out.members("words", s.said, {0, 1});
    out.array("seat", {2})[static_cast<std::size_t>(side)] = 1;
  }

  static int action_count(const Rules& /*rules*/) { return 2; }

  static int compact(const Rules& /*rules*/, const Sight& /*s*/, Player /*side*/,
                     Rules::Move move) {
    return 1 - to_int(move.as<stakes::Say>().word);
  }

  static std::optional<Rules::Move> expand(const Rules& /*rules*/, const Sight& /*s*/,
                                           Player /*side*/, int action) {
    return stakes::Say{static_cast<stakes::Word>(1 - action)};
  }
};
