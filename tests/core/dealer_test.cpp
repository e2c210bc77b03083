#include "tablerules/core/dealer.hpp"

#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <vector>

#include <gtest/gtest.h>

#include "tablerules/core/bag.hpp"

namespace tablerules::dealing {
namespace {

using Holders = std::vector<int>;  // by card; -1 for one that stays undealt
using Rule = std::function<bool(int card, int hand)>;

Dealer<int, int> dealer_of(int cards, const std::vector<int>& sizes, const Rule& may_hold) {
  return {SetOf<int, 256>::of({0, cards - 1}), SetOf<int, 32>::of({0, to_int(sizes.size()) - 1}),
          [&](int hand) { return sizes[static_cast<std::size_t>(hand)]; }, may_hold};
}

Holders deal_once(const Dealer<int, int>& dealer, int cards, Rng& rng) {
  Holders holders(static_cast<std::size_t>(cards), -1);
  dealer.deal(rng, [&](int card, int hand) { holders[static_cast<std::size_t>(card)] = hand; });
  return holders;
}

// Every deal that fits, by trying them all.
std::map<Holders, int> every_deal(int cards, const std::vector<int>& sizes, const Rule& may_hold) {
  Holders holders;
  for (std::size_t hand = 0; hand < sizes.size(); ++hand) {
    holders.insert(holders.end(), static_cast<std::size_t>(sizes[hand]), to_int(hand));
  }
  holders.insert(holders.begin(), static_cast<std::size_t>(cards) - holders.size(), -1);
  std::map<Holders, int> deals;
  do {
    int card = 0;
    const auto allowed = [&](int hand) { return ++card, hand < 0 || may_hold(card - 1, hand); };
    if (std::all_of(holders.begin(), holders.end(), allowed)) deals[holders] = 0;
  } while (std::next_permutation(holders.begin(), holders.end()));
  return deals;
}

// Pearson's test of the first `cards` cards, to about four standard deviations.
void expect_even(std::map<Holders, int> deals, const Dealer<int, int>& dealer, int all_cards) {
  ASSERT_EQ(dealer.fits(), !deals.empty());
  if (deals.empty()) return;
  constexpr int each = 30;
  const std::size_t cards = deals.begin()->first.size();
  Rng rng(deals.size());
  for (std::size_t draw = 0; draw < each * deals.size(); ++draw) {
    Holders holders = deal_once(dealer, all_cards, rng);
    holders.resize(cards);
    ASSERT_TRUE(deals.contains(holders));
    ++deals[holders];
  }
  double chi_squared = 0;
  for (const auto& [deal, times] : deals) chi_squared += std::pow(times - each, 2) / each;
  const auto freedom = static_cast<double>(deals.size() - 1);
  EXPECT_LT(chi_squared, freedom + 4 * std::sqrt(2 * freedom) + 6);
}

void expect_even(int cards, const std::vector<int>& sizes, const Rule& may_hold) {
  expect_even(every_deal(cards, sizes, may_hold), dealer_of(cards, sizes, may_hold), cards);
}

TEST(Dealer, IsEvenWithNoRuleAndWithNestedOnes) {
  expect_even(6, {2, 1, 2}, [](int /*card*/, int /*hand*/) { return true; });
  expect_even(7, {3, 2, 1}, [](int card, int hand) { return card < 7 - 2 * hand; });
}

TEST(Dealer, IsEvenUnderAnyRuleAndKnowsWhenNoneFits) {
  Rng rng;
  for (int trial = 0; trial < 40; ++trial) {
    const std::uint32_t barred = rng() & (trial % 2 == 0 ? rng() : ~0U);
    expect_even(7, {2, 2, trial % 3, 1},
                [=](int card, int hand) { return (barred >> (4 * card + hand) & 1) == 0; });
  }
}

// Twenty more hands, each with its own card, take the table past what can be counted.
TEST(Dealer, IsNearlyEvenAtALargeTable) {
  const Rule ring = [](int card, int hand) {
    return card / 2 == hand || (card / 2 + 1) % 4 == hand;
  };
  std::vector<int> sizes(4 + 20, 1);
  std::fill_n(sizes.begin(), 4, 2);
  const auto dealer = dealer_of(8 + 20, sizes, [&](int card, int hand) {
    return card < 8 ? hand < 4 && ring(card, hand) : hand == card - 4;
  });
  expect_even(every_deal(8, {2, 2, 2, 2}, ring), dealer, 8 + 20);
}

// Three rivals hold 13 cards each of three suits, and each is void in another suit. If the first
// has k of one suit, every other share follows, so k comes up in proportion to the cube of (13
// choose k).
TEST(Dealer, IsEvenOverAHandOfHearts) {
  const auto dealer =
      dealer_of(39, {13, 13, 13}, [](int card, int hand) { return card / 13 != hand; });
  std::array<double, 14> ways{1};
  for (std::size_t k = 1; k < ways.size(); ++k)
    ways[k] = ways[k - 1] * std::pow(static_cast<double>(14 - k) / static_cast<double>(k), 3);
  constexpr int draws = 4000;
  std::array<int, 14> found{};
  Rng rng;
  for (int draw = 0; draw < draws; ++draw) {
    const Holders holders = deal_once(dealer, 39, rng);
    ++found[static_cast<std::size_t>(std::count(holders.begin() + 13, holders.begin() + 26, 0))];
  }
  for (std::size_t k = 0; k < ways.size(); ++k) {
    const double expected = draws * ways[k] / std::accumulate(ways.begin(), ways.end(), 0.0);
    EXPECT_NEAR(found[k], expected, 4 * std::sqrt(expected) + 1) << k;
  }
}

TEST(Dealer, DealsEveryCopyInABagAndNeedsEnoughCards) {
  using Bag = BagOf<int, 4, 3>;
  const Bag cards = Bag(Bag::Values{1, 3}) + Bag(Bag::Values{3});
  const PlayerSet seats{Player{2}};
  Bag hand;
  Rng rng;
  Dealer<int>(cards, seats, [](Player /*seat*/) {
    return 3;
  }).deal(rng, [&](int card, Player seat) {
    EXPECT_EQ(seat, Player{2});
    hand += card;
  });
  EXPECT_EQ(hand, cards);
  EXPECT_FALSE(Dealer<int>(cards, seats, [](Player /*seat*/) { return 4; }).fits());
}

}  // namespace
}  // namespace tablerules::dealing
