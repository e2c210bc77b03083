// What needs the typed headers: the way back from a view.
#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

#include "small_game.hpp"
#include "tablerules/games/jelly_monster_lab/game.hpp"
#include "tablerules/play/playout.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules::jelly_monster_lab::detail {
namespace {

using testing::HasSubstr;

// Plays at random, and resamples every viewer's view at every step.
void expect_faithful_samples(const Options& options, std::uint64_t seed) {
  const auto game = JellyMonsterLab::create(options).value();
  const Rules rules = Rules::create(options).value();
  Rng rng(seed);
  for (auto state = game.start();; game.advance_unchecked(state, *game.random_move(state, rng))) {
    for (const Player viewer : {Player{0}, Player{1}, Player::spectator}) {
      const auto view = game.view(state, viewer);
      const auto sample = game.resample(game.sampler(view), rng);
      ASSERT_EQ(game.view(sample, viewer), view);
      ASSERT_EQ(fault(rules, *sample), "");
      for (const Lab lab : all_labs) {
        ASSERT_TRUE(sample->trails[lab] || rules.deck.experiments_in(sample->labs[lab]).empty());
      }
      if (sample->turns == 0) {
        ASSERT_TRUE(rules.deck.parts_in(sample->hands[Player{1}]).empty());
      }
    }
    if (game.to_move(state) == Player::over) break;
  }
}

TEST(JellySampler, HonoursCountsAndMemoryFromSetUpToTheEnd) {
  expect_faithful_samples({.players = 2, .random_labs = true, .max_turns = 60}, 1);
  expect_faithful_samples({.players = 5,
                           .target = 3,
                           .parts = "p*7 q*7",
                           .experiments = "p@a=1 p@b=2 p@c=4 p@d=8 p@e=16 p@f=32 "
                                          "q@a=3 q@b=3 q@c=0 q@d=50 q@e=99 q@f=7",
                           .max_turns = 60},
                          2);
}

TEST(JellySampler, DealsHiddenCardsEvenly) {
  const auto game = JellyMonsterLab::create().value();
  Rng rng(3);
  auto state = game.start();
  advance_to_decision(game, state, rng);
  const auto sampler = game.sampler(game.view(state, Player::spectator));
  int happy = 0;
  int holds_x1 = 0;
  for (int draws = 0; draws < 3600; ++draws) {
    const auto sample = game.resample(sampler, rng);
    happy += sample->labs[Lab::f].count(Card{7});
    holds_x1 += sample->hands[Player{3}].count(Card{9});
  }
  EXPECT_NEAR(happy, 3600.0 * 7 / 6, 200);     // four standard deviations
  EXPECT_NEAR(holds_x1, 3600.0 * 2 / 24, 66);  // likewise
}

Deck deck_worth(const std::vector<int>& points) {
  Deck deck;
  deck.add_part("p", 1);
  for (const int each : points) {
    deck.add_experiment({{Part{0}}, Lab::a, static_cast<std::uint8_t>(each)});
  }
  return deck;
}

// Five players achieve all 32 cards: in turn, or in runs of like scores.
void expect_piles_found(std::vector<int> points, bool in_runs) {
  if (in_runs) std::sort(points.begin(), points.end());
  Tallies tallies(max_seats);
  for (std::size_t card = 0; card < points.size(); ++card) {
    Tally& tally = tallies[in_runs ? card / 7 : card % max_seats];
    tally = tally + Tally{1, points[card]};
  }
  const Deck deck = deck_worth(points);
  const auto piles =
      ScoreSearch(deck, deck.experiments(), Rng()).find(tallies, ScoreSearch::thorough);
  ASSERT_TRUE(piles);
  ExperimentSet used;
  for (std::size_t seat = 0; seat < tallies.size(); ++seat) {
    EXPECT_EQ((*piles)[seat].size(), tallies[seat].cards);
    EXPECT_EQ(deck.points((*piles)[seat]), tallies[seat].points);
    used |= (*piles)[seat];
  }
  EXPECT_EQ(used, deck.experiments());
}

TEST(JellyScoreSearch, FindsPilesForAwkwardScores) {
  Rng rng(4);
  for (int trial = 0; trial < 48; ++trial) {
    std::vector<int> points;
    while (points.size() < max_experiments) {
      const int any = random_below(rng, max_points + 1);
      const bool rare = random_below(rng, 6) == 0;
      const std::array kinds{any, any % 5 * 23, rare ? any : any / 10 * 10,
                             rare ? any : 90 + any % 10};
      points.push_back(kinds[static_cast<std::size_t>(trial % 4)]);
    }
    expect_piles_found(points, trial >= 24);
  }
}

TEST(JellyScoreSearch, EveryArrangementThatFitsCanComeUp) {
  const Deck deck = deck_worth({1, 2, 2, 3, 9});
  std::set<std::uint32_t> found;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const auto piles = ScoreSearch(deck, deck.experiments(), Rng(seed)).find({{2, 4}}, 100);
    found.insert(piles.value().front().bits());
  }
  EXPECT_EQ(found, (std::set<std::uint32_t>{0b1001, 0b0110}));
}

TEST(JellyScoreSearch, GivesUpWhenItsEffortIsSpent) {
  const Deck deck = deck_worth({1, 2, 3, 4, 5, 6});
  ScoreSearch search(deck, deck.experiments(), Rng());
  EXPECT_FALSE(search.find({{3, 10}}, 5));
  EXPECT_TRUE(search.gave_up());
  EXPECT_FALSE(search.find({{3, 16}}, 100));
  EXPECT_FALSE(search.gave_up());
  EXPECT_TRUE(search.find({{3, 10}}, 100));
}

// Most cards are worth a multiple of 20, so the few others decide what can be made.
TEST(JellySampler, EveryViewOfAGameWithAwkwardScoresLoads) {
  const AnyState state =
      state_from_json(
          test::read_file(SOURCE_DIR "/tests/games/jelly_monster_lab/awkward-scores.json"))
          .value();
  Rng rng;
  for (const Player viewer : {Player::spectator, Player{0}, Player{4}}) {
    const AnyView view = view_from_json(to_json(state.view(viewer))).value();
    EXPECT_EQ(AnySampler(view).draw(rng).view(viewer), state.view(viewer));
  }
}

TEST(JellySampler, AFinishedViewWithImpossibleScoresDoesNotLoad) {
  const test::Match match = test::small_game(2, "max-turns=2").play("go a, done, go a, done");
  const auto forged = [&](const std::string& scores) {
    std::string json = to_json(match.state().view(Player::spectator));
    const auto start = json.find('[', json.find("\"scores\""));
    return view_from_json(json.replace(start, json.find(']', start) + 1 - start, scores));
  };
  EXPECT_TRUE(forged("[7, 0]"));
  for (const char* scores : {"[6, 0]", "[3, 1]", "[-1, 0]"}) {
    ASSERT_FALSE(forged(scores)) << scores;
    EXPECT_THAT(forged(scores).error().message, HasSubstr("no arrangement"));
  }
}

}  // namespace
}  // namespace tablerules::jelly_monster_lab::detail
