#include <string>

#include "small_game.hpp"
#include "tablerules/runtime/record.hpp"

namespace tablerules::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

std::string parts_error(const std::string& parts) {
  return option_error(jelly, "players=2; experiments=a@a=1 a@a=1 a@a=1 a@a=1; parts=" + parts);
}

std::string experiments_error(const std::string& more) {
  return option_error(jelly,
                      "players=2; parts=a*1 b*1 c*1 d*1 e*1 f*1 g*1; "
                      "experiments=a@a=1 a@a=1 a@a=1 " +
                          more);
}

// "p1*7 p2*7 ..."
std::string numbered_parts(int count) {
  std::string list;
  for (int number = 1; number <= count; ++number) list += " p" + std::to_string(number) + "*7";
  return list;
}

Match rule_file(const std::string& name) {
  return Match(Record::parse(read_file(SOURCE_DIR "/examples/rules/" + name)).value().end());
}

TEST(JellyCardLists, LetterCaseDoesNotCount) {
  const Match match(jelly,
                    "players=2; parts=Hair*2; experiments=HAIR@A=1 hair@b=0 hair@c=99 hair@c=99");
  EXPECT_THAT(match.legal(), ElementsAre("part hair"));
}

TEST(JellyCardLists, APartIsANameAndUpToSevenCopies) {
  EXPECT_EQ(parts_error("a*7 x*1 xa1*1 " + std::string(24, 'n') + "*1"), "");
  EXPECT_EQ(parts_error("a*8"), R"(parts: "a*8": the copies must be a whole number from 0 to 7)");
  for (const char* card : {"a*-1", "a*", "a*two", "a*99999999999"}) {
    EXPECT_THAT(parts_error(card), AllOf(HasSubstr(card), HasSubstr("from 0 to 7")));
  }
  for (const char* card : {"a", "a*1*1", "a * 1"}) {
    EXPECT_THAT(parts_error(card), HasSubstr("NAME*COPIES"));
  }
}

TEST(JellyCardLists, APartWithNoCopiesIsNeverDealtAndItsExperimentsNeverPass) {
  Match match(jelly, "players=2; parts=hair*0 red*1; experiments=hair@a=1 red@a=2 red@b=3 red@c=4");
  EXPECT_THAT(match.legal(), ElementsAre("part red"));
  match.play("part red, draw x1, draw x2, draw x3, draw x4, go a, done, go a");
  EXPECT_THAT(match.scores(), ElementsAre(2, 0));
  EXPECT_THAT(parts_error("a*0 b*0"), HasSubstr("a copy or more"));
  EXPECT_THAT(parts_error("a*0 a*1"), HasSubstr("listed twice"));
}

TEST(JellyCardLists, ANameIsALetterAndThenLettersOrDigits) {
  for (const char* card : {"*1", "2legs*1", "big-ears*1", "caf\xC3\xA9*1"}) {
    EXPECT_THAT(parts_error(card), AllOf(HasSubstr(card), HasSubstr("letters or digits")));
  }
  EXPECT_THAT(parts_error(std::string(25, 'n') + "*1"), HasSubstr("24 characters at most"));
  EXPECT_THAT(parts_error("x12*1"), HasSubstr("names an experiment"));
}

TEST(JellyCardLists, ANameIsListedOnce) {
  EXPECT_EQ(parts_error("a*1 b*1 A*2"), R"(parts: "a*2": "a" is listed twice)");
}

TEST(JellyCardLists, ThereAreOneTo24KindsOfPart) {
  EXPECT_THAT(parts_error(""), HasSubstr("at least one part"));
  EXPECT_EQ(parts_error("a*7" + numbered_parts(23)), "");
  EXPECT_EQ(parts_error("a*7" + numbered_parts(24)),
            R"(parts: "p24*7": too many kinds of part; the most is 24)");
}

TEST(JellyCardLists, AnExperimentNamesOneToSixDifferentListedParts) {
  EXPECT_EQ(experiments_error("a+b+c+d+e+f@f=99"), "");
  EXPECT_EQ(experiments_error("a+hair@b=1"),
            R"(experiments: x4, "a+hair@b=1": unknown part "hair"; it is not listed in parts)");
  EXPECT_THAT(experiments_error("a+b+a@b=1"), HasSubstr(R"("a" is named twice)"));
  EXPECT_THAT(experiments_error("@b=1"), HasSubstr("from 1 to 6 parts"));
  EXPECT_THAT(experiments_error("a+b+c+d+e+f+g@b=1"), HasSubstr("from 1 to 6 parts"));
}

TEST(JellyCardLists, AnExperimentHasALabAndAScore) {
  for (const char* card : {"a@g=1", "a@center=1"}) {
    EXPECT_THAT(experiments_error(card), HasSubstr("the lab must be a, b, c, d, e or f"));
  }
  for (const char* card : {"a@a=100", "a@a=-1", "a@a="}) {
    EXPECT_THAT(experiments_error(card), HasSubstr("from 0 to 99"));
  }
  for (const char* card : {"a", "a@a", "a=1", "=", "a=1@a", "a@a@a=1"}) {
    EXPECT_THAT(experiments_error(card), HasSubstr("PART+PART@LAB=SCORE"));
  }
}

TEST(JellyCardLists, ThereAreTwoExperimentsAPlayerAnd32AtMost) {
  EXPECT_EQ(experiments_error(""),
            "experiments: too few: 2 players draw two each, but the list has 3");
  std::string more;
  for (int listed = 3; listed < 32; ++listed) more += " b@b=2";
  EXPECT_EQ(experiments_error(more), "");
  EXPECT_EQ(experiments_error(more + " c@c=3"),
            R"(experiments: x33, "c@c=3": too many experiments; the most is 32)");
}

TEST(JellyCardLists, TheExampleWithHairAndLegsDealsThem) {
  const Texts deal = rule_file("jelly-hair-and-legs.txt").legal();
  EXPECT_THAT(deal, AllOf(Contains("part curly"), Contains("part legs4")));
}

TEST(JellyCardLists, TheShortExampleShufflesTheRingAndHasNoMouths) {
  Match match = rule_file("jelly-short-game.txt");
  EXPECT_THAT(match.play("lab f, lab e, lab d, lab c, lab b, lab a").legal(),
              ElementsAre("part green", "part red", "part pink", "part blue", "part eyes1",
                          "part eyes2", "part eyes3"));
}

}  // namespace
}  // namespace tablerules::test
