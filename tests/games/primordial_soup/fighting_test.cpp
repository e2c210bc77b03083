// Fights for food in phase 1, strikes in phase 5, and snapshots taken inside them.
#include <utility>
#include <vector>

#include "scene.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules::test {
namespace {

// Player 0's starving amoeba has attacked player 1's on b2.
Match attacked(const std::string& attacker, const std::string& victim,
               const std::string& cubes = "") {
  return stage({.tribes = {"1@b2 2bp struggle " + attacker, "1@b2 " + victim}, .cubes = cubes})
      .play("drift, attack 1 1");
}

TEST(SoupFighting, StruggleAndAggressionEatAVictim) {
  for (const char* tribe : {"1@b2 2bp struggle", "1@b2 2bp aggression"}) {
    Match match = stage({.tribes = {tribe, "1@b2*"}}).play("drift");
    EXPECT_THAT(match.legal(), ElementsAre("starve", "attack 1 1"));
    EXPECT_THAT(match.play("attack 1 1").told(),
                IsSupersetOf({"player 0's amoeba 1 attacks player 1's amoeba 1 (attempt 1)",
                              "player 1 passes", "player 1's amoeba 1 is eaten on b2"}));
    EXPECT_EQ(where(match, 1, 1), "off");
    EXPECT_EQ(match.get("cubes/b2"), "[1,1,1,1]");
    EXPECT_EQ(damage(match, 0, 1), 0);
    EXPECT_EQ(bp(match, 0), 1);
  }
}

TEST(SoupFighting, AnyOtherAmoebaInTheSpaceIsPreyUnlessArmored) {
  Match match = stage({.tribes = {"1@b2 2@b2 1bp struggle", "1@b2 armor", "1@c2"}}).play("drift");
  EXPECT_THAT(match.legal(), ElementsAre("starve", "attack 0 2"));
  EXPECT_EQ(match.refusal("attack 0 1"), "an amoeba cannot attack itself");
  EXPECT_EQ(match.refusal("attack 1 1"), "player 1 has armor, and cannot be attacked for food");
  EXPECT_EQ(match.refusal("attack 2 1"),
            "player 2's amoeba 1 does not share a space with the attacker");
  // The victim's turn was still to come.
  EXPECT_EQ(match.play("attack 0 2").to_move(), "1");
}

TEST(SoupFighting, AnAttackNeedsTheGeneOneBpAndNoPlainMeal) {
  const auto refusal = [](const std::string& tribe, const std::string& cubes) {
    return stage({.tribes = {"1@b2 frugality " + tribe, "1@b2"}, .cubes = cubes})
        .play("drift")
        .refusal("attack 1 1");
  };
  EXPECT_EQ(refusal("1bp", "b2=12"), "that needs struggle, which you do not have");
  EXPECT_EQ(refusal("struggle", "b2=12"), "that costs 1 BP; you have none");
  EXPECT_EQ(refusal("1bp struggle", "b2=123"), "b2 has a plain meal, so the amoeba must eat");
  EXPECT_EQ(refusal("1bp struggle", "b2=12"), "");
}

TEST(SoupFighting, ADuelIsRolledUntilTheDiceDiffer) {
  Match match = attacked("", "1bp defense");
  EXPECT_THAT(match.legal(), ElementsAre("defend", "pass"));
  EXPECT_EQ(match.refusal("escape"), "that needs escape, which you do not have");
  EXPECT_EQ(match.play("defend, roll 3, roll 3").prompt(),
            "roll for player 0's amoeba 1 in a duel");
  match.play("roll 2, roll 5");
  EXPECT_EQ(where(match, 1, 1), "b2");
  EXPECT_EQ(damage(match, 0, 1), 1);
  EXPECT_EQ(bp(match, 1), 0);
}

TEST(SoupFighting, ALostDuelDecidesNothing) {
  Match match = attacked("", "2bp defense escape").play("defend, roll 5, roll 2");
  EXPECT_THAT(match.legal(), ElementsAre("escape", "pass"));
  EXPECT_EQ(match.refusal("defend"), "a victim can defend only once in an attempt");
  EXPECT_EQ(where(match.play("pass"), 1, 1), "off");
}

TEST(SoupFighting, AnEscapeFailsTheAttack) {
  Match match = attacked("", "1bp escape").play("escape, roll 3");
  EXPECT_EQ(where(match, 1, 1), "c2");
  EXPECT_EQ(damage(match, 0, 1), 1);
  EXPECT_EQ(bp(match, 1), 0);
  EXPECT_EQ(match.prompt(), "let amoeba 1 on c2 drift, or move it");
}

TEST(SoupFighting, AnEscapeThatEndsWhereItBeganDecidesNothing) {
  Match match = attacked("", "2bp escape defense speed").play("escape, roll 3, again, roll 1");
  EXPECT_THAT(match.legal(), ElementsAre("defend", "pass"));
  EXPECT_EQ(match.refusal("escape"), "a victim can escape only once in an attempt");
}

TEST(SoupFighting, StreamliningEscapesForNothingButDoesNotDefend) {
  const Match match = attacked("", "escape defense streamlining");
  EXPECT_THAT(match.legal(), ElementsAre("escape", "pass"));
  EXPECT_EQ(match.refusal("defend"), "that costs 1 BP; you have none");
}

TEST(SoupFighting, AnAttackerThatFollowsAnEscapeFeedsThereWithoutAttacking) {
  Match match = attacked("holding frugality", "1bp escape", "c2=12");
  EXPECT_THAT(match.play("escape, roll 3, follow").legal(), ElementsAre("eat 12", "starve"));
  EXPECT_EQ(match.refusal("attack 1 1"), "this amoeba has already attacked in this turn");
  EXPECT_EQ(damage(match.play("eat 12"), 0, 1), 0);
}

TEST(SoupFighting, AnAttackerThatFollowsThereAndBackIsNotShakenOff) {
  Match match = attacked("holding", "1bp escape speed");
  EXPECT_EQ(where(match.play("escape, roll 3, follow, again, roll 1, follow"), 1, 1), "off");
}

TEST(SoupFighting, APersistentVictimHasASecondDuelFree) {
  const Match lost = attacked("", "1bp defense persistence").play("defend, roll 6, roll 1");
  EXPECT_THAT(lost.told(), Contains("player 1's amoeba 1 defends itself (duel 2)"));
  EXPECT_EQ(where(Match(lost).play("roll 1, roll 6"), 1, 1), "b2");
  EXPECT_EQ(where(Match(lost).play("roll 6, roll 1"), 1, 1), "off");
}

TEST(SoupFighting, APersistentAttackerHasASecondAttemptFree) {
  Match match = attacked("persistence", "2bp defense").play("defend, roll 1, roll 6");
  EXPECT_EQ(match.prompt(), "attack player 1's amoeba 1 again, or pass");
  EXPECT_EQ(damage(Match(match).play("pass"), 0, 1), 1);
  EXPECT_THAT(match.play("again").legal(), ElementsAre("defend", "pass"));
  // There is no third.
  EXPECT_EQ(damage(match.play("defend, roll 1, roll 6"), 0, 1), 1);
}

TEST(SoupFighting, ASecondAttemptNeedsASharedSpaceAndBeginsThere) {
  Match match = attacked("persistence holding", "2bp escape").play("escape, roll 3");
  EXPECT_EQ(damage(Match(match).play("pass"), 0, 1), 1);
  match.play("follow, again, escape, roll 5");
  EXPECT_THAT(match.told(), Contains("player 1's amoeba 1 is eaten on c2"));
}

// Phase 5 has begun.
Match deaths(Texts tribes) {
  return stage({.tribes = std::move(tribes), .phase = "division"}).play("pass");
}

TEST(SoupStriking, AggressionKillsWithItsLowestAmoebaInTheSpace) {
  Match match = deaths({"1@a1 3@b2 5@b2 1bp aggression", "1@b2 2@c2"});
  EXPECT_THAT(match.legal(), ElementsAre("attack 1 1", "pass"));
  EXPECT_EQ(match.refusal("attack 0 5"), "aggression attacks only other players' amoebas");
  EXPECT_EQ(match.refusal("attack 1 2"),
            "player 1's amoeba 2 does not share a space with the attacker");
  EXPECT_THAT(match.play("attack 1 1").told(),
              IsSupersetOf({"player 0's amoeba 3 attacks player 1's amoeba 1 (attempt 1)",
                            "player 1's amoeba 1 dies on b2"}));
  EXPECT_EQ(match.get("cubes/b2"), "[2,2,2,2]");
}

TEST(SoupStriking, StrikesGoDownTheLadderAndNeedOneBp) {
  Match match = deaths({"1@b2 1bp aggression", "1@b2 aggression", "1@b2 1bp aggression"});
  EXPECT_EQ(match.to_move(), "2");
  EXPECT_EQ(match.play("pass").prompt(), "attack with aggression, or pass");
  EXPECT_EQ(match.to_move(), "0");
}

TEST(SoupStriking, ArmorIsOnlyWoundedUnlessThatIsEnough) {
  const auto struck = [](const std::string& victim) {
    return deaths({"1@b2 1bp aggression", victim}).play("attack 1 1");
  };
  EXPECT_EQ(damage(struck("1@b2 armor"), 1, 1), 1);
  EXPECT_EQ(where(struck("1@b2* armor"), 1, 1), "off");
  EXPECT_EQ(damage(struck("1@b2* armor longevity"), 1, 1), 2);
  EXPECT_EQ(where(struck("1@b2** armor longevity"), 1, 1), "off");
}

TEST(SoupStriking, AFailedStrikeHasNoFurtherEffect) {
  Match match = deaths({"1@b2 1bp aggression", "1@b2 1bp escape"});
  EXPECT_THAT(match.play("attack 1 1, escape, roll 3").told(), Contains("round 1 begins"));
  EXPECT_EQ(damage(match, 0, 1), 0);
}

// All four layers open: in a second attempt, on an escape's second leg, a follower is carrying.
constexpr std::string_view into_a_nested_fight =
    "drift, attack 1 1, defend, roll 1, roll 2, again, defend, roll 4, roll 4, roll 6, roll 1, "
    "escape, roll 5, roll 5, again, roll 3, roll 2, go east, carry 1, pass, follow, follow, carry "
    "2";

Match before_a_nested_fight() {
  return stage(
      {.tribes = {"1@b2 1bp struggle persistence holding",
                  "1@b2 3bp defense escape speed movement-1 tentacle", "4@b2 holding tentacle"},
       .cubes = "b2=1122"});
}

TEST(SoupSnapshots, ANestedFightResumesFromEveryStep) {
  Match match = before_a_nested_fight();
  for (const std::string_view action : split(into_a_nested_fight, ',')) {
    const Match resumed = Match(state_from_json(to_json(match.state())).value()).play(action);
    EXPECT_EQ(resumed.state(), match.play(action).state()) << action;
  }
  EXPECT_EQ(match.get("fight"),
            R"({"attacker":{"player":0,"amoeba":1},"victim":{"player":1,"amoeba":1},"origin":"b2",)"
            R"("attempt":2,"tried":["defend","escape"],"fled":"b2","duel":0,"roll":null})");
  EXPECT_EQ(match.get("trip"), R"({"player":1,"amoeba":1,"leg_left":false,"offered":[]})");
  EXPECT_EQ(match.get("hop"), R"({"player":2,"amoeba":4,"from":"b2","carried":1})");

  // One pass closes the hop, the trip, the fight and the turn.
  EXPECT_THAT(match.play("pass").told(),
              ElementsAre("player 2 passes", "the attempt by player 0's amoeba 1 fails",
                          "player 0's amoeba 1 starves on c2",
                          "player 0's amoeba 1 is hurt, and has 1 damage"));
  EXPECT_EQ(match.get("fight/victim/player"), "null");
}

using Faults = std::vector<std::pair<std::string, std::string>>;  // edits, and the reason

TEST(SoupSnapshots, APendingRecordMustHoldTogether) {
  const Match match = before_a_nested_fight().play(into_a_nested_fight);
  const Faults cases{
      {R"({"phase": "genes"})", "the step does not belong to the phase"},
      {R"({"turn/player": null})", "needs the turn's player"},
      {R"({"turn/amoeba": 2})", "the turn's amoeba is not on the board"},
      {R"({"turn/excess": 1})", "has an excess"},
      {R"({"turn/player": 1})", "not the attacker's turn"},
      {R"({"step": "feed"})", "not part of a fight"},
      {R"({"fight/victim/amoeba": 2})", "two amoebas on the board"},
      {R"({"fight/fled": null})", "the record of the escape"},
      {R"({"fight/roll": 3})", "the record of the duel"},
      {R"({"trip/player": 0})", "a trip is made by the fight's victim"},
      {R"({"trip/offered": ["west"]})", "the directions offered"},
      {R"({"step": "roll"})", "not part of a hop"},
      {R"({"hop/from": "a1"})", "a hop comes from a neighbour"},
      {R"({"tribes/2/genes": ["tentacle"]})", "with holding"},
      {R"({"tribes/2/genes": ["holding"]})", "carries with tentacle"},
  };
  for (const auto& [edits, why] : cases) EXPECT_THAT(match.fault(edits), HasSubstr(why)) << edits;
}

TEST(SoupSnapshots, ThePiecesMustComeFromTheBox) {
  const Match match = stage({.tribes = {"1@b2 spores"}, .cubes = "b2=1"});
  const Faults cases{
      {R"({"cubes/a1/1": 55})", "more than 55 cubes"},
      {R"({"tribes/1/genes": ["spores"]})", "than there are cards"},
      {R"({"deck": ["west6", "west6"]})", "more copies of a card"},
      {R"({"deck": []})", "no card left"},
      {R"({"tribes/1/ladder": 1})", "share a ladder space"},
      {R"({"tribes/1/ladder": 0})", "no marker"},
      {R"({"tribes/1/ladder": 42})", "in the finish zone"},
      {R"({"tribes/0/damage/2": 1})", "off the board has damage"},
      {R"({"tribes/0/bp": 216})", "would pass their limit"},
  };
  for (const auto& [edits, why] : cases) EXPECT_THAT(match.fault(edits), HasSubstr(why)) << edits;
  EXPECT_EQ(match.fault(R"({"tribes/0/bp": 215})"), "");
}

}  // namespace
}  // namespace tablerules::test
