// Who sees what in Hearts, and which positions can occur. The play is in rules.hpp.
#pragma once

#include "rules.hpp"
#include "snapshot.hpp"

namespace tablerules::hearts {

void declare_fields(const Rules& /*rules*/, Position& p, auto& field) {
  field("step", p.step);
  field("direction", p.direction);
  field("dealt", p.dealt, Range{0, 52});
  field("tricks", p.tricks, Range{0, 13});
  field("points", p.points, Range{0, 26});
  field("leader", p.leader);
  field("trick", p.trick);
  field.deck(deck);
  field.zone("stock", p.stock);
  field.zone("hands", p.hands);
  field.zone("played", p.played);
  field.picks("passing", p.passing, p.hands);
}

inline int hand_size(const Position& p, Player seat) {
  const int dealt = (p.dealt + seats - 1 - to_int(seat)) / seats;
  const bool in_trick = to_int(after(seat, seats - to_int(p.leader))) < p.trick.size();
  return dealt - p.tricks - to_int(in_trick);
}

inline Fault fault(const Rules& /*rules*/, const Position& p) {
  if (p.dealt > 0 && !p.direction) return "cards are dealt before the direction is known";
  const bool playing = p.step >= Step::play;
  if (!playing && !p.played.empty()) return "play has begun too soon";
  Cards taken = p.played;
  for (const Card card : p.trick) taken.erase(card);
  if (p.trick.size() != p.played.size() % seats ||
      taken.size() + p.trick.size() != p.played.size()) {
    return "the trick does not match the cards played";
  }

  int points = 0;
  for (const Player seat : all_seats(seats)) {
    if (p.hands[seat].size() != hand_size(p, seat)) return "a hand has the wrong size";
    if (!playing && !p.hands[seat].ruled_out.empty()) return "a card is barred too soon";
    if (p.step != Step::pass && p.passing.size(seat) > 0) return "cards are passed out of turn";
    points += p.points[seat];
  }
  return points == points_in(taken) ? "" : "the points do not match the tricks taken";
}

}  // namespace tablerules::hearts

namespace tablerules {
using Hearts = Game<hearts::Rules>;
}  // namespace tablerules
