// Records as people paste them: nothing is dropped, and an error names the line that caused it.
#include "support/match.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/record.hpp"

namespace tablerules::test {
namespace {

std::string glued(std::initializer_list<std::string_view> pieces) {
  std::string text;
  for (const std::string_view piece : pieces) text += piece;
  return text;
}

// The record as we would write it, or "line: message".
std::string reading_of(const std::string& text) {
  const Result<Record> record = parse_record_or_snapshot(text);
  if (record) return record->text().value();
  return std::to_string(record.error().line) + ": " + record.error().message;
}

void expect_alike(const std::string& clean, const Texts& pasted) {
  const std::string expected = Record::parse(clean).value().text().value();
  for (const std::string& text : pasted) EXPECT_EQ(reading_of(text), expected) << text;
}

void expect_error(const std::string& text, int line, const std::string& cause) {
  EXPECT_THAT(reading_of(text), testing::AllOf(testing::StartsWith(std::to_string(line) + ": "),
                                               testing::HasSubstr(cause)))
      << text;
}

const std::string tide_for_three = "game: turn-the-tide\nplayers: 3\ndeal 7\n";
const std::string small_jelly = "game: jelly-monster-lab\nplayers: 2\n";
const std::string four_experiments = "experiments: red@a=1 red@b=1 pink@c=1 pink@d=1\n";

TEST(Pasted, AFenceTakesNothingWithIt) {
  expect_alike(tide_for_three, {"```players: 3\ngame: turn-the-tide\ndeal 7\n```\n",
                                "```players = 3\ngame: turn-the-tide\ndeal 7```",
                                "```game: turn-the-tide\nplayers: 3\ndeal 7\n```",
                                "~~~rules\n" + tide_for_three + "~~~", "````\n" + tide_for_three,
                                "Here is our game:\n\n```text\n" + tide_for_three + "  ```\n",
                                "```\ngame: turn-the-tide\nplayers: 3\n```\n```\ndeal 7\n```"});
  expect_error("```players 3\ngame: turn-the-tide\n```", 1, "players 3");
  expect_error("```\n" + tide_for_three + "```dael\n", 5, "dael");
  const std::string snapshot = to_json(Match("goofspiel").play("prize 2").state());
  for (const std::string opening : {"```", "```json\n", "```json ", "~~~\n"}) {
    EXPECT_EQ(to_json(parse_record_or_snapshot(opening + snapshot + "```").value().end()),
              snapshot);
  }
}

TEST(Pasted, EveryLineBreakEndsACommentAndALine) {
  for (const std::string end :
       {"\v", "\f", "\x1C", "\x1D", "\x1E", "\r", "\xC2\x85", "\xE2\x80\xA8", "\xE2\x80\xA9"}) {
    expect_alike(tide_for_three, {"game: turn-the-tide # ours" + end + "players: 3\ndeal 7"});
    expect_alike("x-a: b\n" + tide_for_three,
                 {glued({"x-a: b", end, "game: turn-the-tide", end, "players: 3", end, "deal 7\n"}),
                  glued({"game: turn-the-tide", end, "x-a: b", end, "players: 3\ndeal 7"})});
    expect_error(glued({"game: turn-the-tide", end, end, "dael 7"}), 3, "dael");
  }
}

TEST(Pasted, ANoteKeepsWhatRelease1WroteInIt) {
  for (const std::string value : {"a\vplayers: 3",
                                  "a\fb\x1E"
                                  "c",
                                  "```", "\"a\" # 1. b = c"}) {
    Record record(Match("turn-the-tide").state());
    ASSERT_FALSE(record.add_note({"x-a = b", value}));
    EXPECT_EQ(Record::parse(record.text().value()).value().notes(), record.notes());
  }
}

TEST(Pasted, AGameGoesByItsTitleToo) {
  for (const Title& title : game_titles()) {
    std::string underscored(title.name);
    std::replace(underscored.begin(), underscored.end(), '-', '_');
    const std::string position = "\nposition: " + to_json(AnyGame::create(title.name)->start());
    expect_alike("game: " + std::string(title.name),
                 {"game: " + std::string(title.display), "Game = \"" + underscored + '"',
                  glued({"game: ", underscored, position})});
  }
}

TEST(Pasted, KeysAndFlagsAreReadForTheirMeaning) {
  expect_alike("game: blob-ball\nmax-turns: 9\nregrip: true\nx-a: b",
               {"game = blob-ball\nmax_turns=9\nregrip = yes\nx-a = b",
                "**Game:** Blob Ball\nMax turns: 9\n`regrip: ON`\nx_a: b"});
  expect_alike("game: turn-the-tide\nchain: false",
               {"game: turn-the-tide\nchain: no", "game: turn-the-tide\nchain: off"});
  expect_error("game: blob-ball\nmax_turns: 9\nmax-turns: 8", 3, "set twice");
  expect_error("game: goofspiel\ncards: yes", 2, "yes");
}

TEST(Pasted, LinesMayBeNumberedOrBulleted) {
  expect_alike(tide_for_three,
               {"1. game: turn-the-tide\n2) players: 3\n(3) deal 7",
                "- game: turn-the-tide\n* players: 3\n  + 1.deal 7",
                "\xE2\x80\xA2\tgame: turn-the-tide\n\xE2\x80\x93 players: 3\n---\ndeal 7",
                "> game: turn-the-tide\n> players: 3\n>\n> > deal 7"});
  expect_error(tide_for_three + "2.", 4, "\"2.\"");
  expect_error(tide_for_three + "2. deal 8 3. deal 9", 4, "not an action");
}

TEST(Pasted, ATitleMayStandAboveTheHeader) {
  for (const std::string title :
       {"Turn the Tide", "Turn the Tide: house rules", "Game 3",
        "Rules for Friday\n=====", "Play it again, Sam", "Club night\n25 December 2026\n"}) {
    expect_alike(tide_for_three, {glued({title, "\n", tide_for_three})});
  }
}

TEST(Pasted, AKeyOrAnActionWithASlipIsNeverATitle) {
  for (const std::string line :
       {"plyers: 3", "players 3", "Plyers 3", "players;3", "3 players", "number of players: 3",
        "seats = 3", "chain", "chian yes", "format 2", "deal 7", "dael 7", "deal7", "deal 99"}) {
    expect_error(line + "\ngame: turn-the-tide", 1, "");
  }
  expect_error("Friday\ngmae: goofspiel", 2, "did you mean \"game\"");
  expect_error("game: goofspiel\nFriday", 2, "friday");
}

TEST(Pasted, AListMayHaveCommasAndRunOverLines) {
  expect_alike(
      small_jelly + "parts: red*4 pink*2\n" + four_experiments,
      {small_jelly + "parts: red*4, pink*2,\n" + four_experiments,
       small_jelly + "parts: [red*4,pink*2]\n" + four_experiments,
       small_jelly + "parts: red*4\npink*2\n" + four_experiments,
       small_jelly + "parts:\n\n- red*4\n\n- pink*2\n" + four_experiments,
       small_jelly + "parts: red*4 pink*2\nexperiments = red@a=1 red@b=1\npink@c=1 pink@d=1",
       "game: jelly-monster-lab\nparts: red*4 pink*2\nplayers = 2\n" + four_experiments});
  expect_alike("game: primordial-soup\ngenes: speed*1 escape*1",
               {"game: primordial-soup\ngenes: speed*1,\n  escape*1"});
}

TEST(Pasted, AnErrorNamesTheLineThatCausedIt) {
  expect_error(small_jelly + "parts: green*4, red*4", 3, "the default for experiments");
  expect_error(small_jelly + "parts: red*4,\npink*x,\nblue*1\n" + four_experiments, 4, "pink*x");
  expect_error("game: primordial-soup\ngenes: speed*1\nsped*2\nescape*1", 3, "sped");
  expect_error("game: jelly-monster-lab\nparts: red*4 pink*2\nplayers 2\n" + four_experiments, 3,
               "players 2");
  expect_error("players: 3\nour rules\ngame: goofspiel", 2, "our rules");
  expect_error("game: primordial-soup\ngenes: speed*1\nrol 3", 3, "did you mean \"roll 3\"");
}

}  // namespace
}  // namespace tablerules::test
