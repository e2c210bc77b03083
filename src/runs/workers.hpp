// A team of threads that shares out numbered tasks.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "tablerules/core/result.hpp"

namespace tablerules::detail {

std::optional<Error> check_threads(int threads);

class Workers {
 public:
  using Job = std::function<void(std::size_t task)>;

  // The caller is one of the `threads`. Where the system refuses more, it works with fewer.
  explicit Workers(int threads);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  // Runs job(0) to job(tasks - 1) in any order, and rethrows the first exception, if any. From run
  // to run a thread starts on the same tasks, whose data is still in its cache, and then helps the
  // others with theirs.
  void run(std::size_t tasks, const Job& job);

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

  std::vector<Share> shares_;
  std::vector<std::thread> threads_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<std::uint64_t> round_ = 0;
  std::atomic<std::size_t> busy_ = 0;
  const Job* job_ = nullptr;  // null tells the threads to leave
  std::exception_ptr failure_;
};

}  // namespace tablerules::detail
