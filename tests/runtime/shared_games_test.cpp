// One engine for each game and set of options.
#include <array>
#include <string>
#include <thread>
#include <vector>

#include <gtest/gtest.h>

#include "tablerules/runtime/json.hpp"

namespace tablerules::test {
namespace {

AnyGame goofspiel(const std::string& options) { return *AnyGame::create("goofspiel", options); }

TEST(SharedGames, HoweverAGameIsAskedForItHasOneEngine) {
  const AnyGame game = goofspiel("cards=5");
  EXPECT_EQ(&goofspiel("players = 2; cards: 5").engine(), &game.engine());
  EXPECT_EQ(&goofspiel("cards=05").engine(), &game.engine());
  EXPECT_EQ(&state_from_json(to_json(game.start()))->game().engine(), &game.engine());
  EXPECT_NE(&goofspiel("cards=5; players=3").engine(), &game.engine());
}

TEST(SharedGames, ThreadsThatRaceToBuildAGameEndUpWithOne) {
  std::array<std::vector<AnyGame>, 4> made;
  std::vector<std::thread> threads;
  threads.reserve(made.size());
  for (std::vector<AnyGame>& games : made) {
    threads.emplace_back([&games] {
      for (int cards = 2; cards <= 13; ++cards) {
        games.push_back(goofspiel("cards=" + std::to_string(cards)));
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  for (const std::vector<AnyGame>& games : made) {
    for (std::size_t at = 0; at < games.size(); ++at) {
      EXPECT_EQ(&games[at].engine(), &made[0][at].engine());
    }
  }
}

}  // namespace
}  // namespace tablerules::test
