// `--rows`: a line of CSV for each game.
#pragma once

#include <string>
#include <vector>

#include "simulate/replays.hpp"

namespace tablerules::tool {

// A sweep's keys come first. `seats` is the most that any run has.
std::string row_header(const std::vector<std::string>& swept_keys, int seats);

class RowWriter {
 public:
  RowWriter(const std::vector<std::string>& swept_values, int seats, Plan plan);

  std::string row(const detail::PlayedGame& game) const;

 private:
  std::string opening_;
  std::size_t seats_;
  Plan plan_;
};

}  // namespace tablerules::tool
