#include <string>

#include "small_game.hpp"

namespace tablerules::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr Player first{0};
constexpr Player second{1};
constexpr Player third{2};

TEST(JellySecrets, NobodySeesTheDealtParts) {
  Match match = small_setup();
  EXPECT_THAT(match.play("part blue").told(first), ElementsAre("lab a is dealt a hidden part"));
  EXPECT_EQ(match.state().view(first), small_setup().play("part red").state().view(first));
}

TEST(JellySecrets, OnlyItsPlayerSeesADrawnKeptOrDroppedCard) {
  Match match = small_setup();
  match.play(small_deal).play("draw x5");
  EXPECT_THAT(match.told(first), ElementsAre("player 0 draws x5"));
  EXPECT_THAT(match.told(second), ElementsAre("player 0 draws a hidden experiment"));

  match = small_game().play("go a, keep red");
  EXPECT_THAT(match.told(first), ElementsAre("player 0 keeps red from lab a"));
  EXPECT_THAT(match.told(second), ElementsAre("player 0 keeps a hidden card from lab a"));

  match = locked_game().play("drop x2");
  EXPECT_THAT(match.told(first), Contains(HasSubstr("drops x2")));
  EXPECT_THAT(match.told(second), Contains(HasSubstr("drops a hidden card")));
}

TEST(JellySecrets, OnlyTheChooserSeesALab) {
  const Match match = small_game().play("go a, keep x1");
  EXPECT_EQ(match.get("known/a", first), R"(["red","x2"])");
  EXPECT_EQ(match.get("known/a", second), "[]");
  EXPECT_EQ(match.get("lab_sizes/a", second), "2");
}

TEST(JellySecrets, AVisitorIsToldWhatItFindsAndTheLastOneForgets) {
  const Match match = small_game().play("go c, keep x1, done, go c");
  EXPECT_THAT(match.told(second),
              testing::IsSupersetOf({"player 1 finds red in lab c", "player 1 finds x2 in lab c"}));
  EXPECT_THAT(match.told(first), AllOf(Contains("player 1 finds a hidden card in lab c").Times(2),
                                       Contains("player 0 no longer knows what lab c holds")));
}

TEST(JellySecrets, APlayerRemembersALabUntilItsTrailIsReplaced) {
  Match match = small_game();
  EXPECT_EQ(match.play("go c, done, go e, done, go b, done").get("known/c", first),
            R"(["red","x1","x2"])");
  EXPECT_EQ(match.play("go d, done, go a, done, go c").get("known/c", first), "[]");
}

TEST(JellySecrets, ACardDroppedOnOnesOwnTrailIsRemembered) {
  Match match = locked_game();
  match.set(R"({"trails/a": 0})").play("drop x2");
  EXPECT_EQ(match.get("known/a", first), R"(["red","x2"])");
}

TEST(JellySecrets, ACardDroppedOnAnothersTrailShowsOnlyInTheCountButIsChecked) {
  Match match = locked_game();
  match.play("drop x1");
  EXPECT_EQ(match.get("known/a", second), R"(["red"])");
  EXPECT_EQ(match.get("lab_sizes/a", second), "2");
  EXPECT_EQ(match.get("known/a", first), "[]");
  match.play("go e, done, go center, draw x5, go center, draw x6, go a");
  EXPECT_THAT(match.scores(), ElementsAre(0, 3));
  EXPECT_EQ(match.get("unseen/a"), "[]");
}

TEST(JellySecrets, OnlyTheCheckerAndTheOwnerSeeWhatIsAchieved) {
  const Match match = small_game(3).play("go a, done, go a");
  const std::string open = "player 0 achieves x1 in lab a, gaining 3";
  const std::string closed =
      "player 0 achieves a hidden experiment in lab a, gaining a hidden score";
  EXPECT_THAT(match.told(first), Contains(open));
  EXPECT_THAT(match.told(second), Contains(open));
  EXPECT_THAT(match.told(third), Contains(closed));
  EXPECT_THAT(match.told(Player::spectator), Contains(closed));
  EXPECT_EQ(match.get("achieved", first), R"(["x1"])");
  EXPECT_EQ(match.get("achieved", second), "[]");
  EXPECT_EQ(match.get("achieved_sizes", third), "[1,0,0]");
}

TEST(JellySecrets, TheEventsOfAVisitDoNotTellWhatTheLabHolds) {
  const auto visit = [](const char* edits) {
    return small_game(3).set(edits).play("go a, done, go a").told(third);
  };
  EXPECT_EQ(visit(R"({"labs/c": [], "hands/0": ["red", "x1"]})"),
            visit(R"({"labs/d": [], "hands/0": ["blue", "x2"]})"));
}

TEST(JellySecrets, OtherScoresAreHiddenUntilTheEnd) {
  Match match = small_game(2, "max-turns=2");
  match.play("go a, done, go a");
  EXPECT_EQ(match.get("scores", first), "[3,-1]");
  EXPECT_EQ(match.get("scores", second), "[-1,0]");
  EXPECT_EQ(match.get("scores", Player::spectator), "[-1,-1]");
  EXPECT_EQ(match.play("done").get("scores", Player::spectator), "[3,0]");
}

TEST(JellySecrets, ARefusalDoesNotTellWhereACardIs) {
  const Match match = small_game().play("go a");
  EXPECT_EQ(match.refusal("keep x3"), "lab a has no x3");  // in the other hand
  EXPECT_EQ(match.refusal("keep x8"), "lab a has no x8");  // in the center
  EXPECT_THAT(match.refusal("keep x1", second), HasSubstr("it is not player 1's turn"));
  EXPECT_EQ(match.refusal("keep x8", second), match.refusal("keep x1", second));
}

TEST(JellySecrets, APictureShowsWhatItsViewerKnowsAndNoMore) {
  const Match match = small_game().play("go a, keep x2, done");
  EXPECT_THAT(match.state().view(first).picture(),
              AllOf(HasSubstr("[a: (0)]"), HasSubstr("[center: 1]"), HasSubstr("red x1"),
                    HasSubstr("red+blue"), Not(HasSubstr("x3"))));
  EXPECT_THAT(match.state().view(Player::spectator).picture(),
              AllOf(HasSubstr("2 hidden"), Not(HasSubstr("red")), Not(HasSubstr("x1"))));
}

}  // namespace
}  // namespace tablerules::test
