// The odds of a lift.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "field.hpp"

namespace tablerules::test {
namespace {

int lift_odds(const Match& match) {
  return match.state().view(Player::spectator).derived()["lift_odds"][0];
}

struct Tally {
  double won = 0;
  double unsettled = 0;
};

// Plays every card of a war by the rules, down to lines of one in 100,000.
void play_out(const Match& war, double odds, Tally& tally) {
  if (odds < 1e-5) {
    tally.unsettled += odds;
    return;
  }
  const Texts cards = war.legal();
  const double each = odds / static_cast<double>(cards.size());
  for (const std::string& card : cards) {
    Match next = war;
    const Texts told = next.play(card).told();
    const auto end = std::find_if(told.begin(), told.end(), [](const std::string& line) {
      return line.ends_with("wins the war");
    });
    if (end == told.end()) {
      play_out(next, each, tally);
    } else if (end->starts_with("lifter")) {
      tally.won += each;
    }
  }
}

TEST(BlobBallOdds, EqualSidesShareTheWinsDespiteTies) {
  EXPECT_EQ(lift_odds(gathered(jacks)), 50);
  EXPECT_EQ(lift_odds(gathered("0/j1 0/j2 0/j3 1/j1")), 33);
}

TEST(BlobBallOdds, AreZeroWithNoLiftToMake) {
  EXPECT_EQ(lift_odds(gathered("0/k1 0/k2")), 0);
  EXPECT_EQ(lift_odds(holding(queens)), 0);
}

TEST(BlobBallOdds, ACertainTieGoesOnWithWholeDecks) {
  EXPECT_EQ(lift_odds(gathered(jacks).set(R"({"decks/0": [4], "physics_deck": [4]})")), 50);
}

TEST(BlobBallOdds, FollowAWarCardByCard) {
  Match match = gathered("0/j1 0/j2 0/j3 1/j1").play("lift");
  EXPECT_EQ(lift_odds(match), 33);
  EXPECT_EQ(lift_odds(match.play("card 9, card 10")), 0);
  EXPECT_EQ(lift_odds(match.play("card 10")), 0);  // the others draw again
}

TEST(BlobBallOdds, AgreeWithPlayingEveryCard) {
  Rng rng;
  const auto deck = [&] {
    const int lowest = 1 + random_below(rng, 3);
    return fmt::format("[{}, {}, {}]", lowest, lowest + 1, lowest + 2 + random_below(rng, 3));
  };
  for (const char* crews : {"0/j1 0/j2 0/q1", "0/j1 0/j2 0/j3 1/j1", "0/j1 0/j2 0/k1 1/q1"}) {
    for (int trial = 0; trial < 4; ++trial) {
      const Texts decks{deck(), deck(), deck()};
      Match match = gathered(crews).set(fmt::format(
          R"({{"decks/0": {}, "decks/1": {}, "physics_deck": {}}})", decks[0], decks[1], decks[2]));
      const int odds = lift_odds(match);
      Tally tally;
      play_out(match.play("lift"), 1, tally);
      SCOPED_TRACE(match.state().picture());
      EXPECT_LT(tally.unsettled, 0.01);
      EXPECT_GE(odds, std::lround(100 * tally.won));
      EXPECT_LE(odds, std::lround(100 * (tally.won + tally.unsettled) + 1e-9));
    }
  }
}

}  // namespace
}  // namespace tablerules::test
