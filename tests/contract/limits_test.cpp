// What is past a limit fails in `create`, and what is within them works.
#include <gmock/gmock.h>

#include "contract/probe/game.hpp"
#include "tablerules/play.hpp"

namespace tablerules {
namespace {

using testing::ElementsAre;

std::string complaint(const probe::Options& options) {
  const Result<Probe> game = Probe::create(options);
  if (game) return "";
  EXPECT_EQ(game.error().cause, Cause::over_limit);
  return game.error().message;
}

Probe::State after_wager(const Probe& game, int bet) {
  return game.apply(game.start(), probe::Wager{static_cast<probe::Bet>(bet)}).value();
}

TEST(Limits, TheLargestOfEverythingIsTaken) {
  EXPECT_EQ(complaint({.players = 8,
                       .bets = 255,
                       .cells = 32767,
                       .bytes = 255,
                       .squares = 63,
                       .keys = 3,
                       .marks = 254,
                       .stake = 1'000'000}),
            "");
}

TEST(Limits, OneMoreIsRefusedByName) {
  EXPECT_EQ(complaint({.players = 9}), "a game seats 1 to 8 players, not 9");
  EXPECT_EQ(complaint({.players = 0}), "a game seats 1 to 8 players, not 0");
  EXPECT_EQ(complaint({.bets = 256}),
            "the move wager takes 0 to 256, but a move's argument holds 0 to 255");
  EXPECT_EQ(complaint({.cells = 32768}),
            "the field pot takes 0 to 32768, but a cell holds -32768 to 32767");
  EXPECT_EQ(complaint({.bytes = 256}),
            "the field table takes 0 to 256, but its type holds 0 to 255");
  EXPECT_EQ(complaint({.squares = 64}),
            "the field squares takes 0 to 64, but its set holds 0 to 63");
  EXPECT_EQ(complaint({.keys = 4}), "the field table takes 0 to 4, but its table holds 0 to 3");
  EXPECT_EQ(complaint({.marks = 255}), "the field mark takes 0 to 255, but a Maybe holds 0 to 254");
  EXPECT_THAT(complaint({.stake = 1'000'001}), testing::StartsWith("the payoff takes"));
}

struct Narrow {
  std::uint8_t chips = 1;
  void describe(auto& option) { option("chips", chips, Range{1, 300}, ""); }
};

TEST(Limits, AnOptionsTypeMustHoldItsRange) {
  EXPECT_EQ(detail::find_narrow_option(Narrow{}).value_or(Error{}).message,
            "the option chips takes 1 to 300, but its type holds 0 to 255");
}

TEST(Forms, ListedFieldsKeepTheirOrderInAnyWording) {
  const Probe game = Probe::create().value();
  const Probe::Event event(probe::Staked{Player{1}, 5, {9, {Player{0}}}}, Player{0});
  EXPECT_EQ(Notation(game).text(event), "5 out of 9 come from player 1");
  const Lexicon lexicon(game);
  EXPECT_THAT(lexicon.events().kinds()[0].parameters,
              ElementsAre(testing::Field(&Parameter::name, "player"),
                          testing::Field(&Parameter::name, "chips"),
                          testing::Field(&Parameter::name, "purse")));
}

TEST(Payoffs, ReturnsAreThePayoffsOfEachKind) {
  const auto returns = [](PayoffKind kind) {
    const Probe game = Probe::create({.stake = 40, .payoffs = to_int(kind)}).value();
    EXPECT_EQ(game.facts().payoff_kind, kind);
    EXPECT_EQ(game.facts().min_payoff, -40);
    EXPECT_EQ(game.facts().max_payoff, 40);
    EXPECT_THAT(game.returns(game.start()), ElementsAre(0, 0));
    return game.returns(after_wager(game, 1));
  };
  EXPECT_THAT(returns(PayoffKind::zero_sum), ElementsAre(40, -40));
  EXPECT_THAT(returns(PayoffKind::general), ElementsAre(40, 2));
  EXPECT_THAT(returns(PayoffKind::shared), ElementsAre(40, 40));
}

TEST(Payoffs, ASoloGameReturnsItsPayoff) {
  const Probe game = Probe::create({.players = 1, .payoffs = to_int(PayoffKind::general)}).value();
  EXPECT_THAT(game.returns(after_wager(game, 2)), ElementsAre(-2));
}

// Two of one card and one of another, and then a move without a weight.
struct Bag {
  using Values = Set<probe::Bet, std::uint8_t>;
  static Values distinct() { return Values::of({0, 1}); }
  static int count(probe::Bet bet) { return 2 - to_int(bet); }
  static int size() { return 3; }
  static probe::Bet nth(int n) { return static_cast<probe::Bet>(n / 2); }
};

TEST(Menus, JoiningKeepsWeights) {
  const auto menu = join(drawn_from<probe::Wager>(Bag{}), always(probe::Wager{probe::Bet{3}}));
  std::vector<int> holders(static_cast<std::size_t>(menu.tickets()));
  int ticket = 0;
  for (int& holder : holders) holder = menu.holder<Probe::Move>(ticket++).argument(0);
  EXPECT_THAT(holders, ElementsAre(0, 0, 1, 3));
}

}  // namespace
}  // namespace tablerules
