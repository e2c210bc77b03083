// Perft and simulation over threads. The number of threads never changes a result.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "tablerules/runtime/record.hpp"

namespace tablerules {

Result<std::uint64_t> perft(const AnyState& state, int depth, int threads = 1);

// Perft that remembers the counts of one game's positions. An entry's key is the whole state, so
// two positions are never taken for one.
class PerftTable {
 public:
  PerftTable(const AnyGame& game, std::size_t megabytes);

  // Fails where the count would pass 64 bits, which a table brings within reach.
  Result<std::uint64_t> perft(const AnyState& state, int depth, int threads = 1);

 private:
  class Entries;

  std::shared_ptr<Entries> entries_;
};

// Plays games `first` to `first + count - 1`. The plan has a bot for each seat, one for all of
// them, or none.
Result<Totals> simulate(const AnyState& start, const Plan& plan, std::uint64_t first,
                        std::uint64_t count, int threads = 1);

// The same games, several times more slowly, with the figures of Report::Details too.
Result<Totals> simulate_in_detail(const AnyState& start, const Plan& plan, std::uint64_t first,
                                  std::uint64_t count, int threads = 1);

// One game of a run, in brief. The leader is the one seat with the top score.
struct PlayedGame {
  std::uint64_t number = 0;
  PerPlayer<Bot> bots{};           // by seat
  std::span<const int> actions{};  // valid only while the listener runs
  int decisions = 0;
  int lead_changes = 0;
  std::optional<Player> halfway_leader{};
  Scores scores{};
  PlayerSet winners{};
  bool cut_short = false;
};

// What to learn by playing games over again.
struct Watch {
  bool details = false;                               // as simulate_in_detail counts them
  std::function<void(const PlayedGame&)> listener{};  // hears of each game, in order
  bool components = true;                             // for Report::usage
};

// Games on the caller's thread.
Result<Totals> simulate_and_watch(const AnyState& start, const Plan& plan, std::uint64_t first,
                                  std::uint64_t count, const Watch& watch);

// Calls job(0) to job(tasks - 1) in any order, on the caller's thread and as many more as the
// system gives, up to `threads`. It rethrows the first exception of a job.
std::optional<Error> run_in_parallel(std::size_t tasks, int threads,
                                     const std::function<void(std::size_t)>& job);

// Game number `number` of that run, and its totals.
struct SimulatedGame {
  Record record;
  Totals totals;
};
Result<SimulatedGame> simulate_one(const AnyState& start, const Plan& plan, std::uint64_t number);

// Games on the caller's thread, with `own` giving the action of each seat whose bot is
// Bot::Kind::own.
Result<Totals> simulate(const AnyState& start, const Plan& plan, std::uint64_t first,
                        std::uint64_t count, const std::function<int(const AnyView&, Rng&)>& own);

// The totals of a finished game, as game number `number` of a run, whoever played it.
Result<Totals> totals_of(const Record& record, const Plan& plan, std::uint64_t number);

// For sending totals between machines.
std::string to_json(const Totals& totals);
Result<Totals> totals_from_json(std::string_view text);

}  // namespace tablerules
