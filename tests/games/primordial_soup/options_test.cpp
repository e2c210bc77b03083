// Prices, mutations, the opening and house rules.
#include "scene.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/record.hpp"

namespace tablerules::test {
namespace {

TEST(SoupOptions, ABadPriceOrMutationSaysWhatIsWrong) {
  const auto error = [](const std::string& text) { return option_error("primordial-soup", text); };
  for (const std::string word :
       {"speed", "speed=", "speed=0", "speed=21", "speed*3", "speed=1=1"}) {
    EXPECT_THAT(error("prices=" + word), HasSubstr("a price from 1 to 20"));
  }
  EXPECT_THAT(error("mutations=speed=10"), HasSubstr("a mutation from 1 to 9"));
  EXPECT_THAT(error("mutations=ray-protection=1"), HasSubstr("is fixed"));
  EXPECT_THAT(error("prices=wings=1"), HasSubstr(R"(no gene called "wings")"));
  EXPECT_THAT(error("prices=speed=1 speed=1"), HasSubstr("is named twice"));
  EXPECT_EQ(error("prices=ray-protection=20 speed=1; mutations=speed=9"), "");
}

TEST(SoupOptions, AGeneIsSoldAtThePriceGiven) {
  Match match =
      stage({.tribes = {"19bp"}, .phase = "genes", .options = "prices=struggle=1 speed=20"});
  EXPECT_THAT(match.legal(), Not(Contains("buy speed")));
  EXPECT_EQ(match.refusal("buy speed"), "speed costs 20 BP; you have 19");
  EXPECT_THAT(match.state().picture(), HasSubstr("speed=20/3"));
  EXPECT_EQ(bp(match.play("buy struggle"), 0), 18);
}

TEST(SoupOptions, ADefectFollowsTheMutationsGiven) {
  Match match = stage({.tribes = {"5bp speed spores escape"},
                       .phase = "environment",
                       .options = "mutations=speed=9 spores=1"});
  EXPECT_EQ(match.play("environment west6").prompt(), "pay off a gene defect of 8");
  EXPECT_EQ(match.play("lose spores").prompt(), "pay off a gene defect of 7");
}

TEST(SoupOptions, TheLargestMutationsAddUp) {
  const std::string genes =
      "intelligence movement-1 spores speed defense escape substitution streamlining tentacle "
      "holding longevity frugality struggle parasitism division-rate persistence movement-2 "
      "aggression armor";
  std::string options = "mutations=";
  for (const std::string_view gene : split(genes)) options += fmt::format(" {}=9", gene);
  Match match = stage({.tribes = {genes}, .phase = "environment", .options = options});
  EXPECT_EQ(match.play("environment west6").prompt(), "pay off a gene defect of 165");
}

TEST(SoupSetup, ARolledOpeningRollsForEveryStart) {
  Match match("primordial-soup", "players=3; opening=rolled");
  match.play("environment west6, first 1, start 3");
  EXPECT_THAT(match.legal(), ElementsAre("first 0", "first 2"));
  EXPECT_EQ(match.refusal("first 1"), "player 1 already has a ladder space");
  EXPECT_EQ(match.fault("{}"), "");
  EXPECT_THAT(match.fault(R"({"tribes/0/ladder": 1, "tribes/2/ladder": 2})"),
              HasSubstr("nobody is left"));
  EXPECT_THAT(match.play("first 0, start 1").legal(), ElementsAre("first 2"));
  EXPECT_THAT(match.play("first 2").scores(), ElementsAre(1, 3, 2));
}

TEST(SoupOptions, FilesStateAnAddedOptionOnlyOnceItIsChanged) {
  const AnyState plain = Match("primordial-soup", "opening=clockwise").state();
  const AnyState changed = Match("primordial-soup", "opening=rolled").state();
  const auto files = [](const AnyState& state) {
    return Texts{Record(state).text().value(), to_json(state), to_json(state.view(Player{0}))};
  };
  EXPECT_THAT(files(plain), testing::Each(Not(HasSubstr("opening"))));
  EXPECT_THAT(files(changed), testing::Each(HasSubstr("rolled")));
  EXPECT_THAT(files(changed), testing::Each(Not(HasSubstr("prices"))));
  EXPECT_EQ(state_from_json(to_json(changed)).value(), changed);
}

TEST(SoupPicture, ShowsWhatTheDiceOffer) {
  Match match = stage({.tribes = {"1@b2 3bp movement-1"}});
  EXPECT_THAT(match.play("move, roll 1, roll 3").state().picture(),
              HasSubstr("on offer: west east"));
}

TEST(SoupOptions, HouseRulesSetTheIncomeAndTheCostOfDividing) {
  Match match = stage(
      {.tribes = {"1@b2 division-rate"}, .phase = "genes", .options = "income=3; division=5"});
  EXPECT_EQ(match.state().view(Player{0}).derived()["division_cost"][0], 3);
  EXPECT_THAT(match.state().game().guide().lesson, HasSubstr("gains 3 BP"));
}

TEST(SoupOptions, AMiserUnderTheRichestHouseRulesKeepsEveryBp) {
  std::string options = "finish=99; start-bp=20; income=20; environment=";
  for (int card = 0; card < 20; ++card) options += " none30";
  Match match("primordial-soup", options);
  EXPECT_EQ(match.fault("{}"), "") << "the first card brings no income";
  while (match.to_move() != "over") {
    const Texts legal = match.legal();
    match.play(legal.back() == "pass" ? legal.back() : legal.front());
  }
  EXPECT_EQ(bp(match, 0), 400);
  EXPECT_EQ(match.fault("{}"), "");
}

}  // namespace
}  // namespace tablerules::test
