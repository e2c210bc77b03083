// Wars and bounces.
#include "field.hpp"

namespace tablerules::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::SizeIs;

// Player 0 has tried a lift at `space`, and physics has won.
Match bouncing(const std::string& space) {
  return gathered(jacks, space).play("lift, card 1, card 2");
}

TEST(BlobBall, AnUndefendedWarIsBetweenTheLifterAndPhysics) {
  Match match = gathered(queens).play("lift");
  EXPECT_EQ(match.prompt(), "draw a card from the lifter deck");
  EXPECT_EQ(match.play("card 5").prompt(), "draw a card from the physics deck");
  EXPECT_THAT(match.play("card 7").told(),
              ElementsAre("physics draws 7, for a total of 7", "lifter wins the war",
                          "player 0 holds the blob"));
  EXPECT_EQ(match.prompt(), "take an action (2 left)");
}

TEST(BlobBall, ATotalIsTheCardAndTheBonusesOnTheBlob) {
  Match match = gathered("0/j1 0/q1 0/k1 0/k2 1/k1").play("lift");
  EXPECT_THAT(match.play("card 4").told(), ElementsAre("lifter draws 4, for a total of 9"));
  EXPECT_THAT(match.play("card 4").told(), ElementsAre("defender draws 4, for a total of 6"));
}

TEST(BlobBall, TheDefendersWinChangesNothingAndTheLiftMayBeTriedAgain) {
  Match match = gathered("0/j1 0/j2 0/j3 1/q1 1/q2 1/q3").set(R"({"holder": 1})");
  match.play("lift, card 9, card 7, card 1");
  EXPECT_EQ(match.get("holder"), "1");
  EXPECT_EQ(match.refusal("lift"), "");
}

TEST(BlobBall, TheLifterTakesTheBlobFromItsHolder) {
  Match match = gathered("0/j1 0/j2 0/j3 1/q1 1/q2 1/q3").set(R"({"holder": 1})");
  EXPECT_THAT(match.play("lift, card 13, card 7, card 1").told(),
              IsSupersetOf({"player 1 no longer holds the blob", "player 0 holds the blob"}));
}

TEST(BlobBall, PhysicsKnocksTheBlobFromItsHolder) {
  Match match = gathered("0/j1 0/j2 0/j3 1/q1 1/q2 1/q3").set(R"({"holder": 1})");
  match.play("lift, card 1, card 1, card 13");
  EXPECT_EQ(match.get("holder"), "null");
  EXPECT_EQ(match.prompt(), "draw the direction of the bounce");
}

TEST(BlobBall, OnlyThoseWhoTieForHighestDrawAgain) {
  Match match = gathered("0/j1 0/j2 0/j3 1/k1").play("lift, card 3, card 8, card 10");
  EXPECT_THAT(match.told(), Contains("the sides that tie at 10 draw again"));
  EXPECT_EQ(match.prompt(), "draw a card from the defender deck");

  EXPECT_THAT(match.play("card 1, card 2").told(), Contains("defender wins the war"));
}

TEST(BlobBall, ATieBetweenThePlayersLeavesPhysicsOut) {
  Match match = gathered("0/j1 0/j2 0/j3 1/j1").play("lift, card 8, card 8, card 7");
  EXPECT_THAT(match.play("card 2, card 1").told(), Contains("lifter wins the war"));
}

TEST(BlobBall, ATieForSecondIsNoTie) {
  Match match = gathered("0/j1 0/j2 0/j3 1/j1");
  EXPECT_THAT(match.play("lift, card 8, card 9, card 8").told(), Contains("defender wins the war"));
}

TEST(BlobBall, ADrawnCardStaysOutOfItsOwnDeckOnly) {
  Match match = gathered(jacks).play("lift, card 6, card 6");
  EXPECT_THAT(match.legal(), SizeIs(12));
  EXPECT_EQ(match.refusal("card 6"), "the lifter deck has no 6 left");
  EXPECT_EQ(match.get("decks/1"), "[1,2,3,4,5,6,7,8,9,10,11,12,13]");
}

TEST(BlobBall, AnEmptyDeckIsWholeAgainAtOnce) {
  Match match = gathered(jacks).set(R"({"decks/0": [4]})").play("lift");
  EXPECT_THAT(match.play("card 4").told(), Contains("the lifter deck is whole again"));
  EXPECT_THAT(match.play("card 4").legal(), SizeIs(13));
}

TEST(BlobBall, OneFreeWarClosesTheTurn) {
  Match match = gathered("0/j1 0/j2 0/j3 1/k1");
  EXPECT_THAT(match.play("end").told(), Contains("player 0 closes the turn with a free war"));
  EXPECT_EQ(match.play("card 1, card 9, card 2").to_move(), "1");
}

TEST(BlobBall, TheFreeWarFollowsEvenALostLastLift) {
  Match match = gathered("0/j1 0/j2 0/j3 1/k1", "g5", "actions=1");
  EXPECT_THAT(match.play("lift, card 1, card 9, card 2").told(),
              Contains("player 0 closes the turn with a free war"));
}

TEST(BlobBall, TheHolderHasNoFreeWar) { EXPECT_EQ(holding(queens).play("end").to_move(), "1"); }

TEST(BlobBall, TheLastTurnHasItsFreeWarBeforeTheDraw) {
  Match match = gathered(queens, "g5", "max-turns=1");
  EXPECT_EQ(match.play("end").to_move(), "chance");
  EXPECT_EQ(match.play("card 9, card 1").to_move(), "over");
}

TEST(BlobBall, ABounceOfOneIsFourTimesAsLikelyAsAnyOther) {
  Match match = bouncing("g5");
  EXPECT_THAT(match.legal(), SizeIs(8));
  EXPECT_THAT(match.refusal("distance 1"), HasSubstr("calls for another kind of move"));
  EXPECT_THAT(match.play("direction n").weights(), ElementsAre(4, 1, 1, 1));
}

TEST(BlobBall, TheBlobBouncesAloneInColumnsAndRows) {
  Match match = bouncing("g5").play("direction se, distance 3");
  EXPECT_THAT(match.told(), ElementsAre("the blob bounces 3 from g5 to j2"));
  EXPECT_EQ(match.get("teams/0/j1"), R"("g5")");
  EXPECT_EQ(match.prompt(), "take an action (2 left)");
}

TEST(BlobBall, TheSideStopsABouncesColumnButNotItsRow) {
  EXPECT_EQ(bouncing("b4").play("direction nw, distance 4").get("blob"), R"("a8")");
  EXPECT_EQ(bouncing("m4").play("direction e, distance 2").get("blob"), R"("m4")");
}

TEST(BlobBall, ABounceOverALineScoresWhoeverTriedTheLift) {
  EXPECT_THAT(bouncing("g8").play("direction ne, distance 2").winners(), ElementsAre(0));
  EXPECT_THAT(bouncing("g2").play("direction s, distance 2").winners(), ElementsAre(1));
  EXPECT_EQ(bouncing("g2").play("direction s, distance 1").to_move(), "0");
}

TEST(BlobBall, AWarOpensBySayingWhichSeatIsWhichSide) {
  EXPECT_THAT(
      gathered("0/j1 0/q1 0/k1 1/k1").play("lift").told(),
      ElementsAre("player 0 tries to lift the blob", "player 0 is the lifter, with a bonus of 3",
                  "player 1 is the defender, with a bonus of 2"));
}

}  // namespace
}  // namespace tablerules::test
