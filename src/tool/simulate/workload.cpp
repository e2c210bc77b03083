#include "tool/simulate/workload.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include <fmt/format.h>

#include "base/workers.hpp"
#include "tablerules/runtime/parallel.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"
#include "tool/system/interrupt.hpp"

namespace tablerules::tool {
namespace {

std::string record_name(const Workload& workload, std::uint64_t number) {
  return fmt::format("{}-{:06}.txt", workload.start.game().title().name, number);
}

bool is_record_name(const Workload& workload, const std::string& name) {
  const std::size_t digits = name.rfind('-') + 1;
  const auto number = parse_number<std::uint64_t>(name.substr(digits, name.rfind('.') - digits));
  return number && *number - workload.first < workload.games &&
         name == record_name(workload, *number);
}

// A game takes from under a microsecond to minutes, so each thread sizes its own ranges by the
// clock. None waits for another until the last game.
class ThreadedRun {
 public:
  ThreadedRun(const Workload& workload, int threads, Progress& progress, const Write& write_rows)
      : workload_(workload), threads_(threads), progress_(progress), write_rows_(write_rows) {}

  Totals run() && {
    detail::Workers(threads_).run(static_cast<std::size_t>(threads_), [this](std::size_t) {
      try {
        work();
      } catch (...) {
        claim_the_rest();
        throw;
      }
    });
    return std::move(totals_);
  }

 private:
  struct Claim {
    std::uint64_t first;
    std::uint64_t count;
  };

  struct Part {
    Totals totals;
    std::string rows;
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

  // A range's rows wait for those of the ranges before it.
  void hand_in(Claim range, Part part) {
    const std::lock_guard lock(mutex_);
    totals_ += part.totals;
    progress_.add(range.count);
    if (!workload_.rows) return;
    unwritten_[range.first] = {range.count, std::move(part.rows)};
    while (const auto next = unwritten_.extract(workload_.first + written_)) {
      write_rows_(next.mapped().second);
      written_ += next.mapped().first;
    }
  }

  Part play(Claim range) const {
    Part part;
    detail::Replaying replaying{workload_.details};
    if (workload_.rows || !workload_.records.empty()) {
      replaying.hear = [&](const detail::PlayedGame& game) {
        if (workload_.rows) part.rows += workload_.rows->row(game);
        if (!workload_.records.empty() && !interrupted()) save(game);
      };
    }
    part.totals = detail::simulate_and_replay(workload_.start, workload_.plan, range.first,
                                              range.count, replaying);
    return part;
  }

  void save(const detail::PlayedGame& game) const {
    Record record(workload_.start);
    for (const int action : game.actions) must(record.append(action));
    write_file(workload_.records + '/' + record_name(workload_, game.number), must(record.text()));
  }

  const Workload& workload_;
  int threads_;
  Progress& progress_;
  const Write& write_rows_;
  std::mutex mutex_;
  std::uint64_t claimed_ = 0;
  Totals totals_;
  std::uint64_t written_ = 0;                                                 // games
  std::map<std::uint64_t, std::pair<std::uint64_t, std::string>> unwritten_;  // by first game
};

}  // namespace

void add_records(const Workload& workload, Outputs& outputs) {
  if (workload.records.empty()) return;
  outputs.add_folder("--records", workload.records, [&workload](const std::string& name) {
    return is_record_name(workload, name);
  });
}

Totals play_games(const Workload& workload, int threads, Progress& progress,
                  const Write& write_rows) {
  if (!workload.records.empty()) make_folder(workload.records);
  return ThreadedRun(workload, threads, progress, write_rows).run();
}

}  // namespace tablerules::tool
