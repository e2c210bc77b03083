// The report's figures are tested through the tool, in tests/tool. These are its refusals.
#include "tablerules/runtime/report.hpp"

#include <algorithm>
#include <array>
#include <regex>

#include <gmock/gmock.h>

#include "tablerules.h"
#include "tablerules/runtime/parallel.hpp"
#include "tablerules/runtime/tournament.hpp"

namespace tablerules {
namespace {

AnyGame small_goofspiel(const std::string& options = "players=3; cards=5") {
  return AnyGame::create("goofspiel", options).value();
}

Totals twenty_games() { return simulate(small_goofspiel().start(), {7}, 0, 20).value(); }

TEST(Report, RefusesTheTotalsOfAnotherGame) {
  for (const char* options : {"players=2; cards=5", "players=3; cards=4", "players=3; cards=6"}) {
    const Result<Report> report = make_report(small_goofspiel(options), {}, twenty_games());
    ASSERT_FALSE(report) << options;
    EXPECT_THAT(report.error().message, testing::HasSubstr("do not fit goofspiel"));
  }
}

const Bot easy{Bot::Kind::easy};

Totals played(const Plan& plan, std::uint64_t first, std::uint64_t count,
              const AnyState& start = small_goofspiel().start()) {
  return simulate(start, plan, first, count).value();
}

std::string refusal(const Totals& totals, const Plan& plan = {7}) {
  const Result<Report> report = make_report(small_goofspiel(), plan, totals);
  return report ? "none" : report.error().message;
}

TEST(Report, RefusesAnUnlikeSumHoweverItTravelled) {
  const AnyState other_game = AnyGame::create("blob-ball", "max-turns=2")->start();
  for (const auto& [other, cause] : {
           std::pair{played({7}, 20, 1, other_game), "game: blob-ball and goofspiel"},
           {played({7}, 20, 1, small_goofspiel("players=3; cards=4").start()),
            "cards=4 and cards=5"},
           {played({7}, 20, 1, *small_goofspiel().start().apply("prize 2")), "starting position"},
           {played({7, {{}, easy, {}}}, 20, 1),
            R"("random,easy,random" and "random,random,random")"},
           {played({7, {}, true}, 20, 1), "rotate"},
           {played({7}, 19, 5), "game 19 of seed 7 is counted twice"},
       }) {
    Totals sum = twenty_games();
    sum += other;
    sum += played({7}, 50, 1);
    EXPECT_THAT(refusal(sum), testing::HasSubstr(cause));
    EXPECT_EQ(refusal(totals_from_json(to_json(sum)).value()), refusal(sum));
  }
  Totals twice = twenty_games();
  EXPECT_THAT(refusal(twice += twice), testing::HasSubstr("game 0 of seed 7"));
}

TEST(Report, RefusesOtherBotsAndNeverNamesAnotherSeed) {
  EXPECT_THAT(refusal(twenty_games(), {7, {easy}}), testing::HasSubstr("easy,easy,easy"));
  EXPECT_THAT(refusal(twenty_games(), {7, {}, true}), testing::HasSubstr("rotate"));
  EXPECT_EQ(refusal(twenty_games(), {7, {Bot{}}}), "none");
  Totals seeds = twenty_games();
  seeds += played({8}, 0, 20);
  EXPECT_EQ(make_report(small_goofspiel(), {8}, seeds)->plan.seed, 8U);
  EXPECT_EQ(make_report(small_goofspiel(), {9}, seeds)->plan.seed, 7U);
}

TEST(Totals, ASumIsTheSameInAnyOrderAndGrouping) {
  constexpr std::uint64_t last = ~std::uint64_t{0};
  const std::array pool{
      played({7}, 0, 3),         played({7}, 3, 2),           played({7}, 1, 8),
      played({7}, 6, 1),         played({8}, 0, 2),           played({8}, last, 1),
      played({7, {easy}}, 9, 1), played({7, {}, true}, 5, 1), played({9}, 0, 0)};
  Rng rng(1);
  for (int round = 0; round < 40; ++round) {
    std::array<std::size_t, 4> parts{};
    for (std::size_t& part : parts)
      part = static_cast<std::size_t>(random_below(rng, to_int(pool.size())));
    std::sort(parts.begin(), parts.end());
    Totals in_turn;
    for (const std::size_t part : parts) in_turn += pool[part];
    do {
      Totals left = pool[parts[0]];
      Totals right = pool[parts[2]];
      (left += pool[parts[1]]) += (right += pool[parts[3]]);
      ASSERT_EQ(to_json(left), to_json(in_turn));
    } while (std::next_permutation(parts.begin(), parts.end()));
    EXPECT_EQ(to_json(totals_from_json(to_json(in_turn)).value()), to_json(in_turn));
  }
  EXPECT_EQ(to_json(played({7}, 3, 17) += pool[0]), to_json(twenty_games()));
}

TEST(Totals, ADamagedOriginIsRefused) {
  const std::string json = to_json(twenty_games());
  for (const auto& [pattern, damage] : {std::pair{R"(,"origin".*)", "}"},
                                        {R"("format":3)", R"("format":2)"},
                                        {R"(\["7",0,19\])", R"(["7",19,0])"},
                                        {R"(\["7",0,19\])", R"(["8",0,9],["7",0,9])"},
                                        {R"(\["7",0,19\])", ""},
                                        {R"("rotate":false)", R"("rotate":0)"},
                                        {"null", "[]"}}) {
    const Result<Totals> totals =
        totals_from_json(std::regex_replace(json, std::regex(pattern), damage));
    ASSERT_FALSE(totals) << damage;
    EXPECT_THAT(totals.error().message, testing::ContainsRegex("origin|survey"));
  }
}

TEST(Report, RefusesTotalsThatDoNotAddUp) {
  ASSERT_TRUE(make_report(small_goofspiel(), {}, twenty_games()));
  for (const auto count : {&Totals::games, &Totals::steps, &Totals::decisions, &Totals::draws}) {
    Totals totals = twenty_games();
    totals.*count += 1;
    EXPECT_FALSE(make_report(small_goofspiel(), {}, totals));
  }
  for (const auto counts : {&Totals::seat_wins, &Totals::bot_wins, &Totals::lengths,
                            &Totals::actions, &Totals::events}) {
    Totals totals = twenty_games();
    (totals.*counts).add(1000);
    EXPECT_FALSE(make_report(small_goofspiel(), {}, totals));
  }
}

TEST(Report, DetailsAddUpAndKeepTheirOwnCountOfGames) {
  const AnyState start = small_goofspiel().start();
  Totals sum = simulate_in_detail(start, {7}, 0, 12, 3).value();
  sum += totals_from_json(to_json(simulate_in_detail(start, {7}, 12, 8).value())).value();
  EXPECT_EQ(sum, simulate_in_detail(start, {7}, 0, 20).value());
  EXPECT_EQ(sum.digest, twenty_games().digest);

  sum += simulate(start, {7}, 20, 5).value();
  const Report report = make_report(start.game(), {7}, sum).value();
  EXPECT_EQ(report.games, 25U);
  EXPECT_EQ(report.details.value().games, 20U);
  EXPECT_EQ(report.details->topics.front().per_game, 12);  // bids

  sum.details.wins.add(0, std::uint64_t{1000} * whole_win);
  EXPECT_FALSE(make_report(start.game(), {7}, sum));
}

TEST(Report, TotalsWithoutASurveyAddUpAndAreLeftOutOfIt) {
  const AnyState start = AnyGame::create("blob-ball", "max-turns=2")->start();
  Totals sum = played({7}, 0, 5, start);
  sum.survey = {};
  EXPECT_THAT(to_json(*make_report(start.game(), {7}, sum)),
              testing::HasSubstr(R"("cut_short":null)"));
  sum += totals_from_json(to_json(played({7}, 5, 3, start))).value();
  const Report report = make_report(start.game(), {7}, sum).value();
  EXPECT_EQ(report.games, 8U);
  EXPECT_EQ(report.cut_short.games, 3);
  EXPECT_EQ(report.cut_short.rate, 1);
}

TEST(Report, RefusesASurveyThatDoesNotAddUp) {
  using detail::Survey;
  for (const auto counts :
       {&Survey::order_wins, &Survey::openers, &Survey::starter_wins, &Survey::last_wins,
        &Survey::chances, &Survey::uses, &Survey::holder_wins}) {
    Totals totals = twenty_games();
    (totals.survey.*counts).add(1, 1'000'000);
    EXPECT_THAT(refusal(totals), testing::HasSubstr("survey"));
  }
}

TEST(Tournament, RefusesGamesThatItDidNotAskFor) {
  const auto answer = [](std::size_t count, MatchGame game) {
    const Result<Standings> standings =
        tournament_standings(small_goofspiel().start(), 2, 2, 0, std::vector(count, game));
    return standings ? "none" : standings.error().message;
  };
  EXPECT_EQ(answer(2, {}), "none");
  EXPECT_THAT(answer(1, {}), testing::HasSubstr("middle of a round"));
  EXPECT_THAT(answer(4, {}), testing::HasSubstr("more games"));
  EXPECT_THAT(answer(2, {.winners = all_seats(4)}), testing::HasSubstr("cannot have"));
}

TEST(Report, IsTheSameThroughTheCAbiFromAddedRanges) {
  const AnyState start = small_goofspiel().start();
  Totals sum = simulate(start, {7}, 12, 8).value();
  sum += simulate(start, {7}, 0, 12, 2).value();

  tbr_game* game = nullptr;
  tbr_totals* totals = nullptr;
  ASSERT_EQ(tbr_game_new("goofspiel", TBR_NUL_TERMINATED, "players=3; cards=5", TBR_NUL_TERMINATED,
                         &game, nullptr),
            TBR_OK);
  ASSERT_EQ(tbr_totals_from_json(to_json(sum).c_str(), TBR_NUL_TERMINATED, &totals, nullptr),
            TBR_OK);
  const tbr_run run{sizeof(tbr_run), 0, 7, 0, 0, 0, 0};
  std::string text(8192, '\0');
  std::int32_t length = 0;
  EXPECT_EQ(tbr_totals_report(totals, game, "", 0, &run, text.data(), 8192, &length, nullptr),
            TBR_OK);
  EXPECT_EQ(text.substr(0, static_cast<std::size_t>(length)),
            to_json(make_report(start.game(), {7}, twenty_games()).value()));
  tbr_totals_free(totals);
  tbr_game_free(game);
}

}  // namespace
}  // namespace tablerules
