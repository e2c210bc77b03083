// The set-up, a turn's actions, and the end.
#include "field.hpp"

namespace tablerules::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

TEST(BlobBall, TeamsLineUpOnTheEndRowsAroundACentredBlob) {
  const Match match("blob-ball");
  EXPECT_EQ(match.get("teams/0"),
            R"({"j1":"d1","j2":"j1","j3":"a1","j4":"m1","q1":"e1","q2":"i1","q3":"b1","q4":"l1",)"
            R"("k1":"f1","k2":"h1","k3":"c1","k4":"k1"})");
  EXPECT_EQ(match.get("teams/1/j3"), R"("a9")");
  EXPECT_EQ(match.get("blob"), R"("g5")");
  EXPECT_EQ(match.to_move(), "0");
}

TEST(BlobBall, CharactersThatWouldFallOffStandOnTheEdge) {
  const Match match("blob-ball", "width=5");
  EXPECT_EQ(match.get("teams/0/j1"), R"("a1")");
  EXPECT_EQ(match.get("teams/0/k1"), R"("b1")");
  EXPECT_EQ(match.get("teams/1/q4"), R"("e9")");
}

TEST(BlobBall, WidthAndLengthAreOdd) {
  EXPECT_THAT(option_error("blob-ball", "width=8"), HasSubstr("width: must be odd"));
  EXPECT_THAT(option_error("blob-ball", "length=14"), HasSubstr("length: must be odd"));
}

TEST(BlobBall, EachRankMovesUpToItsSpeedInStraightSteps) {
  const Match match = gathered("0/j1 0/q1 0/k1");
  EXPECT_THAT(starting_with(match.legal(), "move k1 "), ElementsAre("g4", "f5", "h5", "g6"));
  EXPECT_THAT(starting_with(match.legal(), "move q1 "), SizeIs(12));
  EXPECT_THAT(starting_with(match.legal(), "move j1 "), SizeIs(24));
  EXPECT_EQ(match.refusal("move k1 h6"), "a king moves 1 space; h6 is 2 away");
  EXPECT_EQ(match.refusal("move j1 g9"), "a jack moves 3 spaces; g9 is 4 away");
  EXPECT_EQ(match.refusal("move q1 g5"), "q1 is already on g5");
}

TEST(BlobBall, ACharacterMovesOnceATurn) {
  Match match("blob-ball");
  match.play("move q1 e3");
  EXPECT_THAT(match.told(), ElementsAre("player 0 moves q1 from e1 to e3"));
  EXPECT_EQ(match.refusal("move q1 e4"), "q1 has already moved this turn");
  EXPECT_EQ(match.play("end, end").refusal("move q1 e4"), "");
}

TEST(BlobBall, TheTurnPassesAfterItsActionsOrAtEnd) {
  Match match("blob-ball", "actions=2");
  EXPECT_EQ(match.play("move k1 g1").prompt(), "take an action (1 left)");
  EXPECT_EQ(match.play("move k2 g1").to_move(), "1");
  EXPECT_THAT(match.play("end").told(),
              ElementsAre("player 1 takes no more actions", "turn 3 is player 0's"));
}

TEST(BlobBall, TheLongestListHasEveryMoveAndAQueensCarries) {
  const Match match =
      holding("0/q1 0/q2 0/q3 0/q4")
          .set(
              R"({"teams/0/j1": "f5", "teams/0/j2": "f5", "teams/0/j3": "f5", "teams/0/j4": "f5",
          "teams/0/k1": "f5", "teams/0/k2": "f5", "teams/0/k3": "f5", "teams/0/k4": "f5"})");
  EXPECT_THAT(match.legal(), SizeIs(173));
  EXPECT_EQ(match.state().game().facts().max_moves, 173);
}

TEST(BlobBall, ALiftNeedsThreeCharactersAndABlobThatIsNotHeld) {
  EXPECT_EQ(gathered("0/q1 0/q2 1/q3").refusal("lift"),
            "a lift needs three characters on the blob; you have two");
  EXPECT_THAT(gathered(queens).legal(), Contains("lift"));
  EXPECT_EQ(holding(queens).refusal("lift"), "you already hold the blob");
}

TEST(BlobBall, TheHolderDropsTheBlobOnFallingBelowThree) {
  Match match = holding("0/q1 0/q2 0/q3 0/q4");
  EXPECT_EQ(match.play("move q1 g6").get("holder"), "0");
  EXPECT_THAT(match.play("move q2 g6").told(), Contains("player 0 no longer holds the blob"));
  EXPECT_EQ(match.get("holder"), "null");
}

TEST(BlobBall, OnlyTheHolderCarriesAndOnceATurn) {
  EXPECT_EQ(gathered(queens).refusal("carry g6"), "you must lift the blob before you can carry it");
  Match match = holding(queens);
  EXPECT_EQ(match.refusal("carry g5"), "the blob is already on g5");
  EXPECT_EQ(match.play("carry g6").refusal("carry g7"),
            "you have already carried the blob this turn");
  EXPECT_EQ(match.play("end, end").refusal("carry g7"), "");
}

TEST(BlobBall, TheSlowestCarrierSetsTheSpeed) {
  EXPECT_THAT(starting_with(holding(queens).legal(), "carry "), SizeIs(12));
  for (const char* crew : {"0/q1 0/q2 0/q3 0/j1", "0/q1 0/q2 0/k1"}) {
    EXPECT_EQ(holding(crew).refusal("carry g7"),
              "your slowest carrier moves 1 space; g7 is 2 away");
  }
}

TEST(BlobBall, ACarryTakesTheHoldersCrewAndLeavesTheOpponents) {
  Match match = holding("0/q1 0/q2 0/q3 1/k1");
  EXPECT_THAT(
      match.play("carry h6").told(),
      ElementsAre("player 0 carries the blob from g5 to h6", "player 0's q1 goes along to h6",
                  "player 0's q2 goes along to h6", "player 0's q3 goes along to h6"));
  EXPECT_EQ(match.get("teams/1/k1"), R"("g5")");
}

TEST(BlobBall, CarriersKeepTheirMovesAndMakeThemFromTheNewSpace) {
  Match match = holding(jacks, "b5");
  match.play("carry a5");
  EXPECT_THAT(starting_with(match.legal(), "move j1 "), SizeIs(15));
  EXPECT_TRUE(match.state() == Match(match).set("{}").state()) << "loading counts the moves afresh";
}

TEST(BlobBall, WithRegripEveryCarrySetsTheBlobDown) {
  Match match = holding(queens, "g5", "regrip=true");
  EXPECT_EQ(match.play("carry g7").get("holder"), "null");
  EXPECT_EQ(match.refusal("lift"), "");
}

TEST(BlobBall, CarryingOverTheFarLineScoresAndEndsTheGame) {
  EXPECT_EQ(holding(queens, "g7").refusal("carry goal"),
            "your slowest carrier moves 2 spaces; the goal is 3 rows away");
  EXPECT_THAT(holding(queens, "g1").legal(), Not(Contains("carry goal")));
  Match match = holding(queens, "g8");
  EXPECT_THAT(match.play("carry goal").scores(), ElementsAre(1, 0));
  EXPECT_THAT(match.winners(), ElementsAre(0));
}

TEST(BlobBall, PlayerOneScoresBeforeTheFirstRow) {
  Match match = gathered("1/k1 1/k2 1/k3", "c1").set(R"({"holder": 1})");
  EXPECT_THAT(match.play("end, carry goal").winners(), ElementsAre(1));
}

TEST(BlobBall, RunningOutOfTurnsIsADrawWithNoWinner) {
  Match match("blob-ball", "max-turns=3");
  EXPECT_EQ(match.play("end, end").to_move(), "0");
  EXPECT_THAT(match.play("end").told(), Contains("nobody has scored in 3 turns"));
  EXPECT_EQ(match.to_move(), "over");
  EXPECT_THAT(match.winners(), IsEmpty());
}

TEST(BlobBall, PositionsThatCannotOccurDoNotLoad) {
  const Match start("blob-ball");
  EXPECT_THAT(start.fault(R"({"holder": 1})"), HasSubstr("the holder needs three"));
  EXPECT_THAT(start.fault(R"({"physics_deck": []})"), HasSubstr("never empty"));
  EXPECT_THAT(start.fault(R"({"scorer": 0})"), HasSubstr("over exactly"));
  EXPECT_THAT(start.fault(R"({"actions_left": 0})"), HasSubstr("none is left"));
  EXPECT_THAT(start.fault(R"({"direction": "n"})"), HasSubstr("has a direction exactly"));
  const Match war = gathered(queens).play("lift");
  EXPECT_THAT(war.fault(R"({"war/sides": ["physics"]})"), HasSubstr("two sides"));
  EXPECT_THAT(war.fault(R"({"war/sides/0": "defender"})"), HasSubstr("a defender needs"));
  EXPECT_THAT(war.fault(R"({"war/defender_card": 3})"), HasSubstr("out of turn"));
  EXPECT_THAT(war.fault(R"({"blob": "a5"})"), HasSubstr("a lifter has three"));
}

TEST(BlobBall, FirstActionsShortenOnlyTheGamesFirstTurn) {
  Match match("blob-ball", "first-actions=1");
  EXPECT_THAT(match.fault(R"({"actions_left": 2})"), testing::HasSubstr("the first turn"));
  EXPECT_EQ(match.state().game().facts().max_player_steps, 1 + 199 * 3);
  EXPECT_EQ(match.play("move q1 e3").to_move(), "1");
  EXPECT_EQ(match.play("end").prompt(), "take an action (3 left)");
  EXPECT_THAT(option_error("blob-ball", "first-actions=4"), testing::HasSubstr("at most actions"));
}

TEST(BlobBall, TheLimitOnTurnsCutsAGameShortButAGoalDoesNot) {
  Match match("blob-ball", "max-turns=2");
  EXPECT_FALSE(match.play("end").state().cut_short());
  EXPECT_TRUE(match.play("end").state().cut_short());
  EXPECT_FALSE(holding(queens, "g9", "max-turns=1").play("carry goal").state().cut_short());
}

}  // namespace
}  // namespace tablerules::test
