// A record as a server keeps it: in the order of arrival, with tickets, undo and a journal.
#include "support/match.hpp"
#include "tablerules/runtime/record.hpp"

namespace tablerules::test {
namespace {

using testing::HasSubstr;

constexpr Player first_seat{0};
constexpr Player second_seat{1};

std::optional<Error> append_to(Record& record, std::string_view action, Player seat,
                               std::optional<int> ticket = {}, std::string_view note = {}) {
  return record.append(record.end().game().lexicon().parse_action(action).value(), seat, ticket,
                       note);
}

Record after_a_prize() {
  Record record(Match("goofspiel", "cards=12").state());
  EXPECT_FALSE(append_to(record, "prize 11", Player::chance));
  return record;
}

// A step by any seat that may act, as they come in at a server.
void take_any_step(Record& record, Rng& rng, std::string_view note = {}) {
  const PlayerSet waiting = record.end().waiting_for();
  const Player seat = waiting.empty() ? Player::chance : random_element(rng, waiting);
  ASSERT_FALSE(record.append(record.end().random_action(rng, seat).value(), seat,
                             record.ticket(seat), note));
}

void expect_same_record(const Record& ours, const Record& theirs) {
  EXPECT_EQ(ours.journal(), theirs.journal());
  EXPECT_EQ(ours.steps(), theirs.steps());
  EXPECT_EQ(ours.actions(), theirs.actions());
  EXPECT_EQ(ours.notes(), theirs.notes());
  EXPECT_EQ(ours.end(), theirs.end());
  for (const Player seat : {Player::chance, first_seat, second_seat}) {
    EXPECT_EQ(ours.ticket(seat), theirs.ticket(seat));
  }
}

TEST(Journal, HasALineForEachStepNoteAndUndo) {
  Record record(Match("goofspiel", "cards=3").state());
  ASSERT_FALSE(record.add_note({"x-table", "Friday"}));
  ASSERT_FALSE(append_to(record, "prize 2", Player::chance));
  ASSERT_FALSE(append_to(record, "bid 3", second_seat, 0, "20:15; # \"late\""));
  ASSERT_FALSE(record.truncate(1));
  ASSERT_FALSE(record.add_note({"x-left", "Zo\xC3\xAB"}));
  EXPECT_EQ(record.journal(),
            "format: 2\ngame: goofspiel\nrules: 1\nplayers: 2\ncards: 3\njournal:\n"
            "x-table: Friday\n1. chance: prize 2;\n2. player 1: bid 3; # 20:15; # \"late\"\n"
            "3. undo to step 1;\n4. x-left: Zo\xC3\xAB\n");
  expect_same_record(Record::parse(record.journal()).value(), record);
}

TEST(Journal, AFileThatIsAppendedToFollowsEveryGameThroughUndo) {
  for (const Title& title : game_titles()) {
    Rng rng(1);
    Record record(AnyGame::create(title.name)->start());
    std::string file = record.journal();
    std::vector<AnyState> past{record.end()};
    for (int change = 0; change < 500 && record.end().to_move() != Player::over; ++change) {
      const std::size_t before = record.steps().size();
      if (before > 0 && random_below(rng, 30) == 0) {
        const int back = 1 + random_below(rng, std::min(to_int(before), change == 400 ? 150 : 9));
        past.erase(past.end() - back, past.end());
        ASSERT_FALSE(record.truncate(past.size() - 1));
        ASSERT_EQ(record.end(), past.back());
      } else {
        take_any_step(record, rng, change % 3 == 0 ? "12:00" : "");
        past.push_back(record.end());
      }
      file += record.journal(before).value();
    }
    EXPECT_EQ(file, record.journal());
    expect_same_record(Record::parse(file).value(), record);
    for (std::size_t steps = 0; steps < past.size(); ++steps) {
      ASSERT_EQ(record.state_at(steps).value(), past[steps]) << title.name << ' ' << steps;
    }
    while (!record.text()) take_any_step(record, rng);
    EXPECT_EQ(Record::parse(record.text().value()).value().end(), record.end());
  }
}

TEST(Journal, UndoReachesBackAnyDistance) {
  Rng rng(2);
  Record whole(Match("turn-the-tide").state());
  for (int step = 0; step < 200; ++step) take_any_step(whole, rng);
  for (const std::size_t kept : {0U, 1U, 63U, 64U, 65U, 128U, 199U}) {
    Record undone = whole;
    Record direct(whole.start());
    for (const auto& step : std::span(whole.steps()).first(kept)) {
      ASSERT_FALSE(direct.append(step.action, step.seat));
    }
    ASSERT_FALSE(undone.truncate(kept));
    for (Record* record : {&undone, &direct}) {
      Rng same(3);
      for (int step = 0; step < 70; ++step) take_any_step(*record, same);
    }
    EXPECT_EQ(undone.actions(), direct.actions());
    EXPECT_EQ(undone.state_at(kept + 69).value(), direct.state_at(kept + 69).value());
  }
  EXPECT_THAT(whole.truncate(201).value().message, HasSubstr("has 200 steps"));
  EXPECT_FALSE(whole.state_at(201));
  EXPECT_FALSE(whole.events(first_seat, 201));
  EXPECT_FALSE(whole.journal(201));
}

TEST(Journal, AResentMoveIsRefusedEvenAfterUndo) {
  Record record = after_a_prize();
  ASSERT_FALSE(append_to(record, "bid 3", second_seat, 0));
  ASSERT_FALSE(record.truncate(1));
  const std::string before = record.journal();
  for (const int ticket : {0, 2, -1}) {
    EXPECT_EQ(append_to(record, "bid 3", second_seat, ticket).value().code, "stale-ticket");
  }
  EXPECT_TRUE(append_to(record, "prize 3", second_seat, 1));
  EXPECT_EQ(record.journal(), before);
  EXPECT_FALSE(append_to(record, "bid 4", first_seat, 0));
  EXPECT_FALSE(append_to(record, "bid 3", second_seat, 1));
  EXPECT_EQ(record.ticket(Player::chance), 1);
}

TEST(Journal, ACutAtAnyByteIsRefusedOrIsAnEarlierJournal) {
  Record record = after_a_prize();
  ASSERT_FALSE(append_to(record, "bid 12", second_seat, 0, "caf\xC3\xA9; 12"));
  ASSERT_FALSE(record.add_note({"x-a", "bc"}));
  ASSERT_FALSE(append_to(record, "bid 11", first_seat));
  ASSERT_FALSE(record.truncate(2));
  const std::string whole = record.journal();
  const std::size_t header = whole.find("1. ");
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    const std::string cut = whole.substr(0, size);
    if (size < header) {
      EXPECT_FALSE(Record::recover(cut)) << cut;
      continue;
    }
    const std::string whole_lines = cut.substr(0, cut.rfind('\n') + 1);
    const Result<Record> parsed = Record::parse(cut);
    EXPECT_EQ(parsed ? "" : parsed.error().code, cut == whole_lines ? "" : "torn-line") << cut;
    EXPECT_EQ(Record::recover(cut).value().journal(), whole_lines);
    // After a power cut, a disk may give zeros for what never reached it.
    EXPECT_EQ(Record::recover(cut + std::string(9, '\0')).value().journal(), whole_lines);
    EXPECT_EQ(Record::recover("# ours\n" + cut + std::string(9, '\0'))->journal(), whole_lines);
  }
}

TEST(Journal, ATornLineStaysTornWhenMoreFollows) {
  const std::string torn = after_a_prize().journal() + "2. player 0: bid 1";
  EXPECT_EQ(Record::parse(torn + '\n').error().code, "torn-line");
  EXPECT_EQ(Record::recover(torn + "\n3. player 1: bid 2;\n").error().line, 8);
  EXPECT_EQ(Record::recover(torn + "2. player 0: bid 12;\n").error().line, 8);
}

TEST(Journal, ALostLineIsNoticedAndARepeatedOneIsHarmless) {
  const Record record = after_a_prize();
  const std::string whole = record.journal();
  EXPECT_THAT(Record::parse(whole + "3. player 0: bid 1;\n").error().message,
              HasSubstr("should be numbered 2"));
  EXPECT_FALSE(Record::parse(whole + "1. chance: prize 2;\n"));
  expect_same_record(Record::parse(whole + record.journal(0).value()).value(), record);
}

TEST(Journal, AStepTakesOnlyANoteThatCanBeReadBack) {
  Record record = after_a_prize();
  for (const std::string& note :
       Texts{"a\n3. player 1: bid 2;", "a\vb", "a ", "\xFF", std::string(70'000, 'a')}) {
    EXPECT_THAT(append_to(record, "bid 1", first_seat, 0, note).value().message, HasSubstr("note"));
  }
  expect_same_record(record, after_a_prize());
}

TEST(Journal, EventsAreThoseOfEachStepAsTheViewerSawIt) {
  for (const Title& title : game_titles()) {
    Rng rng(4);
    Record record(AnyGame::create(title.name)->start());
    for (int step = 0; step < 150 && record.end().to_move() != Player::over; ++step) {
      take_any_step(record, rng);
    }
    for (const Player viewer : {second_seat, Player::spectator, Player::referee}) {
      const auto lists = record.events(viewer, 3).value();
      ASSERT_EQ(lists.size(), record.steps().size() - 3);
      for (std::size_t at = 0; at < lists.size(); ++at) {
        const Record::Step& step = record.steps()[at + 3];
        EXPECT_EQ(lists[at],
                  record.state_at(at + 3)->events(step.action, viewer, step.seat).value());
      }
    }
  }
}

TEST(Journal, AViewersEventsAndTicketTellNoSecret) {
  Record low = after_a_prize();
  Record high = after_a_prize();
  ASSERT_FALSE(append_to(low, "bid 1", second_seat));
  ASSERT_FALSE(append_to(high, "bid 5", second_seat));
  ASSERT_FALSE(high.truncate(1));
  ASSERT_FALSE(append_to(high, "bid 12", second_seat));
  for (const Player viewer : {first_seat, Player::spectator}) {
    EXPECT_EQ(low.events(viewer).value(), high.events(viewer).value());
    EXPECT_EQ(low.ticket(viewer), high.ticket(viewer));
  }
  EXPECT_NE(low.events(second_seat).value(), high.events(second_seat).value());
}

}  // namespace
}  // namespace tablerules::test
