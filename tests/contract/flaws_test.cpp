// The shared suite catches each flaw that is planted in a sound game.
#include <gmock/gmock.h>

#include "check/check.hpp"
#include "contract/linked_games.hpp"

namespace tablerules::test {
namespace {

// "promise: why" for each that is broken.
std::vector<std::string> breaches(const std::string& flaw) {
  checks::Trial trial(linked_game("peek", "flaw=" + flaw).value());
  std::vector<std::string> found;
  for (const checks::Promise& promise : checks::promises()) {
    const auto breach = find_breach(promise, trial);
    if (!breach) continue;
    found.push_back(std::string(promise.name) + ": " + breach->why);
    EXPECT_TRUE(breach->record && Record::parse(breach->record->text().value())) << found.back();
    if (promise.basic) break;
  }
  return found;
}

TEST(Check, ASoundGameWithAStrictFaultPasses) { EXPECT_THAT(breaches(""), testing::IsEmpty()); }

TEST(Check, AShortGameWithFewOptionsIsPlayedOften) {
  checks::Trial trial(linked_game("peek").value());
  trial.play();
  EXPECT_GE(trial.games().size(), 200U);
}

TEST(Check, EachPlantedFlawIsCaught) {
  const std::vector<std::pair<std::string, std::string>> planted{
      {"long-game", "play: the players have taken more steps"},
      {"lax-refuse", "moves: .* is neither offered nor refused"},
      {"stale-field", "positions: the snapshot loses something"},
      {"silent-step", "positions: .* would have no event"},
      {"high-score", "results: a score is outside"},
      {"lax-fault", "loading: fault accepts"},
      {"order", "order: .* leads elsewhere"},
      {"open-deal", "events: .* the same view, but show it different events"},
      {"open-view", "views: .* the same events, but has another view"},
      {"late-leak", "views: .* the same events, but has another view"},
      {"fixed-sampler", "samples: .* always deal the field"},
      {"fixed-calls", "samples: .* always deal the field calls"},
      {"unfair-bot", "bots: .* chooses otherwise after the sealed"},
  };
  for (const auto& [flaw, verdict] : planted) {
    EXPECT_THAT(breaches(flaw), testing::Contains(testing::ContainsRegex('^' + verdict))) << flaw;
  }
}

}  // namespace
}  // namespace tablerules::test
