#include "tablerules/runtime/record.hpp"

#include "support/match.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view clean_record =
    "format: 1\ngame: goofspiel\nrules: 1\nplayers: 2\ncards: 3\n\nprize 2\nbid 3\n";

std::string rewritten(std::string_view text) { return Record::parse(text).value().text().value(); }

// "line: message"
std::string record_error(std::string_view text) {
  const Error error = Record::parse(text).error();
  return std::to_string(error.line) + ": " + error.message;
}

std::string as_utf16(std::string_view ascii, bool little_endian) {
  std::string bytes;
  for (const char c : ascii) bytes += little_endian ? std::string{c, '\0'} : std::string{'\0', c};
  return bytes;
}

TEST(Record, TheWriterStatesEveryOption) {
  EXPECT_EQ(rewritten("game: goofspiel\ncards: 3\nprize 2\nbid 3"), clean_record);
}

TEST(Record, TheReaderTakesFilesAsPeopleSaveThem) {
  for (const std::string& text : Texts{
           "game: goofspiel\r\ncards: 3\r\n\r\nprize 2\r\nbid 3\r\n",
           "game: goofspiel\rcards: 3\rprize 2\rbid 3",
           "\xEF\xBB\xBF# caf\xE9\n\n GAME :\tGoofspiel # !\nCards:3\nPrize\xC2\xA0 2\n\tbid  3 ",
           "\xFF\xFE" + as_utf16(clean_record, true),
           "\xFE\xFF" + as_utf16(clean_record, false),
           as_utf16(clean_record, true),
       }) {
    EXPECT_EQ(rewritten(text), clean_record);
  }
}

TEST(Record, NotesAreKeptAsTheyAre) {
  EXPECT_THAT(rewritten("X-Name:  Zo\xC3\xAB  #1: \"Z\"\ngame: goofspiel"),
              HasSubstr("\nX-Name: Zo\xC3\xAB  #1: \"Z\"\n"));
  Record record(Match("goofspiel").state());
  EXPECT_TRUE(record.add_note({"x-name", "two\nbid 1"}));
  EXPECT_TRUE(record.add_note({"players", "3"}));
  EXPECT_THAT(record.notes(), testing::IsEmpty());
}

TEST(Record, AnErrorGivesTheLineTheTextAndTheCause) {
  EXPECT_EQ(record_error("game: turn-the-tide\n\ndeal 7\ndeal 7"),
            "4: \"deal 7\" is not legal: card 7 has already been dealt");
  EXPECT_EQ(record_error("game: goofspiel\nplayers: 9"),
            "2: players: must be a whole number from 2 to 5, not \"9\"");
  EXPECT_EQ(record_error("game: goofspiel\ncards: 3\ncards: 4"), "3: cards is set twice");
  EXPECT_EQ(record_error("game: goofspiel\ngame: goofspiel"), "2: game is set twice");
  EXPECT_THAT(record_error("game: goofspiel\nprize 1\ncards: 3"),
              HasSubstr("3: \"cards: 3\" is a header"));
  EXPECT_THAT(record_error("prize 1"), HasSubstr("1: a record needs a header line"));
  EXPECT_THAT(record_error(""), HasSubstr("a record needs a header line"));
}

TEST(Record, ANearMissGetsTheNearestSpelling) {
  EXPECT_EQ(record_error("game: gofspiel"),
            R"(1: there is no game "gofspiel"; did you mean "goofspiel"?)");
  EXPECT_THAT(record_error("gmae: goofspiel"), HasSubstr(R"(did you mean "game"?)"));
  EXPECT_THAT(record_error("game: goofspiel\nplayer: 3"), HasSubstr(R"(did you mean "players"?)"));
  EXPECT_THAT(record_error("game: goofspiel\nprise 11"), HasSubstr(R"(did you mean "prize 11"?)"));
  EXPECT_THAT(record_error("game: turn-the-tide\nedition: publised"),
              HasSubstr(R"(mean "published"?)"));
}

TEST(Record, ANewerFormatOrRevisionIsRefusedAsSuch) {
  EXPECT_EQ(Record::parse("format: 3\nnew-key: 1").error().cause, Cause::newer_format);
  EXPECT_EQ(Record::parse("game: goofspiel\nrules: 2").error().cause, Cause::newer_format);
}

TEST(Record, StartsFromAPositionThatAgreesWithTheHeader) {
  const AnyState start = Match("goofspiel", "cards=3").play("prize 2").state();
  const std::string position = "game: goofspiel\nposition: " + to_json(start) + '\n';
  EXPECT_EQ(Record::parse(rewritten(position + "bid 1")).value().start(), start);
  EXPECT_EQ(record_error(position + "cards: 4"),
            R"(2: the position has cards "3", but the header has "4")");
}

TEST(Record, AnEarlyBidWaitsForItsTurn) {
  Record record(Match("goofspiel", "cards=3").play("prize 2").state());
  ASSERT_FALSE(record.append(2, Player{1}));
  EXPECT_THAT(record.text().error().message, HasSubstr("player 0's is not in yet"));
  EXPECT_EQ(record.append(1, Player{1}).value_or(Error{}).code, "not-your-turn");
  ASSERT_FALSE(record.append(0, Player{0}));
  EXPECT_THAT(record.text().value(), testing::EndsWith("\nbid 1\nbid 3\n"));
}

}  // namespace
}  // namespace tablerules::test
