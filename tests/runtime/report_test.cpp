// The report's figures are tested through the tool, in tests/tool. These are its refusals.
#include "tablerules/runtime/report.hpp"

#include <gmock/gmock.h>

#include "tablerules.h"
#include "tablerules/runtime/parallel.hpp"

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
