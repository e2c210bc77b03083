#pragma once

#include <cstddef>
#include <cstdint>

#include "tool/system/stopwatch.hpp"

namespace tablerules::tool {

// A bar on standard error, if that is a terminal and the work turns out long. It leaves no trace.
class Progress {
 public:
  explicit Progress(double games) : total_(games) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void add(std::uint64_t games);

 private:
  double total_;
  double done_ = 0;
  Stopwatch stopwatch_;
  double next_drawing_ = 0.5;  // seconds
  std::size_t drawn_ = 0;      // columns
};

}  // namespace tablerules::tool
