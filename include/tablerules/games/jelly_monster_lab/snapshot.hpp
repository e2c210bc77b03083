// The fields of snapshots, views and observations.
#pragma once

#include "tablerules/games/jelly_monster_lab/rules.hpp"

namespace tablerules::jelly_monster_lab::detail {

inline constexpr Range copies{0, max_copies};

void describe_table(const Rules& rules, Table& t, auto& field) {
  field("step", t.step);
  field("player", t.player);
  field("turns", t.turns, Range{0, rules.options.max_turns});
  field("ring", t.ring);
  field("meeples", t.meeples);
  field("lying", t.lying);
  field("trails", t.trails);
}

void describe(const Rules& rules, Position& p, auto& field) {
  describe_table(rules, p, field);
  field("labs", p.labs, copies);
  field("unseen", p.unseen, copies);
  field("hands", p.hands, copies);
  field("achieved", p.achieved);
}

void describe(const Rules& rules, Sight& s, auto& field) {
  describe_table(rules, s, field);
  field("lab_sizes", s.lab_sizes, Range{0, rules.part_cards + rules.experiment_cards});
  field("hand_sizes", s.hand_sizes, Range{0, hand_limit});
  field("achieved_sizes", s.achieved_sizes, Range{0, rules.experiment_cards});
  field("center_size", s.center_size, Range{0, rules.experiment_cards});
  field("undealt_size", s.undealt_size, Range{0, rules.part_cards});
  field("known", s.known, copies);
  field("hand", s.hand, copies);
  field("achieved", s.achieved);
  field("scores", s.scores, Range{hidden_score, bounds(rules).score.max});
}

// An experiment that a snapshot does not place is in the center, and such a part is undealt.
inline void complete(const Rules& rules, Position& p) {
  const auto size = [](const auto& cards) { return static_cast<std::uint8_t>(cards.size()); };
  Pile rest = rules.deck.all();  // a card too many is for `fault` to name
  for (const Lab lab : all_labs) {
    take_from(rest, p.labs[lab]);
    p.lab_sizes[lab] = size(p.labs[lab]);
  }
  for (const Player player : rules.everyone) {
    take_from(rest, p.hands[player]);
    take_from(rest, Pile(rules.deck.cards(p.achieved[player])));
    p.hand_sizes[player] = size(p.hands[player]);
    p.achieved_sizes[player] = size(p.achieved[player]);
  }
  p.center = rules.deck.experiments_in(rest);
  p.center_size = size(p.center);
  p.undealt = rules.deck.parts_in(rest);
  p.undealt_size = size(p.undealt);
}

}  // namespace tablerules::jelly_monster_lab::detail
