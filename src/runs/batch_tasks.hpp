// How a batch's work is cut up for its threads.
#pragma once

#include <algorithm>
#include <functional>

#include "runs/workers.hpp"
#include "tablerules/runtime/batch.hpp"

namespace tablerules {
namespace detail {

constexpr std::size_t as_size(int number) { return static_cast<std::size_t>(number); }

}  // namespace detail

// Calls visit(row, scratch) for every row, over the threads.
template <class Visit>
void Batch::share_out(std::size_t rows, Visit visit) {
  const std::size_t tasks = std::min(scratch_.size(), rows);
  const auto job = [&](std::size_t task) {
    const std::size_t end = rows * (task + 1) / tasks;
    for (std::size_t row = rows * task / tasks; row < end; ++row) {
      visit(row, std::span(scratch_[task]));
    }
  };
  if (tasks == 1) return job(0);
  workers_->run(tasks, std::cref(job));  // a std::function holds a reference without allocating
}

}  // namespace tablerules
