// What an author may write, and the run-time library must carry.
#include <gmock/gmock.h>

#include "contract/linked_games.hpp"
#include "contract/probe/game.hpp"
#include "support/c_api.hpp"
#include "tablerules/play/simulate.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/parallel.hpp"
#include "tablerules/runtime/record.hpp"

namespace tablerules::test {
namespace {

using testing::HasSubstr;

TEST(Words, CapitalsAndBarePlaceholdersReadBack) {
  for (const char* call : {"7", "d3", "E4"}) {
    const AnyGame game = linked_game("peek", "trumpSuit=Old Diamonds").value();
    Record record(game.start());
    for (const char* action : {"Deal 2C", "Deal Ace of Spades", call, call}) {
      const int id = game.lexicon().parse_action(action).value();
      EXPECT_EQ(game.lexicon().action_text(id), action);
      ASSERT_FALSE(record.append(id));
      EXPECT_EQ(Record::parse(record.text().value()).value().end(), record.end());
      EXPECT_EQ(Record::parse(Record(record.end()).text().value()).value().end(), record.end());
      EXPECT_EQ(state_from_json(to_json(record.end())).value(), record.end());
      const AnyView view = record.end().view(Player{1});
      EXPECT_EQ(view_from_json(to_json(view)).value(), view);
    }
    EXPECT_THAT(record.text().value(), HasSubstr("trumpSuit: Old Diamonds"));
  }
}

TEST(Words, WhatCannotBeReadBackIsRefused) {
  const auto complaint = [](const char* flaw) { return linked_game("peek", flaw).error().message; };
  EXPECT_EQ(complaint("flaw=alike"), "two moves are written \"Deal 2c\", letter case aside");
  EXPECT_EQ(complaint("flaw=sharp"), "the move \"Deal C#\" has # or :, which a record cannot hold");
  EXPECT_EQ(complaint("flaw=same-field"), "two fields are named cards");
}

TEST(Words, AnEventHoldsMoreThanSixteenBits) {
  for (const int stake : {32'767, 32'768, 40'000, 65'536, 1'000'000}) {
    const Probe::Event typed(probe::Staked{Player{0}, stake, {stake, {}}}, Player::referee);
    EXPECT_EQ(typed.as<probe::Staked>().chips, stake);
    EXPECT_EQ(*typed.as<probe::Staked>().purse, stake);
  }

  const AnyGame game = linked_game("probe", "stake=40000").value();
  const Vocabulary& events = game.lexicon().events();
  const Row row = game.start().events(0, Player{0}).value().at(0);
  const std::string json = R"({"kind":"staked","player":0,"chips":40000,"purse":-40000})";
  EXPECT_EQ(events.text(row), "40000 out of -40000 come from player 0");
  EXPECT_EQ(to_json(events, row), json);
  EXPECT_EQ(row_from_json(events, json).value(), row);
  EXPECT_EQ(events.text(game.start().events(0, Player{1}).value().at(0)),
            "40000 out of a hidden purse come from player 0");

  const std::string snapshot = to_json(game.start());
  const auto state = own(tbr_state_free, tbr_state_from_json, snapshot.c_str(), TBR_NUL_TERMINATED);
  const auto theirs = own(tbr_game_free, tbr_state_game, state.get());
  std::array<int, TBR_ROW_SIZE> cells{};
  get<int>(tbr_state_events, state.get(), TBR_WHOEVER, 0, 0, cells.data(), 1);
  EXPECT_THAT(cells, testing::ElementsAre(0, 0, 40'000, -40'000, 0, 0, 0, 0));
  EXPECT_EQ(get_text(tbr_row_json, theirs.get(), TBR_EVENTS, cells.data()), json);
}

std::string bots_wager(const std::string& options) {
  const AnyGame game = linked_game("probe", options).value();
  Rng rng;
  const Bot bot{Bot::Kind::mcts, 2000};
  return game.lexicon().action_text(*choose_action(game.start().view(Player{0}), bot, rng));
}

TEST(Bots, ABotPlaysForThePayoffOfEachKind) {
  for (const char* table : {"payoffs=0", "payoffs=1", "payoffs=2", "payoffs=1; players=1"}) {
    EXPECT_EQ(bots_wager(table), "wager 1") << table;
  }
}

TEST(Bots, ASearchEndsWhereAPositionRepeats) {
  EXPECT_EQ(bots_wager("bug=" + std::to_string(probe::repeating)), "wager 1");
}

TEST(Modules, AnExceptionCrossesAsItsMessage) {
  const AnyState start = linked_game("probe", "bug=" + std::to_string(probe::throwing))->start();
  EXPECT_THAT([&] { static_cast<void>(start.apply(0)); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("no such pot")));
}

TEST(Modules, ASimulationIsTheTypedGames) {
  const Probe typed = Probe::create().value();
  const Plan plan{.seed = 3, .bots = {{Bot::Kind::mcts, 5}, {}}, .rotate = true};
  EXPECT_EQ(simulate(linked_game("probe")->start(), plan, 2, 30).value(),
            simulate(typed, typed.start(), plan, 2, 30));
}

}  // namespace
}  // namespace tablerules::test
