// Options, set-up, and phases 2 to 6.
#include <utility>

#include "scene.hpp"
#include "tablerules/games/primordial_soup/genes.hpp"

namespace tablerules::test {
namespace {

constexpr std::string_view soup = "primordial-soup";

TEST(SoupOptions, ABadDeckSaysWhatIsWrong) {
  for (const char* card : {"up6", "west", "west31", "west-1", "west6x", "6"}) {
    EXPECT_THAT(option_error(soup, fmt::format("environment=east1 {}", card)),
                HasSubstr(fmt::format(R"("{}" is not a card)", card)));
  }
  EXPECT_THAT(option_error(soup, "environment=west6"), HasSubstr("2 to 20 cards, not 1"));
  std::string deck = "environment=";
  for (int card = 0; card < 20; ++card) deck += " none0";
  EXPECT_EQ(option_error(soup, deck), "");
  EXPECT_THAT(option_error(soup, deck + " none0"), HasSubstr("2 to 20 cards, not 21"));
}

TEST(SoupOptions, ABadPoolSaysWhatIsWrong) {
  for (const char* word : {"speed", "speed*", "speed*5", "speed*-1", "speed*1*1"}) {
    EXPECT_THAT(option_error(soup, fmt::format("genes={}", word)),
                HasSubstr("must be GENE*COPIES"));
  }
  EXPECT_THAT(option_error(soup, "genes=wings*1"), HasSubstr(R"(no gene called "wings")"));
  EXPECT_THAT(option_error(soup, "genes=speed*1 speed*2"), HasSubstr("is named twice"));
}

TEST(SoupSetup, CardsAreDrawnByTheirCopiesAndNeverReturn) {
  Match match(soup, "environment=none3 west9 none3");
  EXPECT_THAT(match.legal(), ElementsAre("environment west9", "environment none3"));
  EXPECT_THAT(match.weights(), ElementsAre(1, 2));
  EXPECT_EQ(match.play("environment west9").get("deck"), R"(["none3","none3"])");
  EXPECT_EQ(stage({.phase = "environment"}).refusal("environment east9"),
            "no east9 is left in the deck");
}

TEST(SoupSetup, StartsAreChosenClockwiseAndTheLastByItself) {
  Match match(soup);
  EXPECT_EQ(match.play("environment west6, first 2, start 4").to_move(), "3");
  EXPECT_THAT(match.scores(), ElementsAre(0, 0, 4, 0));
  EXPECT_EQ(match.refusal("start 4"), "another marker is on ladder space 4");
  EXPECT_THAT(match.play("start 1, start 3").told(), Contains("player 1 starts on ladder space 2"));
  EXPECT_THAT(match.scores(), ElementsAre(3, 2, 4, 1));
}

TEST(SoupSetup, AmoebasArePlacedUpTheLadderAndThenDown) {
  Match match(soup);
  match.play("environment west6, first 0, start 4, start 3, start 2");
  EXPECT_EQ(match.legal().size(), 7 * 19);
  match.play("place 1 a1, place 1 a2, place 1 a3, place 7 a4");
  EXPECT_EQ(match.to_move(), "0");
  EXPECT_EQ(match.refusal("place 7 b1"), "your amoeba 7 is already on the board");
  EXPECT_EQ(match.refusal("place 2 a1"), "a1 already has an amoeba");
  match.play("place 2 b1, place 2 b2, place 2 b3, place 2 b4");
  EXPECT_EQ(where(match, 3, 1), "a1");
  EXPECT_EQ(where(match, 3, 2), "b4");
  EXPECT_EQ(damage(match, 3, 1), 1);
  EXPECT_EQ(damage(match, 3, 2), 0);
  EXPECT_EQ(bp(match, 3), 4);
  EXPECT_EQ(match.get("cubes/e4"), "[2,2,2,2]");
  EXPECT_THAT(match.told(), Contains("round 1 begins"));
}

TEST(SoupSetup, WithThreePlayersNoAmoebaStartsDamaged) {
  Match match(soup, "players=3");
  EXPECT_EQ(damage(match.play("environment west6, first 0, start 1, start 2, place 1 a1"), 0, 1),
            0);
}

// Player 0 faces an ozone of 6.
Match defect(const std::string& tribe) {
  return stage({.tribes = {tribe}, .phase = "environment"}).play("environment west6");
}

bool settled(const Match& match) { return match.get("turn/excess") == "0"; }

TEST(SoupDefects, TheRulebooksExample) {
  const Match rich = defect("6bp streamlining speed division-rate");
  EXPECT_EQ(rich.prompt(), "pay off a gene defect of 6");
  EXPECT_EQ(rich.refusal("lose spores"), "you do not have spores");
  EXPECT_FALSE(settled(Match(rich).play("pay, pay, pay, pay, pay")));
  EXPECT_TRUE(settled(Match(rich).play("pay, pay, pay, pay, pay, pay")));
  EXPECT_FALSE(settled(Match(rich).play("lose speed, pay, pay")));
  EXPECT_TRUE(settled(Match(rich).play("lose speed, pay, pay, pay")));

  Match poor = defect("streamlining speed division-rate");
  EXPECT_EQ(poor.refusal("pay"), "that costs 1 BP; you have none");
  EXPECT_FALSE(settled(poor.play("lose division-rate")));
  EXPECT_TRUE(settled(poor.play("lose speed")));
}

TEST(SoupDefects, MutationUpToTheOzoneIsFree) { EXPECT_TRUE(settled(defect("speed spores"))); }

TEST(SoupDefects, RayProtectionLowersMutationByTwoAndPaysOffFour) {
  Match match = defect("ray-protection longevity frugality speed");
  EXPECT_EQ(match.get("turn/excess"), "5");
  EXPECT_EQ(match.play("lose ray-protection").get("turn/excess"), "1");
}

TEST(SoupDefects, ALastGeneIsLostByItselfAndReturnsToThePool) {
  Match match = stage({.tribes = {"spores", "3bp"}, .phase = "genes"});
  match.set(
      R"({"phase": "environment", "step": "defect", "turn/excess": 3, "tribes/0/genes": ["movement-1", "spores"]})");
  EXPECT_THAT(match.play("lose movement-1").told(), Contains("player 0 loses spores"));
  EXPECT_THAT(match.legal(), Contains("buy spores"));
}

TEST(SoupDefects, PlayersPayAndBuyDownTheLadder) {
  Match match =
      stage({.tribes = {"3bp speed escape", "", "3bp speed escape"}, .phase = "environment"});
  EXPECT_EQ(match.play("environment west6").to_move(), "2");
  EXPECT_EQ(match.play("pay").to_move(), "0");
  EXPECT_EQ(match.play("pay").prompt(), "buy genes with your 2 BP");
  EXPECT_EQ(match.to_move(), "2");
}

Match buying(Texts tribes) { return stage({.tribes = std::move(tribes), .phase = "genes"}); }

TEST(SoupGenes, AGeneMustBeAffordableInThePoolAndNew) {
  Match match = buying({"3bp intelligence", "spores"});
  EXPECT_THAT(match.legal(), ElementsAre("buy movement-1", "pass"));
  EXPECT_EQ(match.refusal("buy speed"), "speed costs 4 BP; you have 3");
  EXPECT_EQ(match.refusal("buy spores"), "the pool has no card of spores");
  EXPECT_EQ(match.refusal("buy intelligence"), "you already have intelligence");
  EXPECT_THAT(match.play("buy movement-1").told(),
              IsSupersetOf({"player 0 buys movement-1", "player 0 pays 3 BP and has 0",
                            "player 0 passes", "the division phase begins"}));
}

TEST(SoupGenes, ThePoolFollowsThePlayersAndTheOption) {
  const auto refusal = [](int players, const std::string& options) {
    return stage({.tribes = {"6bp"}, .phase = "genes", .players = players, .options = options})
        .refusal("buy frugality");
  };
  EXPECT_EQ(refusal(4, ""), "");
  EXPECT_EQ(refusal(3, ""), "the pool has no card of frugality");
  EXPECT_EQ(refusal(3, "genes=frugality*1"), "");
  EXPECT_EQ(refusal(4, "genes=frugality*0"), "the pool has no card of frugality");
}

TEST(SoupGenes, AnUpgradeReturnsTheGeneAndCostsTheFullPrice) {
  Match match = buying({"20bp speed movement-1 struggle escape"});
  match.play("upgrade speed, upgrade movement-1, upgrade struggle");
  EXPECT_EQ(bp(match, 0), 6);
  EXPECT_EQ(match.refusal("buy speed"), "you cannot buy speed while you have persistence");
  EXPECT_EQ(match.play("upgrade escape").get("tribes/0/genes"),
            R"(["persistence","movement-2","aggression","armor"])");
}

TEST(SoupGenes, OnlyAGeneHeldBeforeThePhaseIsUpgraded) {
  Match match = buying({"20bp spores"});
  EXPECT_EQ(match.refusal("buy armor"), "armor is an advanced gene, gained only by an upgrade");
  EXPECT_EQ(match.refusal("upgrade spores"), "no gene upgrades spores");
  EXPECT_EQ(match.refusal("upgrade speed"), "you do not have speed");
  EXPECT_EQ(match.play("buy speed").refusal("upgrade speed"),
            "you bought speed in this phase, so it cannot be upgraded yet");
}

TEST(SoupGenes, ArmorBarsBothDefenseAndEscape) {
  Match match = buying({"20bp defense escape"}).play("upgrade defense");
  EXPECT_EQ(match.refusal("upgrade escape"), "you already have armor");
  EXPECT_EQ(match.refusal("buy defense"), "you cannot buy defense while you have armor");
  EXPECT_EQ(buying({"20bp armor"}).refusal("buy escape"),
            "you cannot buy escape while you have armor");
}

Match dividing(Texts tribes) { return stage({.tribes = std::move(tribes), .phase = "division"}); }

TEST(SoupDivision, EachPlayerGainsTenBpAsItsTurnComes) {
  Match match = buying({"2bp"}).play("pass");
  EXPECT_EQ(bp(match, 3), 10);
  EXPECT_EQ(bp(match, 0), 2);
  EXPECT_EQ(bp(match.play("pass, pass, pass"), 0), 12);
}

TEST(SoupDivision, TheFirstAmoebaIsFreeAndTheSecondGoesAnywhere) {
  Match match = dividing({"12bp"});
  EXPECT_EQ(match.legal().size(), 7 * 19 + 1);
  EXPECT_EQ(bp(match.play("place 4 a1"), 0), 12);
  EXPECT_THAT(match.legal(), IsSupersetOf({"place 1 a1", "place 1 e4"}));
  EXPECT_EQ(bp(match.play("place 1 a1"), 0), 6);
  EXPECT_EQ(match.legal().size(), 5 * 2 + 1);
}

TEST(SoupDivision, LaterAmoebasGoNextToTheTribe) {
  const Match match = dividing({"1@a1 2@a2 6bp", "1@b2"});
  EXPECT_EQ(match.refusal("place 3 b2"), "");
  EXPECT_EQ(match.refusal("place 3 c2"), "c2 is not next to one of your amoebas");
  EXPECT_EQ(match.refusal("place 3 a2"), "a2 already has one of your amoebas");
  EXPECT_EQ(match.refusal("place 2 b2"), "your amoeba 2 is already on the board");
  EXPECT_EQ(dividing({"1@a1 5bp"}).refusal("place 2 a2"), "dividing costs 6 BP; you have 5");
}

TEST(SoupDivision, SporesDivideAtADistance) {
  const Match match = dividing({"1@a1 2@a2 6bp spores"});
  EXPECT_EQ(match.refusal("place 3 e4"), "");
  EXPECT_EQ(match.refusal("place 3 a2"), "a2 already has one of your amoebas");
}

TEST(SoupDivision, DivisionRateDividesForFour) {
  EXPECT_EQ(bp(dividing({"1@a1 5bp division-rate"}).play("place 2 a2"), 0), 1);
}

TEST(SoupDeaths, TwoDamageKillsAndThreeWithLongevity) {
  const Match match = dividing({"1@a1* 2@a2**", "1@b1** 2@b2*** longevity"}).play("pass");
  EXPECT_EQ(where(match, 0, 1), "a1");
  EXPECT_EQ(where(match, 0, 2), "off");
  EXPECT_EQ(where(match, 1, 1), "b1");
  EXPECT_EQ(where(match, 1, 2), "off");
  EXPECT_EQ(match.get("cubes/a2"), "[2,2,2,2]");
}

TEST(SoupDeaths, AShortReserveGoesToTheHighestPlayersLowestAmoeba) {
  Match match = dividing({"1@a1**", "1@b1** 2@b2**"});
  match.set(R"({"cubes/e4": [55, 54, 52, 0]})").play("pass");
  EXPECT_EQ(match.get("cubes/b1"), "[0,1,2,2]");
  EXPECT_EQ(match.get("cubes/b2"), "[0,0,1,2]");
  EXPECT_EQ(match.get("cubes/a1"), "[0,0,0,2]");
}

// How far player 3 climbs from the top of the ladder.
int climb(const std::string& tribe) {
  return dividing({"", "", "", tribe}).play("pass").scores()[3] - 4;
}

TEST(SoupScoring, AmoebasClimbByTheirTable) {
  std::string tribe;
  int amoebas = 0;
  for (const int spaces : {0, 0, 1, 2, 4, 5, 6}) {
    EXPECT_EQ(climb(tribe += fmt::format(" {}@a1", ++amoebas)), spaces);
  }
}

TEST(SoupScoring, GenesClimbByTheirTable) {
  EXPECT_EQ(climb("speed spores"), 0);
  EXPECT_EQ(climb("speed spores intelligence"), 1);
  EXPECT_EQ(climb("speed spores ray-protection"), 0);
  EXPECT_EQ(climb("armor aggression"), 2);
  EXPECT_EQ(climb("armor aggression speed"), 3);
  EXPECT_EQ(climb("armor aggression persistence"), 4);
  EXPECT_EQ(climb("armor aggression persistence movement-2 1@a1 2@a1 3@a1"), 4 + 1);
}

TEST(SoupScoring, MarkersClimbFromTheTopAndJumpOccupiedSpaces) {
  const Match match = dividing({"1@a1 2@a1 3@a1 4@a1", "", "1@a2 2@a2 3@a2", "1@a3"}).play("pass");
  EXPECT_THAT(match.scores(), ElementsAre(6, 2, 5, 4));
  EXPECT_THAT(match.told(), Contains("player 0 climbs the ladder from 1 to 6"));
  EXPECT_EQ(match.to_move(), "3");
}

TEST(SoupScoring, TheFinishEndsTheGameOnceAllHaveClimbed) {
  Match match = dividing({"", "", "armor aggression", "armor speed"});
  EXPECT_EQ(Match(match).set(R"({"tribes/3/ladder": 40})").play("pass").to_move(), "chance");
  match.set(R"({"tribes/2/ladder": 40, "tribes/3/ladder": 41})").play("pass");
  EXPECT_THAT(match.scores(), ElementsAre(1, 2, 43, 42));
  EXPECT_THAT(match.winners(), ElementsAre(2));
  EXPECT_EQ(match.told().back(), "player 2 wins");
}

TEST(SoupScoring, AnEmptyDeckEndsTheGame) {
  EXPECT_THAT(dividing({}).set(R"({"deck": []})").play("pass").winners(), ElementsAre(3));
}

TEST(SoupSteps, NoPlayerIsAskedWithoutAChoiceButToOpen) {
  Rng rng(1);
  for (const char* options : {"players=3", "players=4"}) {
    for (int game = 0; game < 10; ++game) {
      for (AnyState state = Match(soup, options).state(); state.to_move() != Player::over;) {
        if (is_seat(state.to_move()) && state.legal_actions().size() == 1) {
          ASSERT_THAT(Match(state).legal(), ElementsAre("drift"));
        }
        ASSERT_TRUE(state.advance(state.random_action(rng).value()));
      }
    }
  }
}

TEST(SoupPicture, ShowsTheCardCubesAmoebasGenesBpAndLadder) {
  Match match = stage({.tribes = {"1@b2* 7bp speed", "5@b2"}, .cubes = "b2=0113", .drift = "east"});
  const std::string picture = match.set(R"({"tribes/3/ladder": 12})").state().picture();
  for (const char* part : {"round 1, phase 1 (movement)    environment: east9", "|b2 1/2/0/1 ",
                           "|0.1* 1.5 ", "     0  red          1    7        1         3  speed\n",
                           "ladder:  012....... .3........ .......... .......... .=\n"}) {
    EXPECT_THAT(picture, HasSubstr(part));
  }
}

TEST(SoupPicture, ShowsTheCardsFiguresToAPlayerWhoBuysOrLosesGenes) {
  EXPECT_THAT(buying({"5bp"}).state().picture(), HasSubstr(" ray-protection=5/-2"));
  EXPECT_THAT(defect("6bp streamlining speed").state().picture(),
              HasSubstr("cards:   (price/mutation) speed=4/3 streamlining=5/4\n"));
  EXPECT_THAT(stage({.tribes = {"1@b2 speed"}}).state().picture(), Not(HasSubstr("cards:")));
}

}  // namespace
}  // namespace tablerules::test
