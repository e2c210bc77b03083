#include "tablerules/text/message.hpp"

#include <gtest/gtest.h>

#include "tablerules/text/client.hpp"

namespace tablerules::test {
namespace {

TEST(Message, AnEndingBecomesAPlural) {
  const auto held = [](int cards) { return say("{n} card{n:s} in hand{n:s}", {{"n", cards}}); };
  EXPECT_EQ(to_json(held(1)), R"({"id":"{n} card in hand","plural":"{n} cards in hands",)"
                              R"("count":1,"values":{"n":"1"}})");
  EXPECT_EQ(english(held(1)), "1 card in hand");
  EXPECT_EQ(english(held(0)), "0 cards in hands");
  EXPECT_EQ(held(-3).count, 3);
}

TEST(Message, ASecondCountHasAPluralOfItsOwn) {
  const auto deal = [](int cards, int seats) {
    return say("{a} card{a:s} for {b} seat{b:s}", {{"a", cards}, {"b", seats}});
  };
  EXPECT_EQ(english(deal(1, 2)), "1 card for 2 seats");
  EXPECT_EQ(english(deal(2, 1)), "2 cards for 1 seat");
  EXPECT_EQ(deal(1, 2).plural, "{a} cards for {b} {b_seat}");
}

TEST(Message, ANumberInWordsIsAMessageOnlyUpToNine) {
  const auto round = [](int number) { return say("{n:words} ({n})", {{"n", number}}); };
  EXPECT_EQ(english(round(2)), "two (2)");
  EXPECT_EQ(english(round(10)), "10 (10)");
  EXPECT_EQ(english(round(-1)), "-1 (-1)");
  EXPECT_EQ(round(2).id, round(10).id);
}

TEST(Message, OnlyItsOwnPlaceholdersAreFilled) {
  EXPECT_EQ(english(say("{a} {b}", {{"a", verbatim("{b}")}, {"b", verbatim("{a}")}})), "{b} {a}");
  EXPECT_EQ(english(say("} {{a}} {c} {} {", {{"a", 1}})), "} {1} {c} {} {");
}

TEST(Message, AListHasCommasAndThenAnd) {
  EXPECT_EQ(english(listed({})), "");
  EXPECT_EQ(english(listed({verbatim("a")})), "a");
  EXPECT_EQ(english(listed({verbatim("a"), verbatim("b"), verbatim("c")})), "a, b and c");
}

TEST(Message, ItsJsonNeedsNoEscapingInAnAttribute) {
  EXPECT_EQ(to_json(verbatim("'<&>\"\\\n\xC2\x85\xFF\xC3\xA9")),
            "\"\\u0027\\u003c\\u0026\\u003e\\\"\\\\\\u000a\\u0085\\ufffd\xC3\xA9\"");
}

TEST(Message, AHelpLineIsStillAString) {
  detail::Line help;
  help = say("Worth {points}.", {{"points", 2}});
  EXPECT_EQ(help.message().id, "Worth {points}.");
  help += " Type {card}.";
  EXPECT_EQ(to_json(help.message()), R"({"id":"Worth 2. Type {card}."})");
  help = "";
  EXPECT_EQ(to_json(help.message()), R"("")");
}

}  // namespace
}  // namespace tablerules::test
