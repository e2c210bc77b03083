#include "small_game.hpp"

namespace tablerules::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// Player 0 is to move, standing in lab b with five cards.
Match full_hand() {
  Match match = small_game();
  match.set(R"({"turns": 8, "meeples": ["b", "e"], "trails/b": 0, "trails/e": 1,
                "hands/0": ["red", "blue", "x1", "x2", "x5"], "labs/a": [], "labs/b": []})");
  return match;
}

// Set-up

TEST(JellyMonsterLab, TheDefaultCardsAre36PartsAnd24Experiments) {
  Match match(jelly);
  EXPECT_THAT(match.weights(), ElementsAre(4, 4, 2, 2, 5, 4, 3, 7, 5));
  for (int dealt = 0; dealt < 36; ++dealt) match.play(match.legal().front());
  EXPECT_EQ(match.get("lab_sizes", Player::spectator), R"({"a":6,"b":6,"c":6,"d":6,"e":6,"f":6})");
  EXPECT_EQ(match.legal().size(), 24U);
  EXPECT_EQ(match.state().game().facts().max_score, 6 * 12);
}

TEST(JellyMonsterLab, APartIsWeightedByTheCopiesNotYetDealt) {
  Match match = small_setup();
  EXPECT_THAT(match.play("part red, part red").weights(), ElementsAre(1, 3));
  EXPECT_EQ(match.play("part red").refusal("part red"), "every copy of red has been dealt");
  EXPECT_THAT(match.legal(), ElementsAre("part blue"));
}

TEST(JellyMonsterLab, RandomLabsArePlacedInSixSteps) {
  Match match = small_setup(2, "random-labs=true");
  EXPECT_EQ(match.play("lab c").refusal("lab c"), "lab c is already in the ring");
  EXPECT_THAT(match.play("lab f, lab a, lab e, lab b").legal(), ElementsAre("lab d"));
  EXPECT_EQ(match.play("lab d").get("ring"), R"(["c","f","a","e","b","d"])");
}

TEST(JellyMonsterLab, TheDealGoesByLetterAndMovementByTheRing) {
  Match match = small_setup(2, "random-labs=true");
  match.play("lab c, lab f, lab a, lab e, lab b, lab d, part blue");
  EXPECT_EQ(match.get("labs/a"), R"(["blue"])");
  match.play("part blue, part blue, part red, part red, part red");
  match.play("draw x1, draw x2, draw x3, draw x4, go c, done, go a, done");
  EXPECT_THAT(match.legal(), ElementsAre("go d", "go f"));
}

TEST(JellyMonsterLab, EachPlayerInTurnDrawsTwoExperiments) {
  Match match = small_setup();
  match.play(small_deal).play("draw x8, draw x2");
  EXPECT_EQ(match.prompt(), "draw an experiment for player 1");
  EXPECT_EQ(match.refusal("draw x8"), "x8 is no longer in the center");
  match.play("draw x3, draw x4");
  EXPECT_EQ(match.get("hands"), R"([["x2","x8"],["x3","x4"]])");
  EXPECT_EQ(match.to_move(), "0");
}

// Movement

TEST(JellyMonsterLab, FromTheCenterAMeepleGoesToAnyLabAndLiesDown) {
  Match match = small_game();
  EXPECT_THAT(match.legal(), ElementsAre("go a", "go b", "go c", "go d", "go e", "go f"));
  EXPECT_EQ(match.refusal("go center"), "your meeple is already there, and must move on");
  EXPECT_THAT(match.play("go d").told(),
              ElementsAre("player 0 goes to lab d", "player 0's meeple lies down",
                          "player 0 lays a trail on lab d", "player 0 finds blue in lab d",
                          "player 0 adds a hand of 2 cards to lab d"));
}

TEST(JellyMonsterLab, FromALabAMeepleGoesToANeighbourAndStands) {
  Match match = small_game();
  match.play("go a, done, go d, done");
  EXPECT_THAT(match.legal(), ElementsAre("go b", "go f"));
  EXPECT_EQ(match.refusal("go c"), "lab c is not next to lab a");
  EXPECT_EQ(match.play("go f").get("lying"), "[1]");
}

TEST(JellyMonsterLab, OnlyAStandingMeepleGoesToTheCenter) {
  Match match = small_game();
  match.play("go a, done, go d, done");
  EXPECT_THAT(match.refusal("go center"), HasSubstr("yours is lying down"));
  EXPECT_EQ(match.play("go b, done, go e, done").refusal("go center"), "");
}

TEST(JellyMonsterLab, APlayersOwnTrailBarsALabUntilItIsReplaced) {
  Match match = small_game();
  match.play("go c, done, go e, done, go b, done, go d, done");
  EXPECT_EQ(match.refusal("go c"), "lab c holds your own trail");
  match.play("go center, draw x5, go c, done");
  EXPECT_THAT(match.legal(), ElementsAre("go a", "go c", "go d", "go e", "go f"));
}

TEST(JellyMonsterLab, TheCenterGivesOneExperimentAndEndsTheTurn) {
  Match match = small_game();
  match.play("go a, done, go d, done, go b, done, go e, done, go center");
  EXPECT_THAT(match.legal(), ElementsAre("draw x5", "draw x6", "draw x7", "draw x8"));
  EXPECT_EQ(match.play("draw x7").get("hands/0"), R"(["x7"])");
  EXPECT_EQ(match.to_move(), "1");
}

TEST(JellyMonsterLab, AFullHandBarsTheCenterUntilItHasNoExperiments) {
  Match match = full_hand();
  EXPECT_THAT(match.refusal("go center"), HasSubstr("with five cards while it has experiments"));
  match.set(R"({"labs/a": ["x6", "x7", "x8"]})").play("go center");
  EXPECT_EQ(match.to_move(), "1");
}

// Choosing

TEST(JellyMonsterLab, TheWholeHandJoinsTheLabAndCopiesAreOneAction) {
  Match match = full_hand();
  match.play("go c");
  EXPECT_EQ(match.get("hands/0"), "[]");
  EXPECT_EQ(match.get("labs/c"), R"(["red","red","blue","x1","x2","x5"])");
  EXPECT_THAT(match.legal(),
              ElementsAre("keep red", "keep blue", "keep x1", "keep x2", "keep x5", "done"));
  EXPECT_EQ(match.play("keep red").refusal("keep red"), "");
  EXPECT_EQ(match.play("keep red").refusal("keep red"), "lab c has no red");
}

TEST(JellyMonsterLab, OnlyDoneEndsTheTurnEvenWithAFullHand) {
  Match match = full_hand();
  match.play("go c, keep x5, keep red, keep x1, keep blue, keep x2");
  EXPECT_THAT(match.legal(), ElementsAre("done"));
  EXPECT_THAT(match.refusal("keep red"), HasSubstr("five cards at most"));
  EXPECT_EQ(match.play("done").to_move(), "1");
}

TEST(JellyMonsterLab, AMoveOfAnotherStepIsRefused) {
  const auto wrong_step = HasSubstr("this step calls for another kind of move");
  EXPECT_THAT(small_setup().refusal("draw x1"), wrong_step);
  EXPECT_THAT(small_game().refusal("done"), wrong_step);
  EXPECT_THAT(small_game().play("go a").refusal("go b"), wrong_step);
}

// Checks

TEST(JellyMonsterLab, TheTrailsOwnerAchievesWhenAnotherPlayerChecks) {
  Match match = small_game();
  EXPECT_THAT(match.play("go a, done").scores(), ElementsAre(0, 0));
  EXPECT_THAT(match.play("go a").scores(), ElementsAre(3, 0));
  EXPECT_EQ(match.get("achieved"), R"([["x1"],[]])");
  EXPECT_EQ(match.get("trails/a"), "1");
}

TEST(JellyMonsterLab, AnExperimentNeedsItsOwnLab) {
  EXPECT_THAT(small_game().play("go c, done, go c").scores(), ElementsAre(0, 0));
}

TEST(JellyMonsterLab, TheCheckersHandDoesNotCount) {
  Match match = small_game();
  match.set(R"({"labs/b": [], "hands/1": ["blue"]})").play("go a, keep x1, done, go a");
  EXPECT_THAT(match.scores(), ElementsAre(0, 0));
}

TEST(JellyMonsterLab, PartsStayAndServeSeveralExperiments) {
  Match match = small_game();
  match.set(R"({"labs/b": [], "hands/0": ["blue", "x1", "x2", "x7"]})").play("go a, done, go a");
  EXPECT_THAT(match.scores(), ElementsAre(3 + 5 + 2, 0));
  EXPECT_EQ(match.get("labs/a"), R"(["red","blue","x3","x4"])");
}

// Locks

TEST(JellyMonsterLab, OnlyALockedPlayerDropsOrPasses) {
  const std::string why = "only a locked player may drop or pass; you can go a";
  EXPECT_EQ(small_game().refusal("drop x1"), why);
  EXPECT_EQ(small_game().refusal("pass"), why);
}

TEST(JellyMonsterLab, ALockedPlayerMustDropACardOfItsHand) {
  const Match match = locked_game();
  EXPECT_THAT(match.legal(), ElementsAre("drop x1", "drop x2"));
  EXPECT_EQ(match.refusal("drop red"), "your hand has no red");
  EXPECT_EQ(match.refusal("pass"), "a locked player who holds a card must drop one");
}

TEST(JellyMonsterLab, ADropStandsTheMeepleUpAndChecksNothing) {
  Match match = locked_game();
  match.play("drop x1");
  EXPECT_EQ(match.get("labs/a"), R"(["red","x1"])");
  EXPECT_EQ(match.get("lying"), "[]");
  EXPECT_EQ(match.get("trails/a"), "1");
  EXPECT_THAT(match.scores(), ElementsAre(0, 0));
  EXPECT_EQ(match.to_move(), "1");
}

TEST(JellyMonsterLab, ALockedPlayerWithAnEmptyHandPassesAndStands) {
  Match match = locked_game();
  EXPECT_THAT(match.set(R"({"hands/0": []})").legal(), ElementsAre("pass"));
  EXPECT_THAT(match.play("pass, go c, done").legal(), ElementsAre("go center"));
}

TEST(JellyMonsterLab, AFullHandCanLockAStandingMeeple) {
  Match match = full_hand();
  match.set(R"({"trails/a": 0, "trails/c": 0})");
  EXPECT_EQ(match.prompt(), "you are locked: drop a card in lab b");
}

// The end

TEST(JellyMonsterLab, TheGameEndsWhenAnyoneEntersTheCenterAfterTheTargetIsMet) {
  Match match = small_game(2, "target=1");
  match.play("go a, done, go a, done, go b, done, go f, done, go c, done");
  EXPECT_THAT(match.winners(), IsEmpty());
  EXPECT_THAT(match.play("go center").told(Player::spectator),
              ElementsAre("player 1 goes to the center",
                          "the target of 1 experiment is met, so the game ends",
                          "player 0 has 3 points", "player 1 has 0 points"));
  EXPECT_THAT(match.winners(), ElementsAre(0));
}

TEST(JellyMonsterLab, TheHighestScoreWinsWhoeverMetTheTarget) {
  Match match = small_game(2, "target=2");
  match.set(R"({"turns": 8, "meeples/0": "a", "achieved": [["x6", "x7"], ["x8"]]})");
  EXPECT_THAT(match.play("go center").winners(), ElementsAre(1));
}

TEST(JellyMonsterLab, TheGameEndsAfterMaxTurnsAndTiesShareTheWin) {
  Match match = small_game(2, "max-turns=3");
  EXPECT_EQ(match.play("go b, done, go d, done, go c").to_move(), "0");
  EXPECT_EQ(match.play("done").to_move(), "over");
  EXPECT_THAT(match.winners(), ElementsAre(0, 1));
}

// Positions set up by hand

TEST(JellyMonsterLab, ASnapshotMustAccountForEveryCardOnce) {
  const Match match = small_game();
  EXPECT_THAT(match.fault(R"({"labs/a": []})"), HasSubstr("a part is in no lab and no hand"));
  EXPECT_THAT(match.fault(R"({"labs/a": ["red", "red"]})"), HasSubstr("more copies"));
  EXPECT_THAT(match.fault(R"({"labs/a": ["red", "x1"]})"), HasSubstr("elsewhere"));
  EXPECT_THAT(match.fault(R"({"achieved/1": ["x1"]})"), HasSubstr("also elsewhere"));
}

TEST(JellyMonsterLab, TheLastExperimentOfALongListCannotBeDoubledEither) {
  EXPECT_THAT(Match(jelly).fault(R"({"labs/a": ["x24", "x24"]})"), HasSubstr("more copies"));
}

TEST(JellyMonsterLab, ASnapshotCannotLeadToALockInTheCenter) {
  Match match = small_game();
  match.set(R"({"turns": 12, "meeples/0": "f",
                "trails": {"a": 0, "b": 0, "c": 0, "d": 0, "e": 0, "f": 0}})");
  EXPECT_THAT(match.fault(R"({"meeples/0": "center"})"), HasSubstr("locked in the center"));
  EXPECT_THAT(match.fault(R"({"meeples/1": "a"})"), HasSubstr("locked in the center"));
  EXPECT_THAT(match.play("go center, draw x5, go c, done").legal(), ElementsAre("go c"));
}

TEST(JellyEnd, OnlyTheLimitOnTurnsCutsAGameShort) {
  Rng rng;
  for (const auto& [options, cut] : {std::pair{"max-turns=3", true}, {"target=1", false}}) {
    AnyState state = Match("jelly-monster-lab", options).state();
    state.advance_to_end(rng);
    EXPECT_EQ(state.cut_short(), cut) << options;
  }
}

}  // namespace
}  // namespace tablerules::test
