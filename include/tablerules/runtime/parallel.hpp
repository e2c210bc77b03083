// Perft and simulation over threads. The number of threads never changes a result.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "tablerules/runtime/record.hpp"

namespace tablerules {

Result<std::uint64_t> perft(const AnyState& state, int depth, int threads = 1);

// Plays games `first` to `first + count - 1`. The plan has a bot for each seat, one for all of
// them, or none.
Result<Totals> simulate(const AnyState& start, const Plan& plan, std::uint64_t first,
                        std::uint64_t count, int threads = 1);

// The same games, several times more slowly, with the figures of Report::Details too.
Result<Totals> simulate_in_detail(const AnyState& start, const Plan& plan, std::uint64_t first,
                                  std::uint64_t count, int threads = 1);

// Game number `number` of that run, and its totals.
struct SimulatedGame {
  Record record;
  Totals totals;
};
Result<SimulatedGame> simulate_one(const AnyState& start, const Plan& plan, std::uint64_t number);

// Games on the caller's thread, with `own` giving the action of each seat whose bot is
// Bot::Kind::own.
Result<Totals> simulate(const AnyState& start, const Plan& plan, std::uint64_t first,
                        std::uint64_t count, const std::function<int(const AnyView&, Rng&)>& own);

// The totals of a finished game, as game number `number` of a run, whoever played it.
Result<Totals> totals_of(const Record& record, const Plan& plan, std::uint64_t number);

// For sending totals between machines.
std::string to_json(const Totals& totals);
Result<Totals> totals_from_json(std::string_view text);

}  // namespace tablerules
