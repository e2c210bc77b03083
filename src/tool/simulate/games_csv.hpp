// `--rows`: a line of CSV for each game.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "tablerules/runtime/parallel.hpp"

namespace tablerules::tool {

// A sweep's keys come first. `seats` is the most that any run has.
std::string games_csv_header(const std::vector<std::string>& swept_keys, int seats);

class GamesCsv {
 public:
  GamesCsv(const std::vector<std::string>& swept_values, int seats);

  std::string line_of(const PlayedGame& game) const;

 private:
  std::string opening_;
  std::size_t seats_;
};

}  // namespace tablerules::tool
