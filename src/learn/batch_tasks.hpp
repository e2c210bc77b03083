// How a batch's work is cut up for its threads.
#pragma once

#include <algorithm>
#include <functional>

#include "base/workers.hpp"
#include "learn/arrays.hpp"
#include "tablerules/runtime/batch.hpp"
#include "tablerules/runtime/detail/stepper.hpp"

namespace tablerules {
namespace detail {

inline bool is_rising(std::span<const int> numbers) {
  return std::adjacent_find(numbers.begin(), numbers.end(), std::greater_equal()) == numbers.end();
}

inline const AnyRecall* recall_of(const std::vector<AnyRecall>& recalls, Player seat) {
  for (const AnyRecall& recall : recalls) {
    if (recall.viewer() == seat) return &recall;
  }
  return nullptr;
}

}  // namespace detail

struct Batch::SlotRange {
  static constexpr std::size_t most = 32;

  std::size_t first;
  std::size_t count;

  std::size_t end() const { return first + count; }

  // Their part of an array with a row for every slot.
  template <class T>
  std::span<T> of(std::span<T> array, int width = 1) const {
    return array.subspan(first * detail::as_size(width), count * detail::as_size(width));
  }
};

inline std::span<detail::Turn> Batch::turns_of(SlotRange range) {
  return range.of(std::span(turns_));
}

// Calls visit(SlotRange) until all the slots have been given, over the threads.
template <class Visit>
void Batch::share_out(std::size_t count, Visit visit) {
  // Several tasks a thread, so that one on a busy core, or in a long search, can be helped out.
  const std::size_t tasks = std::min(threads_ == 1 ? 1 : 16 * detail::as_size(threads_), count);
  const auto job = [&](std::size_t task) {
    const std::size_t end = count * (task + 1) / tasks;
    for (std::size_t first = count * task / tasks; first < end; first += SlotRange::most) {
      visit(SlotRange{first, std::min(end - first, SlotRange::most)});
    }
  };
  if (tasks == 1) return job(0);
  if (!workers_) workers_ = std::make_unique<detail::Workers>(threads_);
  workers_->run(tasks, std::cref(job));  // a std::function holds a reference without allocating
}

template <class Visit>
void Batch::share_out_each(std::size_t count, Visit visit) {
  share_out(count, [&](SlotRange some) {
    for (std::size_t at = some.first; at < some.end(); ++at) visit(at);
  });
}

}  // namespace tablerules
