#include "tool/simulate/workload.hpp"

#include <algorithm>
#include <mutex>

#include <fmt/format.h>

#include "runs/workers.hpp"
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
  const auto number =
      detail::parse_number<std::uint64_t>(name.substr(digits, name.rfind('.') - digits));
  return number && *number - workload.first < workload.games &&
         name == record_name(workload, *number);
}

// A game takes from under a microsecond to minutes, so each thread sizes its own ranges by the
// clock. None waits for another until the last game.
class ThreadedRun {
 public:
  ThreadedRun(const Workload& workload, int threads, Progress& progress)
      : workload_(workload), threads_(threads), progress_(progress) {}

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

  void work() {
    constexpr double seconds_a_range = 0.04;
    for (std::uint64_t wanted = 1; !interrupted();) {
      const Claim range = claim(wanted);
      if (range.count == 0) return;
      const Stopwatch stopwatch;
      hand_in(workload_.records.empty() ? play(range) : play_and_save(range));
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

  void hand_in(const Totals& part) {
    const std::lock_guard lock(mutex_);
    totals_ += part;
    progress_.add(part.games);
  }

  Totals play(Claim range) const {
    return must(simulate(workload_.start, workload_.plan, range.first, range.count));
  }

  Totals play_and_save(Claim range) const {
    Totals part;
    for (std::uint64_t index = 0; index < range.count && !interrupted(); ++index) {
      const std::uint64_t number = range.first + index;
      const SimulatedGame game = must(simulate_one(workload_.start, workload_.plan, number));
      write_file(workload_.records + '/' + record_name(workload_, number),
                 must(game.record.text()));
      part += game.totals;
    }
    return part;
  }

  const Workload& workload_;
  int threads_;
  Progress& progress_;
  std::mutex mutex_;
  std::uint64_t claimed_ = 0;
  Totals totals_;
};

}  // namespace

void add_records(const Workload& workload, Outputs& outputs) {
  if (workload.records.empty()) return;
  outputs.add_folder("--records", workload.records, [&workload](const std::string& name) {
    return is_record_name(workload, name);
  });
}

Totals play_games(const Workload& workload, int threads, Progress& progress) {
  if (!workload.records.empty()) make_folder(workload.records);
  return ThreadedRun(workload, threads, progress).run();
}

}  // namespace tablerules::tool
