// Hearts' secrets and snapshots. The play is in rules.hpp.
#pragma once

#include "rules.hpp"

namespace tablerules::hearts {

inline int hand_size(const Table& t, Player seat) {
  const int dealt = (t.dealt + seats - 1 - to_int(seat)) / seats;
  const bool in_trick = to_int(after(seat, seats - to_int(t.leader))) < t.trick.size();
  return dealt -
         (step(t) == Step::pass ? t.picked[seat] : t.played.size() / seats + to_int(in_trick));
}

inline Sight sight(const Rules& /*rules*/, const Position& p, Player viewer) {
  Sight s{p, {}, {}, {}, {}};
  if (!is_seat(viewer)) return s;
  s.own = {viewer};
  s.hand = p.hands[viewer];
  s.passed = p.passed[viewer];
  for (const Player giver : all_seats(seats)) s.received |= p.passed[giver] & s.hand;
  return s;
}

// For the bot, which must not mind who has passed already.
inline Sight before_bids(const Rules& /*rules*/, Sight s) {
  if (step(s) != Step::pass) return s;
  for (const Player rival : all_seats(seats) - s.own) s.picked[rival] = 0;
  return s;
}

// Every deal that fits what the viewer has seen is as likely as any other.
class Rules::Sampler {
 public:
  Sampler(const Rules& /*rules*/, const Sight& s, Player viewer)
      : known_{s, {}, {}},
        rivals_(all_seats(seats)),
        passing_(step(s) == Step::pass),
        exchanged_(s.direction && s.direction != Direction::none && step(s) >= Step::play) {
    if (is_seat(viewer)) {
      rivals_.erase(viewer);
      known_.hands[viewer] = s.hand;
      known_.passed[viewer] = s.passed;
    }
    if (is_seat(viewer) && exchanged_) {
      known_.hands[receiver(s, viewer)] = s.passed;
      known_.passed[after(viewer, seats - to_int(*s.direction))] = s.received;
    }
    const auto unknown = [&](Player seat) {
      return hand_size(s, seat) + (passing_ ? s.picked[seat] : -known_.hands[seat].size());
    };
    dealer_ = {deck - s.played - s.hand - s.passed, rivals_, unknown,
               [&](Card card, Player seat) { return !s.barred[seat].contains(card); }};
  }

  bool fits() const { return dealer_.fits(); }

  Position draw(const Rules& /*rules*/, auto& engine) const {
    Position p = known_;
    dealer_.deal(engine, [&](Card card, Player seat) { p.hands[seat].insert(card); });
    for (const Player seat : rivals_) {
      if (passing_) {
        p.hands[seat] -= p.passed[seat] = some_of(p.hands[seat], p.picked[seat], engine);
      } else if (exchanged_ && rivals_.contains(receiver(p, seat))) {
        p.passed[seat] = some_of(p.hands[receiver(p, seat)], pass_size, engine);
      }
    }
    return p;
  }

 private:
  // Chooses `count` of a hand's thirteen cards evenly, and gives those that it still has.
  static Cards some_of(Cards hand, int count, auto& engine) {
    Cards chosen;
    int left = 13;
    for (const Card card : hand) {
      chosen.insert_if(left > 0 && random_below(engine, left--) < count - chosen.size(), card);
    }
    return chosen;
  }

  Position known_;
  PlayerSet rivals_;
  bool passing_;
  bool exchanged_;
  Dealer<Card> dealer_;
};

void describe_table(Table& t, auto& field) {
  field("direction", t.direction);
  field("dealt", t.dealt, Range{0, 52});
  field("picked", t.picked, Range{0, pass_size});
  field("played", t.played);
  field("barred", t.barred);
  field("points", t.points, Range{0, 26});
  field("leader", t.leader);
  field("trick", t.trick);
}

void describe(const Rules& /*rules*/, Position& p, auto& field) {
  describe_table(p, field);
  field("hands", p.hands);
  field("passed", p.passed);
}

void describe(const Rules& /*rules*/, Sight& s, auto& field) {
  describe_table(s, field);
  field("own", s.own);
  field("hand", s.hand);
  field("passed", s.passed);
  field("received", s.received);
}

inline Fault fault(const Rules& /*rules*/, const Position& p) {
  if (p.dealt > 0 && !p.direction) return "cards are dealt before the direction is known";
  const bool playing = step(p) >= Step::play;
  if (playing && (p.dealt < 52 || !yet_to_pass(p).empty())) return "play has begun too soon";
  Cards taken = p.played;
  for (const Card card : p.trick) taken.erase(card);
  if (p.trick.size() != p.played.size() % seats ||
      taken.size() + p.trick.size() != p.played.size()) {
    return "the trick does not match the cards played";
  }

  const bool passes = p.dealt == 52 && p.direction != Direction::none;
  Cards met = p.played;
  int points = 0;
  for (const Player seat : all_seats(seats)) {
    const Cards hand = p.hands[seat];
    const Cards passed = p.passed[seat];
    if (hand.size() != hand_size(p, seat)) return "a hand has the wrong size";
    if (!(p.barred[seat] & (playing ? hand : deck)).empty()) return "a card is wrongly barred";
    const bool fits = playing ? p.hands[receiver(p, seat)].contains(passed)
                              : passed.size() == p.picked[seat] && (passed & hand).empty();
    if (!fits || passed.size() > p.picked[seat] || (p.picked[seat] > 0 && !passes)) {
      return "the passed cards are not where they belong";
    }
    const Cards own = playing ? hand : hand | passed;
    if (!(met & own).empty()) return "a card is in two places";
    met |= own;
    points += p.points[seat];
  }
  return points == points_in(taken) ? "" : "the points do not match the tricks taken";
}

}  // namespace tablerules::hearts

namespace tablerules {
using Hearts = Game<hearts::Rules>;
}  // namespace tablerules
