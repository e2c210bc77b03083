// Playing a run of games on several threads, in view of a progress bar.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "tablerules/runtime/any_state.hpp"
#include "tool/simulate/games_csv.hpp"
#include "tool/simulate/progress.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {

struct Workload {
  AnyState start;
  Plan plan;
  std::uint64_t first = 0;
  std::uint64_t games = 0;
  std::string records{};  // a folder for them, or empty
  bool details = false;
  std::optional<GamesCsv> csv{};
  std::span<PlayedGame> kept{};  // is filled with the first games, without their actions
};

// The lines of CSV go to `write` in the order of their games.
Totals play_games(const Workload& workload, int threads, Progress& progress, const Write& write);

}  // namespace tablerules::tool
