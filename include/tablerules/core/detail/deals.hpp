// How a Dealer draws. Cards and hands are numbered from 0 here, and each way calls give(card,
// hand).
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "tablerules/core/random.hpp"
#include "tablerules/core/set_of.hpp"

namespace tablerules::detail {

inline constexpr int most_dealt = 256;
inline constexpr int most_hands = 32;

using HandSet = SetOf<int, most_hands>;
template <class T>
using PerHand = Map<int, T, most_hands>;
template <class T>
using PerCard = Map<int, T, most_dealt>;

// What is to be dealt. The hands' sizes add up to the number of cards.
struct DealTerms {
  int cards = 0;
  PerCard<HandSet> allowed;
  HandSet hands;  // those that are not empty
  PerHand<int> sizes;
};

// Where the cards that any two hands may take are apart, or one hand's are among the other's, each
// hand can draw freely, the choosiest first.
class NestedDeals {
 public:
  static std::optional<NestedDeals> of(const DealTerms& terms) {
    NestedDeals deals;
    for (const int hand : terms.hands) {
      Draw draw{hand, terms.sizes[hand], {}};
      for (int card = 0; card < terms.cards; ++card)
        draw.from.insert_if(terms.allowed[card].contains(hand), card);
      for (const Draw& other : deals.draws_) {
        const Cards shared = draw.from & other.from;
        if (!shared.empty() && shared != draw.from && shared != other.from) return std::nullopt;
      }
      deals.draws_.push_back(draw);
    }
    std::sort(deals.draws_.begin(), deals.draws_.end(), [](const Draw& a, const Draw& b) {
      return std::pair(a.from.size(), a.hand) < std::pair(b.from.size(), b.hand);
    });
    return deals;
  }

  void draw(auto& engine, auto give) const {
    Cards gone;
    for (const Draw& draw : draws_) {
      Cards left = draw.from - gone;
      for (int wanted = draw.cards, size = left.size(); wanted > 0; --wanted) {
        const int card = left.nth(random_below(engine, size--));
        left.erase(card);
        give(card, draw.hand);
      }
      gone |= draw.from - left;
    }
  }

 private:
  using Cards = SetOf<int, most_dealt>;
  struct Draw {
    int hand;
    int cards;
    Cards from;
  };
  std::vector<Draw> draws_;
};

// Counts the ways to fill each choice of gaps in the hands from the lowest cards. A draw then gives
// each card, from the highest, to a hand in proportion to the ways left.
class CountedDeals {
 public:
  static std::optional<CountedDeals> of(const DealTerms& terms) {
    CountedDeals deals{terms};
    std::size_t choices = 1;
    for (const int hand : terms.hands) {
      deals.strides_[hand] = choices;
      choices *= static_cast<std::size_t>(terms.sizes[hand] + 1);
      if (choices > most_choices) return std::nullopt;
    }
    deals.count(choices);
    return deals;
  }

  void draw(auto& engine, auto give) const {
    PerHand<int> gaps = terms_.sizes;
    std::size_t at = ways_.size() - 1;
    for (int card = terms_.cards - 1; card >= 0; --card) {
      const double ticket = ways_[at] * (random_word(engine) * 0x1p-32);
      double passed = 0;
      int chosen = 0;
      for (const int hand : terms_.allowed[card]) {
        if (gaps[hand] == 0 || passed > ticket) continue;
        passed += ways_[at - strides_[hand]];
        chosen = hand;
      }
      --gaps[chosen];
      at -= strides_[chosen];
      give(card, chosen);
    }
  }

 private:
  static constexpr std::size_t most_choices = 1 << 16;

  explicit CountedDeals(const DealTerms& terms) : terms_(terms) {}

  void count(std::size_t choices) {
    ways_.assign(choices, 0);
    ways_[0] = 1;
    PerHand<int> gaps;
    int cards = 0;
    for (std::size_t at = 1; at < choices; ++at) {
      auto digit = terms_.hands.begin();
      for (; gaps[*digit] == terms_.sizes[*digit]; ++digit) cards -= std::exchange(gaps[*digit], 0);
      ++gaps[*digit];
      for (const int hand : terms_.allowed[cards++]) {
        if (gaps[hand] > 0) ways_[at] += ways_[at - strides_[hand]];
      }
    }
  }

  DealTerms terms_;
  PerHand<std::size_t> strides_;
  std::vector<double> ways_;  // sums alone, which round alike everywhere
};

// For tables too large to count: stirs a deal that fits. A card leaves its hand for one that may
// take it and pushes out another, and so on until one fills the gap. Each such chain is as likely
// as its reverse, so the deals tend to be equally likely.
class StirredDeals {
 public:
  StirredDeals(const DealTerms& terms, const PerCard<int>& holders) : terms_(terms) {
    int place = 0;
    for (const int hand : terms.hands) {
      first_[hand] = place;
      for (int card = 0; card < terms.cards; ++card) {
        if (holders[card] != hand) continue;
        hands_[place] = hand;
        cards_[place++] = card;
      }
    }
  }

  void draw(auto& engine, auto give) const {
    PerCard<int> cards = cards_;
    for (int pass = 0; pass < passes; ++pass) {
      for (int gap = 0; gap < terms_.cards; ++gap) stir(cards, gap, engine);
    }
    for (int place = 0; place < terms_.cards; ++place) give(cards[place], hands_[place]);
  }

 private:
  static constexpr int passes = 16;
  static constexpr std::size_t longest_chain = 2 * std::size_t{most_hands};

  void stir(PerCard<int>& cards, int gap, auto& engine) const {
    List<int, longest_chain> chain;
    while (chain.size() < longest_chain) {
      const int hand = random_element(engine, terms_.allowed[cards[gap]]);
      if (hand == hands_[gap]) return;
      chain.push_back(first_[hand] + random_below(engine, terms_.sizes[hand]));
      std::swap(cards[gap], cards[chain.back()]);
    }
    for (; !chain.empty(); chain.pop_back()) std::swap(cards[gap], cards[chain.back()]);
  }

  DealTerms terms_;
  PerHand<int> first_;
  PerCard<int> hands_;
  PerCard<int> cards_;
};

// Finds one deal, by moving cards on to make room.
class AnyDeal {
 public:
  static std::optional<PerCard<int>> of(const DealTerms& terms) {
    AnyDeal deal{terms};
    for (; deal.placed_ < terms.cards; ++deal.placed_) {
      HandSet untried = terms.hands;
      if (!deal.place(deal.placed_, untried)) return std::nullopt;
    }
    return deal.holders_;
  }

 private:
  explicit AnyDeal(const DealTerms& terms) : terms_(terms), room_(terms.sizes) {}

  bool place(int card, HandSet& untried) {
    const HandSet choice = terms_.allowed[card] & untried;
    untried -= choice;
    for (const int hand : choice) {
      if (room_[hand] == 0) continue;
      --room_[hand];
      holders_[card] = hand;
      return true;
    }
    for (int other = 0; other < placed_; ++other) {
      const int hand = holders_[other];
      if (!choice.contains(hand) || !place(other, untried)) continue;
      holders_[card] = hand;
      return true;
    }
    return false;
  }

  const DealTerms& terms_;
  PerHand<int> room_;
  PerCard<int> holders_;
  int placed_ = 0;
};

using Deals = std::variant<NestedDeals, CountedDeals, StirredDeals>;

// The best of the three for these terms, or none if no deal fits.
inline std::optional<Deals> plan_deals(const DealTerms& terms) {
  const auto holders = AnyDeal::of(terms);
  if (!holders) return std::nullopt;
  if (auto nested = NestedDeals::of(terms)) return *std::move(nested);
  if (auto by_counts = CountedDeals::of(terms)) return *std::move(by_counts);
  return StirredDeals(terms, *holders);
}

}  // namespace tablerules::detail
