#include "tool/simulate/workload.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "tablerules/runtime/parallel.hpp"
#include "tool/simulate/record_folder.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"
#include "tool/system/interrupt.hpp"

namespace tablerules::tool {
namespace {

// A game takes from under a microsecond to minutes, so each thread sizes its own ranges by the
// clock. None waits for another until the last game.
class ThreadedRun {
 public:
  ThreadedRun(const Workload& workload, int threads, Progress& progress, const Write& write)
      : workload_(workload), threads_(threads), progress_(progress), write_(write) {
    if (!workload.records.empty()) heading_ = run_heading(workload.start, workload.plan);
  }

  Totals run() && {
    must(run_in_parallel(static_cast<std::size_t>(threads_), threads_, [this](std::size_t) {
      try {
        work();
      } catch (...) {
        claim_the_rest();
        throw;
      }
    }));
    return std::move(totals_);
  }

 private:
  struct Claim {
    std::uint64_t first;
    std::uint64_t count;
  };

  struct Part {
    Totals totals;
    std::string csv;
  };

  void work() {
    constexpr double seconds_a_range = 0.04;
    for (std::uint64_t wanted = 1; !interrupted();) {
      const Claim range = claim(wanted);
      if (range.count == 0) return;
      const Stopwatch stopwatch;
      hand_in(range, play(range));
      wanted = stopwatch.seconds() < seconds_a_range ? 2 * range.count : (range.count + 1) / 2;
    }
  }

  // Ranges shrink toward the end, so that the threads finish together.
  Claim claim(std::uint64_t wanted) {
    const std::lock_guard lock(mutex_);
    const std::uint64_t left = workload_.games - claimed_;
    const std::uint64_t share = left / static_cast<std::uint64_t>(threads_) + 1;
    const Claim range{workload_.first + claimed_, std::min({wanted, share, left})};
    claimed_ += range.count;
    return range;
  }

  void claim_the_rest() {
    const std::lock_guard lock(mutex_);
    claimed_ = workload_.games;
  }

  // A range's lines of CSV wait for those of the ranges before it.
  void hand_in(Claim range, Part part) {
    const std::lock_guard lock(mutex_);
    totals_ += part.totals;
    progress_.add(range.count);
    if (!workload_.csv) return;
    unwritten_[range.first] = {range.count, std::move(part.csv)};
    while (const auto next = unwritten_.extract(workload_.first + written_)) {
      write_(next.mapped().second);
      written_ += next.mapped().first;
    }
  }

  Part play(Claim range) const {
    Part part;
    std::vector<Record> records;
    Watch watch{workload_.details};
    const std::span<PlayedGame> kept = workload_.kept;
    if (workload_.csv || heading_ || range.first - workload_.first < kept.size()) {
      watch.listener = [&](const PlayedGame& game) {
        if (workload_.csv) part.csv += workload_.csv->line_of(game);
        if (const std::uint64_t index = game.number - workload_.first; index < kept.size())
          (kept[static_cast<std::size_t>(index)] = game).actions = {};
        if (!heading_) return;
        Record& record = records.emplace_back(*heading_);
        for (const int action : game.actions) must(record.append(action));
      };
    }
    part.totals =
        must(simulate_and_watch(workload_.start, workload_.plan, range.first, range.count, watch));
    if (!records.empty()) save(range.first, records);
    return part;
  }

  // A sync is mostly a wait, so many at once take little longer than one.
  void save(std::uint64_t first, const std::vector<Record>& records) const {
    const int writers = std::clamp(32 / threads_, 1, to_int(records.size()));
    must(run_in_parallel(records.size(), writers, [&](std::size_t at) {
      if (!interrupted()) save_record(workload_.records, first + at, records[at]);
    }));
  }

  const Workload& workload_;
  int threads_;
  Progress& progress_;
  const Write& write_;
  std::optional<Record> heading_;  // if records are saved
  std::mutex mutex_;
  std::uint64_t claimed_ = 0;
  Totals totals_;
  std::uint64_t written_ = 0;                                                 // games
  std::map<std::uint64_t, std::pair<std::uint64_t, std::string>> unwritten_;  // by first game
};

}  // namespace

Totals play_games(const Workload& workload, int threads, Progress& progress, const Write& write) {
  if (!workload.records.empty()) make_folder(workload.records);
  Totals totals = ThreadedRun(workload, threads, progress, write).run();
  if (!workload.records.empty()) sync_folder(to_path(workload.records));
  return totals;
}

}  // namespace tablerules::tool
