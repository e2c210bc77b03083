#include <cmath>
#include <map>

#include <gtest/gtest.h>

#include "tablerules/games/turn_the_tide/game.hpp"

namespace tablerules::turn_the_tide {
namespace {

using detail::DealCount;

// Deals hands of consecutive cards, each from its first card.
TurnTheTide::State deal(const TurnTheTide& game, std::initializer_list<int> firsts, int size) {
  auto state = game.start();
  for (const int first : firsts) {
    for (int card = first; card < first + size; ++card) {
      state = game.apply(state, moves::Deal{static_cast<Card>(card)}).value();
    }
  }
  return state;
}

TEST(TurnTheTideSampler, ACountCarriesIntoItsHighWord) {
  constexpr std::uint64_t ones = ~std::uint64_t{0};
  EXPECT_TRUE(DealCount(ones) * ones == DealCount(ones - 1, 1));
  EXPECT_TRUE((DealCount(ones) += DealCount(1)) == DealCount(1, 0));
}

TEST(TurnTheTideSampler, CountsPastSixtyFourBits) {
  const auto game = TurnTheTide::create({.players = 5}).value();
  auto state = game.start();
  Rng rng;
  for (int n = 0; n < 60; ++n) {
    // Until the buoys are shown, more deals fit than 128 bits can count.
    const auto view = game.view(state, Player::spectator);
    ASSERT_EQ(game.view(game.resample(game.sampler(view), rng), Player::spectator), view);
    state = game.apply(state, moves::Deal{static_cast<Card>(n % 12 * 5 + n / 12 + 1)}).value();
  }
  // Hands of 5, 4, 5, 4, 5 buoys: 2481352160619895924960964195679873024 deals, by Python's
  // integers.
  EXPECT_TRUE(game.sampler(game.view(state, Player::spectator)).deals() ==
              DealCount(0x1dde41b62b5581f, 0x3a8415b4feae2800));
}

TEST(TurnTheTideSampler, IsQuickWhenFewDealsFit) {
  // Only cards 25 to 36 give twelve buoys, one hand in 10^12.
  const auto game = TurnTheTide::create({.players = 3, .edition = Edition::published}).value();
  const auto sampler = game.sampler(game.view(deal(game, {1, 25, 13}, 12), Player{0}));
  Rng rng;
  for (int draw = 0; draw < 100; ++draw) {
    EXPECT_EQ(game.resample(sampler, rng)->hands[Player{1}], CardSet::of({25, 36}));
  }
}

TEST(TurnTheTideSampler, IsEvenOverTheDealsThatFit) {
  // The reference deals evenly, and rejects the deals that give other buoys.
  const auto game = TurnTheTide::create({.players = 3, .edition = Edition::published}).value();
  const auto view = game.view(deal(game, {1, 15, 38}, 12), Player{0});
  const auto sampler = game.sampler(view);
  const auto wholes = [](CardSet hand) { return (hand & detail::whole_buoy_cards).size(); };

  constexpr int draws = 2000;
  Rng rng;
  std::map<int, int> ours;
  std::map<int, int> reference;
  for (int draw = 0; draw < draws; ++draw)
    ++ours[wholes(game.resample(sampler, rng)->hands[Player{1}])];
  for (int found = 0; found < draws;) {
    CardSet pool = CardSet::of({13, 60});
    std::array<CardSet, 2> hands;
    for (int n = 0; n < 24; ++n) {
      const Card card = random_element(rng, pool);
      pool.erase(card);
      hands[n < 12 ? 0 : 1].insert(card);
    }
    if (detail::buoys_of(hands[0]) != view->starting_buoys[Player{1}]) continue;
    if (detail::buoys_of(hands[1]) != view->starting_buoys[Player{2}]) continue;
    ++reference[wholes(hands[0])];
    ++found;
  }
  EXPECT_GT(ours.size(), 3U);
  for (int count = 0; count <= 12; ++count) {
    EXPECT_NEAR(ours[count], reference[count], 4 * std::sqrt(2.0 * reference[count] + 4)) << count;
  }
}

}  // namespace
}  // namespace tablerules::turn_the_tide
