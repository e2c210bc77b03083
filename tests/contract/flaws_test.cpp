// The shared suite catches each flaw that is planted in a sound game.
#include <gmock/gmock.h>

#include "check/trial.hpp"
#include "contract/linked_games.hpp"

namespace tablerules::test {
namespace {

// "promise: why" for each that is broken, and "promise: not tested".
std::vector<std::string> breaches(const std::string& flaw) {
  GameCheck suite(linked_game("peek", "flaw=" + flaw).value());
  std::vector<std::string> found;
  while (const auto promise = suite.next()) {
    const auto [tested, breach] = suite.test_next();
    if (tested && !breach) continue;
    found.push_back(std::string(promise->name) + ": " + (breach ? breach->why : "not tested"));
    if (!breach) continue;
    EXPECT_TRUE(breach->record && Record::parse(breach->record->text().value())) << found.back();
    EXPECT_LE(breach->record->steps().size(), checks::readable_steps);
  }
  return found;
}

TEST(Check, ASoundGameWithAStrictFaultPasses) { EXPECT_THAT(breaches(""), testing::IsEmpty()); }

TEST(Check, AShortGameWithFewOptionsIsPlayedOften) {
  checks::Trial trial(linked_game("peek").value());
  trial.play();
  EXPECT_GE(trial.games().size(), 200U);
}

TEST(Check, AMarkedEventMayShowWhatNoViewKeeps) {
  EXPECT_THAT(breaches("flash"), testing::IsEmpty());
  EXPECT_THAT(breaches("flash-and-its-sum"), testing::IsEmpty()) << "nor what follows from it";
}

TEST(Check, AGameThatIsTooLongIsStillHeldToItsOtherPromises) {
  using testing::StartsWith;
  EXPECT_THAT(breaches("long-game"), testing::ElementsAre(StartsWith("play: the players have")));
  EXPECT_THAT(
      breaches("endless-sum"),
      testing::ElementsAre("play: random play has not ended in a million steps",
                           StartsWith("events: "), "bots: not tested", "simulation: not tested"));
}

TEST(Check, EachPlantedFlawIsCaught) {
  const std::vector<std::pair<std::string, std::string>> planted{
      {"lax-refuse", "moves: .* is neither offered nor refused"},
      {"stale-field", "positions: the snapshot loses something"},
      {"silent-step", "positions: .* would have no event"},
      {"high-score", "results: a score is outside"},
      {"lax-fault", "loading: fault accepts"},
      {"order", "order: .* leads elsewhere"},
      {"open-deal", "events: .* has the same view, but is told .* the event \"dealt\""},
      {"told-sum", "events: .* looks the same, .* the event \"stands\""},
      {"told-to-mover", "events: .* looks the same, .* the event \"stands\""},
      {"flash-and-told-to-mover", "events: .* looks the same, .* the event \"stands\""},
      {"open-view", "views: .* the same events, but has another view"},
      {"late-leak", "views: .* the same events, but has another view"},
      {"fixed-sampler", "samples: .* always deal the field"},
      {"fixed-calls", "samples: .* always deal the field calls"},
      {"spare-value", "messages: .*lesson.* has no placeholder for its value \"bonus\""},
      {"misspelt-value", "messages: .*lesson.* has no value for .bonsu."},
      {"label", "messages: .*action call.* has no value for .card."},
      {"caption-value", "messages: .*drawing.* has no value for .cards."},
      {"unlisted-caption", "messages: the drawing says \"it's over\", which describe_captions"},
      {"unfair-bot", "bots: .* chooses otherwise after the sealed"},
  };
  for (const auto& [flaw, verdict] : planted) {
    EXPECT_THAT(breaches(flaw), testing::Contains(testing::ContainsRegex('^' + verdict))) << flaw;
  }
}

}  // namespace
}  // namespace tablerules::test
