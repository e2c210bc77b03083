#include "runs/workers.hpp"

#include <string>
#include <utility>

#include "tablerules/runtime/limits.hpp"

namespace tablerules::detail {

std::optional<Error> check_threads(int threads) {
  if (threads >= 1 && threads <= limits::threads) return std::nullopt;
  return Error{threads < 1 ? Cause::bad_argument : Cause::over_limit,
               "threads must be from 1 to " + std::to_string(limits::threads) + ", not " +
                   std::to_string(threads)};
}

Workers::Workers(int threads) : shares_(static_cast<std::size_t>(threads)) {
  try {
    for (std::size_t member = 1; member < shares_.size(); ++member) {
      threads_.emplace_back([this, member] { serve(member); });
    }
  } catch (const std::exception&) {
    return;  // results do not depend on the number of threads
  }
}

Workers::~Workers() {
  job_ = nullptr;
  ++round_;
  wake();
  for (std::thread& thread : threads_) thread.join();
}

void Workers::run(std::size_t tasks, const Job& job) {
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

void Workers::serve(std::size_t member) {
  for (std::uint64_t round = 1;; ++round) {
    wait_until([&] { return round_ == round; });
    if (job_ == nullptr) return;
    work(member);
    if (--busy_ == 0) wake();
  }
}

void Workers::work(std::size_t member) {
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
void Workers::wait_until(const std::function<bool()>& ready) {
  for (int look = 0; look < 1000; ++look) {
    if (ready()) return;
    std::this_thread::yield();
  }
  std::unique_lock lock(mutex_);
  changed_.wait(lock, ready);
}

void Workers::wake() {
  const std::lock_guard lock(mutex_);
  changed_.notify_all();
}

}  // namespace tablerules::detail
