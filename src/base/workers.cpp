#include "base/workers.hpp"

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "base/forks.hpp"
#include "tablerules/runtime/limits.hpp"

namespace tablerules::detail {

std::optional<Error> check_threads(int threads) {
  if (threads >= 1 && threads <= limits::threads) return std::nullopt;
  return Error{threads < 1 ? Cause::bad_argument : Cause::over_limit,
               "threads must be from 1 to " + std::to_string(limits::threads) + ", not " +
                   std::to_string(threads)};
}

#ifdef TABLERULES_LEAN

class Workers::Team {};

Workers::Workers(int threads) : threads_(threads) { static_cast<void>(threads_); }
Workers::~Workers() = default;

void Workers::run(std::size_t tasks, const Job& job) {
  for (std::size_t task = 0; task < tasks; ++task) job(task);
}

#else

namespace {

// How many forks lie between the first process and this one.
std::atomic<unsigned> fork_depth = 0;
[[maybe_unused]] const bool forks_are_counted =
    (on_fork(nullptr, nullptr, [] { ++fork_depth; }), true);

}  // namespace

class Workers::Team {
 public:
  explicit Team(int threads);
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team();

  void run(std::size_t tasks, const Job& job);

  // Its threads stayed in a parent process, perhaps holding its lock. Joining them would never end,
  // nor would destroying what they wait on, so such a team can only be abandoned.
  bool left_behind() const { return !threads_.empty() && made_at_depth_ != fork_depth; }

 private:
  // One thread's tasks, on a cache line of their own.
  struct alignas(64) Share {
    std::atomic<std::size_t> next = 0;
    std::size_t end = 0;
  };

  void serve(std::size_t member);
  void work(std::size_t member);
  void wait_until(const std::function<bool()>& ready);
  void wake();

  unsigned made_at_depth_ = fork_depth;
  std::vector<Share> shares_;
  std::vector<std::thread> threads_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<std::uint64_t> round_ = 0;
  std::atomic<std::size_t> busy_ = 0;
  const Job* job_ = nullptr;  // null tells the threads to leave
  std::exception_ptr failure_;
};

Workers::Workers(int threads) : threads_(threads), team_(std::make_unique<Team>(threads)) {}

Workers::~Workers() { abandon_after_fork(); }

void Workers::run(std::size_t tasks, const Job& job) {
  abandon_after_fork();
  if (!team_) team_ = std::make_unique<Team>(threads_);
  team_->run(tasks, job);
}

void Workers::abandon_after_fork() {
  if (!team_ || !team_->left_behind()) return;
  [[maybe_unused]] const Team* const abandoned = team_.release();
}

Workers::Team::Team(int threads) : shares_(static_cast<std::size_t>(threads)) {
  try {
    for (std::size_t member = 1; member < shares_.size(); ++member) {
      threads_.emplace_back([this, member] { serve(member); });
    }
  } catch (const std::exception&) {
    return;  // results do not depend on the number of threads
  }
}

Workers::Team::~Team() {
  job_ = nullptr;
  ++round_;
  wake();
  for (std::thread& thread : threads_) thread.join();
}

void Workers::Team::run(std::size_t tasks, const Job& job) {
  job_ = &job;
  for (std::size_t member = 0; member < shares_.size(); ++member) {
    shares_[member].next = tasks * member / shares_.size();
    shares_[member].end = tasks * (member + 1) / shares_.size();
  }
  busy_ = threads_.size();
  ++round_;
  wake();
  work(0);
  wait_until([this] { return busy_ == 0; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Workers::Team::serve(std::size_t member) {
  for (std::uint64_t round = 1;; ++round) {
    wait_until([&] { return round_ == round; });
    if (job_ == nullptr) return;
    work(member);
    if (--busy_ == 0) wake();
  }
}

void Workers::Team::work(std::size_t member) {
  try {
    for (std::size_t turn = 0; turn < shares_.size(); ++turn) {
      Share& share = shares_[(member + turn) % shares_.size()];
      for (std::size_t task; share.next < share.end && (task = share.next++) < share.end;) {
        (*job_)(task);
      }
    }
  } catch (...) {
    for (Share& share : shares_) share.next = share.end;
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = std::current_exception();
  }
}

// A batch step takes less time than waking a thread does, so look for a while before sleeping.
void Workers::Team::wait_until(const std::function<bool()>& ready) {
  for (int look = 0; look < 1000; ++look) {
    if (ready()) return;
    std::this_thread::yield();
  }
  std::unique_lock lock(mutex_);
  changed_.wait(lock, ready);
}

void Workers::Team::wake() {
  const std::lock_guard lock(mutex_);
  changed_.notify_all();
}

#endif

}  // namespace tablerules::detail
