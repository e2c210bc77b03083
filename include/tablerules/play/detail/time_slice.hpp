#pragma once

#include <algorithm>
#include <chrono>

namespace tablerules {

using Milliseconds = std::chrono::duration<double, std::milli>;

namespace detail {

// Calls `step` until it gives false, or until one more as long as the longest so far would overrun
// the budget. It always takes one, so that a search ends on any budget.
void repeat_within(Milliseconds budget, const auto& step) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point began = Clock::now();
  Clock::duration longest{};
  for (Clock::time_point last = began; step();) {
    const Clock::time_point now = Clock::now();
    longest = (std::max)(longest, now - last);
    if (!(now - began + longest < budget)) return;
    last = now;
  }
}

}  // namespace detail
}  // namespace tablerules
