// A game that declares racks, dice and sealed bids gets all the rest from the library.
#include <gmock/gmock.h>

#include <string>

#include "tablerules/runtime/check.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/module.hpp"

extern "C" const void* tbr_module_medley();

namespace tablerules::test {
namespace {

using testing::HasSubstr;
using testing::Not;

AnyGame medley(const std::string& options = "players=2") {
  register_module(tbr_module_medley()).value();
  return AnyGame::create("medley", options).value();
}

AnyState medley_after(const std::string& more) {
  medley();
  const std::string start =
      "game: medley\nplayers: 2\ndraw r1\ndraw b2\ndraw r1\ndraw r3\ndraw b3\ndraw b1\n"
      "die 1\ndie 2\ndie 5\ndie 6\n";
  return Record::parse(start + more).value().end();
}

TEST(Declared, AGameWithEachSortOfSecretKeepsEveryPromise) {
  GameCheck suite(medley());
  while (const auto promise = suite.next()) {
    const auto [tested, breach] = suite.test_next();
    EXPECT_TRUE(tested && !breach) << promise->name << ": " << (breach ? breach->why : "");
  }
}

TEST(Declared, AnEventThatTellsOfACardGoingIntoARackIsALeak) {
  GameCheck suite(medley("flaw=colour"));
  while (suite.next().value().name != "events") suite.test_next();
  EXPECT_THAT(suite.test_next().breach.value().why,
              testing::ContainsRegex(R"(^after "draw .." or "draw ..", .* the event "told")"));
}

TEST(Declared, AFigureNeverTakesTheKeyOfItsRow) {
  EXPECT_THAT(to_json(medley()), HasSubstr(R"({"name":"r2","value":1,)"));
  EXPECT_THAT(to_json(medley()), HasSubstr(R"("figure_value":11})"));
  EXPECT_THAT(json_schema(medley(), Document::components), HasSubstr("figure_value"));
}

TEST(Declared, ABidIsSealedUntilAllHaveBid) {
  EXPECT_THAT(to_json(medley_after("bid 1").view(Player{1})),
              HasSubstr(R"("bids":{"values":[null,null],"unseen":[0]})"));
  EXPECT_THAT(to_json(medley_after("bid 1\nbid 2").view(Player::spectator)),
              HasSubstr(R"("bids":{"values":[1,2],"unseen":[]})"));
}

TEST(Declared, WithoutRefuseAnErrorSaysWhatIsWanted) {
  EXPECT_EQ(medley_after("").apply("bid 4").error().message,
            "this move is not on offer (players 0 and 1: bid)");
}

TEST(Declared, ThePicturesShowWhatTheViewerKnows) {
  const AnyView view = medley_after("bid 1\nbid 2\npeek 1\nhint 0 red").view(Player{0});
  EXPECT_EQ(view.picture(),
            "bag: 6 face down    laid: -    turn: 2\n"
            "player 0    racks: ? (one of r1 r2 r3) ? (one of b1 b2 b3) ? (one of r1 r2 r3)    "
            "cups: 1 2    bids: 1\n"
            "player 1    racks: r3 b3 b1    cups: 5 6    bids: 2\n\nplayer 0: act\n");
  EXPECT_THAT(view.svg(), HasSubstr(R"(data-card="r3" data-seat="1")"));
  EXPECT_THAT(view.svg(), HasSubstr(R"(data-place="1" data-seat="0")"));
  EXPECT_THAT(view.svg(), Not(HasSubstr(R"(data-card="b2")")));
}

TEST(Declared, ASnapshotWithADoubledCardIsRefused) {
  std::string snapshot = to_json(medley_after(""));
  const std::string laid = R"("laid":[])";
  snapshot.replace(snapshot.find(laid), laid.size(), R"("laid":["r3"])");
  EXPECT_THAT(state_from_json(snapshot).error().message, HasSubstr("a card is doubled"));
}

}  // namespace
}  // namespace tablerules::test
