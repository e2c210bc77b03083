// The odds of a lift, from the cards that are left in the decks.
#pragma once

#include "tablerules/games/blob_ball/war.hpp"

namespace tablerules::blob_ball::detail {

// Sums the lifter's wins over the rounds of a war. Ties can go on for ever, so a round that is less
// likely than `least` to come about is left open.
class WarOdds {
 public:
  // `p` is at a war's card.
  WarOdds(const Position& p, double least) : least_(least) {
    Map<Side, Party, 3> parties;
    for (const Side side : p.war.sides) {
      parties[side] = {deck_of(p, side), bonus_of(p, side),
                       side == Side::physics ? Maybe<Card>{} : card_of(p.war, side)};
    }
    if (p.war.sides.contains(Side::lifter)) {
      add_round(parties[Side::lifter], parties[Side::defender], parties[Side::physics], 1);
    }
  }

  double at_least() const { return won_; }
  double at_most() const { return won_ + open_; }

 private:
  // One that is out of the war has no cards.
  struct Party {
    CardSet deck;
    int bonus = 0;
    Maybe<Card> drawn;

    CardSet choices() const { return drawn ? CardSet{*drawn} : deck; }
    Party after(Card card) const { return {drawn ? deck : deck_after(deck, card), bonus, {}}; }
  };

  // How likely a rival is to fall short of a total, or to tie, and what it then goes on with.
  struct Answer {
    double lower = 0;
    double equal = 0;
    Party next{};
  };

  static Answer answer(const Party& rival, int total) {
    const CardSet cards = rival.choices();
    if (cards.empty()) return {.lower = 1};
    Answer found;
    for (const Card card : cards) {
      const int lead = total - (to_int(card) + rival.bonus);
      if (lead > 0) found.lower += 1.0 / cards.size();
      if (lead == 0) return {found.lower, 1.0 / cards.size(), rival.after(card)};
    }
    return found;
  }

  void add_round(const Party& lifter, const Party& defender, const Party& physics, double odds) {
    if (odds < least_) {
      open_ += odds;
      return;
    }
    const double each = odds / lifter.choices().size();
    for (const Card card : lifter.choices()) {
      const Answer one = answer(defender, to_int(card) + lifter.bonus);
      const Answer other = answer(physics, to_int(card) + lifter.bonus);
      const Party next = lifter.after(card);
      won_ += each * one.lower * other.lower;
      add_round(next, one.next, {}, each * one.equal * other.lower);
      add_round(next, {}, other.next, each * one.lower * other.equal);
      add_round(next, one.next, other.next, each * one.equal * other.equal);
    }
  }

  double least_;
  double won_ = 0;
  double open_ = 0;
};

inline bool has_lift_odds(const Position& p) {
  return p.step == Step::card || (p.step == Step::action && can_lift(p));
}

// The nearest whole percentage of wars that the player on turn wins: by lifting now, or from here
// in a war that is on. It is 0 where there is neither.
inline int lift_odds(Position p) {
  if (!has_lift_odds(p)) return 0;
  if (p.step == Step::action) begin_war(p, NoEvents{});
  // The last term keeps an exact half from going down by the error of a sum.
  const auto percent = [](double odds) { return static_cast<int>(100 * odds + 0.5 + 1e-9); };
  for (double least = 1e-3;; least /= 100) {
    const WarOdds odds(p, least);
    if (percent(odds.at_least()) == percent(odds.at_most()) || least < 1e-12) {
      return percent((odds.at_least() + odds.at_most()) / 2);
    }
  }
}

}  // namespace tablerules::blob_ball::detail
