// Written against release 1.2.0, with the names that it added. Every later release must build and
// pass it. Its argument is the file of a network for Goofspiel. The names for a game's author are
// in games/snoop.
#include <array>
#include <cstdio>
#include <fstream>
#include <sstream>

#include "tablerules/runtime/batch.hpp"
#include "tablerules/runtime/check.hpp"
#include "tablerules/runtime/messages.hpp"
#include "tablerules/runtime/network.hpp"
#include "tablerules/runtime/parallel.hpp"
#include "tablerules/runtime/review.hpp"
#include "tablerules/runtime/tournament.hpp"

namespace {

using namespace tablerules;

constexpr Player first{0};
constexpr Player second{1};
enum : int { bid_3 = 2, prize_2 = 14 };

int failures = 0;

#define EXPECT(...) \
  failures += to_int(!(__VA_ARGS__) && std::fprintf(stderr, "line %d fails\n", __LINE__) != 0)

void teaching(const Record& record) {
  const AnyGame& game = record.end().game();
  EXPECT(game.parse_position("startpos").error().code == "no-position-text");
  EXPECT(!record.end().position_text() && !messages_json(game).empty());
  EXPECT(record.fair_undo(second) == std::size_t{1} && !record.fair_undo(first));

  AnySearch search(record.end().view(first), Bot::parse("skill:60").value(), Rng(1));
  EXPECT(!search.limit_memory(1 << 20));
  while (search.run_for(Milliseconds(0.5)) > 0) continue;
  EXPECT(hint(search).action == search.stats().front().action);

  Review review = Review::create(record, PlayerSet{second}, 10).value();
  EXPECT(review.run(1) > 0 && review.run() == 0 && review.chances().size() == 3);
  EXPECT(review.mistakes().size() <= 1 && review.graph().starts_with("<svg"));
}

void networks(const char* path, const AnyGame& game) {
  std::ostringstream file;
  file << std::ifstream(path, std::ios::binary).rdbuf();
  EXPECT(describe_network(file.str()) && !add_bot("stored", file.str()));
  std::vector<Bot> bots = Bot::parse_list("stored,stored:8").value();
  EXPECT(hold_networks(bots, game).has_value());
  EXPECT(hold_networks(bots, AnyGame::create("blob-ball").value()).error().code == "other-network");

  Totals totals = simulate(game.start(), {.bots = bots}, 0, 2).value();
  EXPECT(!totals.conflict() && (totals += simulate(game.start(), {}, 2, 2).value()).conflict());
}

void matches(const AnyState& start) {
  const Standings standings = tournament_standings(start, 2, 4, 0, {}).value();
  EXPECT(standings.to_play.size() == 1 && standings.to_play[0].openings.size() == 2);

  Batch batch =
      Batch::create_stopped(start, {.seats = parse_seating("own:1,agent").value()}).value();
  const std::array slots{0};
  const std::array<std::uint64_t, 1> seeds{1};
  EXPECT(!batch.reset_to(slots, seeds, seeds) && batch.recall(0).has_value());
  EXPECT(!batch.answer(slots, std::array<int, 1>{bid_3}, {}) && batch.state(0).to_move() == second);
  batch.cancel();

  GameCheck check(AnyGame::create("goofspiel", "cards=3").value());
  EXPECT(check.next() && !check.test_next().breach);
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 2) return 2;
  const AnyGame game = AnyGame::create("goofspiel").value();
  Record record(game.start());
  EXPECT(!record.append(prize_2) && !record.append(bid_3, second));
  teaching(record);
  networks(arguments[1], game);
  matches(game.start());
  return failures == 0 ? 0 : 1;
}
