// A team of threads that shares out numbered tasks.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>

#include "base/mutex.hpp"
#include "tablerules/core/result.hpp"

namespace tablerules::detail {

std::optional<Error> check_threads(int threads);

class Workers {
 public:
  using Job = std::function<void(std::size_t task)>;

  // The caller is one of the `threads`. Where the system refuses more, it works with fewer;
  // and the lean build asks for none.
  explicit Workers(int threads);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  // Runs job(0) to job(tasks - 1) in any order, and rethrows the first exception, if any. From run
  // to run a thread starts on the same tasks, whose data is still in its cache, and then helps the
  // others with theirs. In a forked child, the first run starts threads of the child's own.
  void run(std::size_t tasks, const Job& job);

 private:
  class Team;

  void abandon_after_fork();

  int threads_;
  std::unique_ptr<Team> team_;
};

}  // namespace tablerules::detail
