// For a game's Sampler: deals the cards that a viewer has not seen.
//
//   Dealer<Card> dealer(unseen, rivals, [&](Player seat) { return sight.hand_sizes[seat]; },
//                       [&](Card card, Player seat) { return
//                       !sight.voids[seat].contains(suit(card)); });
//   dealer.deal(engine, [&](Card card, Player seat) { p.hands[seat].insert(card); });
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "tablerules/core/detail/deals.hpp"

namespace tablerules {

// Every deal that fits is equally likely, and none is drawn only to be rejected. That is exact if,
// of any two hands, one may take all that the other may or none of it; or else if the hands' sizes,
// each plus one, multiply to 65,536 at most (four hands of 13 make 38,416). Past both, a deal
// always fits, and is near to even.
template <class Card, class Hand = Player>
class Dealer {
 public:
  Dealer() = default;  // nothing fits

  // `cards` is a set, a bag or a list, and `hands` a set or a list: up to 256 cards and 31 hands.
  // Cards beyond the hands' sizes stay undealt.
  Dealer(const auto& cards, const auto& hands, auto size_of, auto may_hold) {
    if constexpr (requires { cards.distinct(); }) {
      for (const Card card : cards.distinct())
        cards_.insert(cards_.end(), static_cast<std::size_t>(cards.count(card)), card);
    } else {
      for (const Card card : cards) cards_.push_back(card);
    }
    for (const Hand hand : hands) hands_.push_back(hand);
    const bool within_limits =
        to_int(cards_.size()) <= detail::most_dealt && stock() < detail::most_hands;
    TABLERULES_ASSERT(within_limits, "a Dealer takes up to 256 cards and 31 hands");
    if (!within_limits) return;

    detail::DealTerms terms;
    terms.cards = to_int(cards_.size());
    int left = terms.cards;
    for (int hand = 0; hand <= stock(); ++hand) {
      const int size = hand == stock() ? left : to_int(size_of(hand_at(hand)));
      if (size < 0 || size > left) return;
      if (size == 0) continue;
      left -= size;
      terms.hands.insert(hand);
      terms.sizes[hand] = size;
      for (int card = 0; card < terms.cards; ++card) {
        terms.allowed[card].insert_if(hand == stock() || may_hold(card_at(card), hand_at(hand)),
                                      hand);
      }
    }
    deals_ = detail::plan_deals(terms);
  }

  Dealer(const auto& cards, const auto& hands, auto size_of)
      : Dealer(cards, hands, size_of, [](Card /*card*/, Hand /*hand*/) { return true; }) {}

  bool fits() const { return deals_.has_value(); }

  // Calls give(card, hand) for each card dealt, in no promised order. Needs fits().
  void deal(auto& engine, auto give) const {
    TABLERULES_ASSERT(fits(), "no deal fits");
    const auto give_numbered = [&](int card, int hand) {
      if (hand != stock()) give(card_at(card), hand_at(hand));
    };
    if (deals_) std::visit([&](const auto& deals) { deals.draw(engine, give_numbered); }, *deals_);
  }

 private:
  int stock() const { return to_int(hands_.size()); }  // one more hand, which takes the rest
  Card card_at(int index) const { return cards_[static_cast<std::size_t>(index)]; }
  Hand hand_at(int index) const { return hands_[static_cast<std::size_t>(index)]; }

  std::vector<Card> cards_;
  std::vector<Hand> hands_;
  std::optional<detail::Deals> deals_;
};

}  // namespace tablerules
