// Figures that need a whole game before they can be counted. They come from playing it over, so
// that a plain simulation pays nothing for them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "tablerules/runtime/any_state.hpp"

namespace tablerules::detail {

struct PlayedGame {
  std::uint64_t number = 0;
  std::span<const int> actions{};
  int decisions = 0;
  int lead_changes = 0;
  std::optional<Player> halfway_leader{};
  Scores scores{};
  PlayerSet winners{};
};

struct Replaying {
  bool details = false;                           // fills Totals::details
  std::function<void(const PlayedGame&)> hear{};  // of each game, in order
};

// Plays games `first` to `first + count - 1` on this thread. The plan has a bot for each seat.
Totals simulate_and_replay(const AnyState& start, const Plan& plan, std::uint64_t first,
                           std::uint64_t count, const Replaying& replaying);

}  // namespace tablerules::detail
