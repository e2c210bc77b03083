// A step may be taken back only while nobody has gained by it: no luck, and no secret.
#include "support/match.hpp"
#include "tablerules/runtime/record.hpp"

namespace tablerules::test {
namespace {

constexpr Player first{0};
constexpr Player second{1};

void take(Record& record, std::string_view action, Player seat = whoever) {
  const int id = record.start().game().lexicon().parse_action(action).value();
  ASSERT_FALSE(record.append(id, seat)) << action;
}

Record dealt(std::string_view game, std::string_view options, Rng rng) {
  Record record(AnyGame::create(game, options)->start());
  while (record.end().to_move() == Player::chance) record.append(*record.end().random_action(rng));
  return record;
}

TEST(FairUndo, TakesBackASealedBidUntilTheBidsAreShown) {
  for (const auto& [early, late] : {std::pair(first, second), std::pair(second, first)}) {
    Record record = dealt("goofspiel", "", Rng(1));
    EXPECT_EQ(record.fair_undo(early), std::nullopt) << "it has made no step";
    take(record, "bid 4", early);
    EXPECT_EQ(record.fair_undo(early), 1U);
    take(record, "bid 9", late);
    ASSERT_EQ(record.end().to_move(), Player::chance);
    EXPECT_EQ(record.fair_undo(early), std::nullopt);
    EXPECT_EQ(record.fair_undo(late), std::nullopt);
  }
}

TEST(FairUndo, ACardFromAHiddenHandIsSealedToo) {
  Record record = dealt("turn-the-tide", "players=3", Rng(2));
  const std::size_t before = record.steps().size();
  record.append(record.end().legal_actions(second).front(), second);
  record.append(record.end().legal_actions(first).back(), first);
  EXPECT_EQ(record.fair_undo(second), before);
  EXPECT_EQ(record.fair_undo(first), before + 1);
  record.append(record.end().legal_actions().front());
  for (const Player seat : all_seats(3)) EXPECT_EQ(record.fair_undo(seat), std::nullopt);
}

TEST(FairUndo, ALookIntoALabStandsButTheCardsKeptThereMayChange) {
  Record record = dealt("jelly-monster-lab", "", Rng(3));
  const Player seat = record.end().to_move();
  take(record, "go a");
  EXPECT_EQ(record.fair_undo(seat), std::nullopt);
  const std::size_t before = record.steps().size();
  record.append(record.end().legal_actions().front());
  ASSERT_EQ(record.end().to_move(), seat);
  EXPECT_EQ(record.fair_undo(seat), before);
}

TEST(FairUndo, WithoutSecretsOnlyChanceStandsInTheWay) {
  Record record(AnyGame::create("blob-ball", "width=5; length=5")->start());
  Rng rng(4);
  std::optional<std::size_t> last;
  int wars = 0;
  while (record.end().to_move() != Player::over) {
    const Player mover = record.end().to_move();
    if (mover == first) last = record.steps().size();
    if (mover == Player::chance) last.reset();
    wars += mover == Player::chance ? 1 : 0;
    record.append(*record.end().random_action(rng));
    ASSERT_EQ(record.fair_undo(first), last);
    ASSERT_EQ(record.fair_undo(Player::chance), std::nullopt);
  }
  EXPECT_GT(wars, 0);
}

}  // namespace
}  // namespace tablerules::test
