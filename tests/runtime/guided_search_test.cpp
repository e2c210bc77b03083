// The guided search from C++ and C. tests/python/guided_test.py has what it must find.
#include "tablerules/runtime/guided_search.hpp"

#include <gmock/gmock.h>

#include "support/c_api.hpp"

namespace tablerules::test {
namespace {

TEST(GuidedSearch, BidsTheHighestCardForTheHighestPrize) {
  const AnyGame game = AnyGame::create("goofspiel", "cards=3").value();
  const AnyView view = game.start().apply("prize 3").value().view(Player{1});
  const Encoding encoding = Encoding::create(game).value();
  std::vector<float> features(2 * static_cast<std::size_t>(encoding.feature_size()));
  std::vector<std::uint8_t> masks(6);

  const std::vector<GuidedRoot> roots{{.view = view, .seed = 1}};
  auto search = GuidedSearch::create(encoding, roots, {.iterations = 1000}).value();
  while (const auto leaves = static_cast<std::size_t>(search.think())) {
    EXPECT_EQ(search.leaves(std::span(features).first(1), masks)->code, "short-array");
    ASSERT_FALSE(search.leaves(features, masks));
    const std::vector<float> priors(3 * leaves, 1);
    EXPECT_THAT(search.answer(priors, {})->message, testing::HasSubstr("need 1 or 2 each"));
    ASSERT_FALSE(search.answer(priors, std::vector<float>(leaves)));
  }
  std::array<float, 3> policy{};
  ASSERT_FALSE(search.results({.policies = policy}));
  EXPECT_GT(policy[2], 0.9);
}

TEST(Ratings, RefuseMatchesThatNoTournamentHas) {
  const auto complaint = [](std::vector<tbr_match> matches) {
    tbr_error error = blank_error();
    std::array<double, 9> ratings{};
    std::int32_t length = 0;
    tbr_ratings(matches.data(), static_cast<int>(matches.size()), ratings.data(), 9, &length,
                &error);
    return std::string(error.message);
  };
  EXPECT_EQ(complaint({{0, 1, 1, 1, 10, 10}}), "");
  EXPECT_THAT(complaint({{0, 1, 1, 1, 10, 11}}), testing::HasSubstr("match 0: the wins"));
  EXPECT_THAT(complaint({{0, 1, 0, 1, 10, 5}}), testing::HasSubstr("needs a seat"));
  EXPECT_THAT(complaint({{1, 1, 1, 1, 10, 5}}), testing::HasSubstr("itself"));
  EXPECT_THAT(complaint({{0, 1, 1, 1, 2, 1}, {1, 2, 1, 1, 2, 1}}),
              testing::HasSubstr("every pair"));
  EXPECT_THAT(complaint({}), testing::HasSubstr("two bots"));
}

}  // namespace
}  // namespace tablerules::test
