#include "suite/checks.hpp"

#include <algorithm>
#include <filesystem>

#include "check/trial.hpp"
#include "support/match.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/parallel.hpp"

namespace tablerules::test {
namespace {

// The records in one of the game's data folders, "perft" or "setups".
std::vector<Record> stored_records(const Subject& subject, const std::string& kind) {
  std::vector<std::string> paths;
  std::error_code absent;
  for (const auto& entry :
       std::filesystem::directory_iterator(subject.folder + '/' + kind, absent)) {
    paths.push_back(entry.path().string());
  }
  std::sort(paths.begin(), paths.end());
  std::vector<Record> records;
  records.reserve(paths.size());
  for (const std::string& path : paths) records.push_back(Record::parse(read_file(path)).value());
  return records;
}

CheckPlan plan_for(const Subject& subject) {
  std::vector<Record> setups = stored_records(subject, "setups");
  for (const Record& record : stored_records(subject, "perft")) setups.push_back(record);
  return {setups};
}

std::uint64_t perft_by_applying(const AnyState& state, int depth) {
  if (depth == 0) return 1;
  std::uint64_t nodes = 0;
  for (const int id : state.legal_actions())
    nodes += perft_by_applying(*state.apply(id), depth - 1);
  return nodes;
}

}  // namespace

checks::Trial trial_of(const Subject& subject) {
  checks::Trial trial(AnyGame::create(subject.name).value(), plan_for(subject));
  trial.play();
  return trial;
}

void check_promises(const Subject& subject) {
  GameCheck suite(AnyGame::create(subject.name).value(), plan_for(subject));
  while (const auto promise = suite.next()) {
    const auto breach = suite.test_next().breach;
    if (!breach) continue;
    ADD_FAILURE() << promise->name << ": " << breach->why << '\n'
                  << (breach->record ? breach->record->text().value() : "");
  }
}

void check_perft(const Subject& subject) {
  const AnyState start = AnyGame::create(subject.name).value().start();
  EXPECT_EQ(perft(start, 2).value(), perft_by_applying(start, 2));
  const std::vector<Record> positions = stored_records(subject, "perft");
  if (subject.folder.starts_with(SOURCE_DIR "/tests")) {
    EXPECT_FALSE(positions.empty());
  }
  for (const Record& record : positions) {
    const auto note = std::find_if(record.notes().begin(), record.notes().end(),
                                   [](const Note& each) { return each.key == "x-perft"; });
    ASSERT_NE(note, record.notes().end());
    EXPECT_EQ(perft(record.end(), 2).value(), perft_by_applying(record.end(), 2));
    int depth = 0;
    for (const std::string_view nodes : split(note->value)) {
      ++depth;
      EXPECT_EQ(std::to_string(perft(record.end(), depth, 1 + depth % 2).value()), nodes);
    }
  }
}

// Anyone can replay game 5 of a run from the streams and the views.
void check_streams(const Subject& subject) {
  AnyState state = AnyGame::create(subject.name).value().start();
  const SimulatedGame game = simulate_one(state, {.seed = 7}, 5).value();
  EXPECT_EQ(game.totals.steps, game.record.actions().size());
  Rng chance = Rng::stream(7, 5, Player::chance);
  PerPlayer<Rng> streams;
  for (const Player seat : all_seats(state.game().players()))
    streams[seat] = Rng::stream(7, 5, seat);
  for (const int action : game.record.actions()) {
    const Player seat = state.to_move();
    ASSERT_EQ(action, is_seat(seat) ? choose_action(state.view(seat), {}, streams[seat])
                                    : state.random_action(chance));
    ASSERT_TRUE(state.advance(action));
  }
}

}  // namespace tablerules::test
