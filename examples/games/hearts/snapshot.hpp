// Hearts had snapshots before it declared its secrets, and a stored file must always open. So it
// keeps their shape with a `describe` of its own. A new game needs nothing like this file.
#pragma once

#include "rules.hpp"

namespace tablerules::hearts {

struct Snapshot {
  PerPlayer<std::uint8_t, seats> picked;
  PerPlayer<Cards, seats> barred;
  PerPlayer<Cards, seats> hands;   // without the cards that are picked
  PerPlayer<Cards, seats> passed;  // by each seat, until they are played
};

inline Snapshot snapshot_of(const Position& p) {
  const bool exchanged = p.step >= Step::play && p.direction != Direction::none;
  Snapshot s;
  for (const Player seat : all_seats(seats)) {
    s.picked[seat] = static_cast<std::uint8_t>(exchanged ? pass_size : p.passing.size(seat));
    s.barred[seat] = p.hands[seat].ruled_out;
    s.hands[seat] = held(p, seat);
    s.passed[seat] = exchanged ? p.hands[receiver(p, seat)].known_to[seat] : p.passing[seat];
  }
  return s;
}

// `fault` finds whatever does not add up.
inline void restore(Position& p, const Snapshot& s) {
  for (const Player seat : all_seats(seats)) p.passing.counts[seat] = s.picked[seat];
  p.step = !p.direction              ? Step::direct
           : p.dealt < 52            ? Step::deal
           : !yet_to_pass(p).empty() ? Step::pass
           : p.played == deck        ? Step::over
                                     : Step::play;
  const bool exchanged = p.step >= Step::play && p.direction != Direction::none;
  if (exchanged) p.passing.clear();

  p.tricks = static_cast<std::uint8_t>(p.played.size() / seats);
  p.stock = {deck - p.played};
  for (const Player seat : all_seats(seats)) {
    Zone<Cards, seats>& hand = p.hands[seat];
    hand.held = s.hands[seat];
    if (!hand.empty()) hand.ruled_out = s.barred[seat];
    if (exchanged) {
      const Player giver = after(seat, seats - to_int(*p.direction));
      hand.known_to[giver] = s.passed[giver];
      hand.glimpsed[giver] = hand.empty() ? 0 : pass_size;
      hand.sure.insert_if(hand.size() == 52 / seats, giver);
    } else {
      hand.held |= p.passing.picked[seat] = s.passed[seat];
    }
    p.stock.held -= hand.held;
  }
}

template <class Field>
void describe(const Rules& /*rules*/, Position& p, Field& field) {
  Snapshot s = snapshot_of(p);
  field("direction", p.direction);
  field("dealt", p.dealt, Range{0, 52});
  field("picked", s.picked, Range{0, pass_size});
  field("played", p.played);
  field("barred", s.barred);
  field("points", p.points, Range{0, 26});
  field("leader", p.leader);
  field("trick", p.trick);
  field("hands", s.hands);
  field("passed", s.passed);
  if constexpr (Loading<Field>) restore(p, s);
}

}  // namespace tablerules::hearts
