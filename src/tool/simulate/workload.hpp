// Playing a run of games on several threads, in view of a progress bar.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "tablerules/runtime/any_state.hpp"
#include "tool/simulate/progress.hpp"
#include "tool/simulate/rows.hpp"
#include "tool/system/files.hpp"
#include "tool/system/outputs.hpp"

namespace tablerules::tool {

struct Workload {
  AnyState start;
  Plan plan;
  std::uint64_t first = 0;
  std::uint64_t games = 0;
  std::string records{};  // a folder for them, or empty
  bool details = false;
  std::optional<RowWriter> rows{};
};

// Adds the records that the run would write, as far as they could be any other file.
void add_records(const Workload& workload, Outputs& outputs);

// The rows go to `write_rows` in the order of their games.
Totals play_games(const Workload& workload, int threads, Progress& progress,
                  const Write& write_rows);

}  // namespace tablerules::tool
