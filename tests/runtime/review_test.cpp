// A review blames a seat only for what it could have known, and never for the search's noise.
#include "tablerules/runtime/review.hpp"

#include <algorithm>
#include <numeric>

#include "support/match.hpp"

namespace tablerules::test {
namespace {

constexpr PlayerSet only_first{Player{0}};

Record record_of(std::string_view game, std::string_view options, std::string_view actions) {
  Record record(AnyGame::create(game, options)->start());
  for (const std::string_view action : split(actions, ',')) {
    EXPECT_FALSE(record.append(record.start().game().lexicon().parse_action(action).value()));
  }
  return record;
}

Review reviewed(const Record& record, PlayerSet seats, int iterations = 0) {
  Review review = Review::create(record, seats, iterations).value();
  review.run();
  return review;
}

// The prize of 4 is the best, and player 0 spends its highest card on the 1.
Record squandered(std::string_view reply) {
  return record_of("goofspiel", "players=2; cards=4", "prize 1,bid 4," + std::string(reply));
}

TEST(Review, FindsACostlyMoveAndABetterOne) {
  const Record record = squandered("bid 1");
  const Review review = reviewed(record, all_seats(2));
  ASSERT_EQ(review.mistakes().size(), 1U);
  const Review::Mistake& found = review.mistakes().front();
  EXPECT_EQ(found.step, 1U);
  EXPECT_EQ(found.action, record.steps()[1].action);
  EXPECT_GT(found.better_value, found.value + 0.1);
  EXPECT_TRUE(
      english(review.explain(found)).starts_with(R"("bid your 4" left a chance to win of )"));
}

// With assertions on, Goofspiel's evaluation fails if it is asked while no prize is up.
TEST(Review, TakesTheChancesBeforeADrawFromWhatItMayBring) {
  const Record record = record_of("goofspiel", "cards=4", "prize 4,bid 2,bid 1,prize 2");
  const std::vector<Returns> chances = reviewed(record, {}).chances();
  EXPECT_EQ(chances[0][0], 0.5);
  EXPECT_GT(chances[3][0], 0.9);
  EXPECT_NEAR(chances[3][0], chances[4][0], 0.05);
}

TEST(Review, JudgesAMoveAlikeWhateverWasHiddenFromIt) {
  const auto after = [](std::string_view sealed) {
    Record record = record_of("goofspiel", "players=2; cards=4", "prize 1");
    const Lexicon& lexicon = record.start().game().lexicon();
    record.append(*lexicon.parse_action(sealed), Player{1});
    record.append(*lexicon.parse_action("bid 4"), Player{0});
    return reviewed(record, only_first).mistakes();
  };
  EXPECT_EQ(after("bid 1").size(), 1U);
  EXPECT_EQ(after("bid 1"), after("bid 4"));
}

// The same move, made with other cards in the other hands.
TEST(Review, JudgesAMoveAlikeInEveryStateThatItsSeatCouldNotTellApart) {
  const auto mistakes_of = [](const AnyState& state, int action) {
    Record record(state);
    record.append(action, Player{0});
    return reviewed(record, only_first, 24).mistakes();
  };
  for (const std::string_view game : {"turn-the-tide", "jelly-monster-lab"}) {
    SCOPED_TRACE(game);
    bool has_blamed = false;
    Rng rng(1);
    AnyState state = AnyGame::create(game)->start();
    while (!has_blamed && state.to_move() != Player::over) {
      const int action = *state.random_action(rng);
      if (state.to_move() == Player{0}) {
        const AnyState twin = AnySampler(state.view(Player{0})).draw(rng);
        const std::vector<Review::Mistake> found = mistakes_of(state, action);
        ASSERT_EQ(found, mistakes_of(twin, action));
        has_blamed = !found.empty() && twin != state;
      }
      state = *state.apply(action);
    }
    EXPECT_TRUE(has_blamed);
  }
}

TEST(Review, FindsNothingWhereNoMoveCanChangeTheEnd) {
  const Record record = record_of("goofspiel", "players=2; cards=5",
                                  "prize 5,bid 2,bid 1,prize 4,bid 3,bid 2,prize 1,bid 5,bid 3");
  const Review review = reviewed(record, all_seats(2));
  EXPECT_TRUE(std::all_of(review.mistakes().begin(), review.mistakes().end(),
                          [](const Review::Mistake& each) { return each.step < 6; }));
}

TEST(Review, IsTheSameHoweverItIsSlicedInEveryGame) {
  for (const Title& title : game_titles()) {
    SCOPED_TRACE(title.name);
    Record record(AnyGame::create(title.name)->start());
    for (Rng rng(1); record.end().to_move() != Player::over && record.steps().size() < 120;) {
      record.append(*record.end().random_action(rng));
    }
    Review sliced = Review::create(record, only_first, 8).value();
    for (int left = sliced.run(0); left > 0;) ASSERT_EQ(sliced.run(1), --left);
    EXPECT_EQ(to_json(sliced), to_json(reviewed(record, only_first, 8)));
    EXPECT_LE(sliced.mistakes().size(), 3U);
    ASSERT_EQ(sliced.chances().size(), record.steps().size() + 1);
    for (const Returns& chances : sliced.chances()) {
      EXPECT_NEAR(std::accumulate(chances.begin(), chances.end(), 0.0), 1, 0.01);
    }
  }
}

TEST(Review, RefusesASeatThatTheGameLacksAndTooManyIterations) {
  const Record record = squandered("bid 1");
  EXPECT_EQ(Review::create(record, all_seats(3)).error().message, "this game has no seat 2");
  EXPECT_EQ(Review::create(record, only_first, 10'001).error().cause, Cause::over_limit);
}

TEST(Hint, NamesTheLikeliestBidAndSaysToVaryIt) {
  const AnyView view = record_of("goofspiel", "", "prize 7").end().view(Player{0});
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    AnySearch search(view, {Bot::Kind::mcts, 100}, Rng(seed));
    search.run();
    const Hint given = hint(search, std::vector<std::string>{"Ann", "Bob"});
    EXPECT_EQ(given.action, search.stats().front().action);
    EXPECT_NE(english(given.message).find("so vary yours"), std::string::npos);
    EXPECT_NE(english(given.message).find("What it does: Ann bids"), std::string::npos);
  }
}

}  // namespace
}  // namespace tablerules::test
