#include "tablerules/runtime/parallel.hpp"

#include <algorithm>

#include "base/workers.hpp"
#include "simulate/line_up.hpp"

namespace tablerules {
namespace {

// Enough that the threads finish together, although tasks differ in length.
constexpr std::size_t tasks_a_thread = 64;

Result<Totals> share_out(const AnyState& start, const Plan& plan, std::uint64_t first,
                         std::uint64_t count, int threads, const Watch& watch) {
  if (auto error = detail::check_threads(threads)) return *error;
  if (auto error = detail::check_numbers(first, count)) return *error;
  const auto seated = detail::LineUp::create(plan, start.game());
  if (!seated) return seated.error();

  const std::uint64_t wanted =
      threads == 1 ? 1 : tasks_a_thread * static_cast<std::size_t>(threads);
  const std::uint64_t tasks = std::clamp<std::uint64_t>(count, 1, wanted);
  const auto offset = [&](std::uint64_t task) {
    return task * (count / tasks) + std::min(task, count % tasks);
  };
  Totals totals;
  detail::Mutex mutex;
  detail::Workers(threads).run(static_cast<std::size_t>(tasks), [&](std::size_t task) {
    const Totals part = *simulate_and_watch(start, seated->plan, first + offset(task),
                                            offset(task + 1) - offset(task), watch);
    const std::lock_guard lock(mutex);
    totals += part;
  });
  return totals;
}

}  // namespace

std::optional<Error> run_in_parallel(std::size_t tasks, int threads,
                                     const std::function<void(std::size_t)>& job) {
  if (auto error = detail::check_threads(threads)) return error;
  detail::Workers(threads).run(tasks, job);
  return std::nullopt;
}

Result<Totals> simulate(const AnyState& start, const Plan& plan, std::uint64_t first,
                        std::uint64_t count, int threads) {
  return share_out(start, plan, first, count, threads, {});
}

Result<Totals> simulate_in_detail(const AnyState& start, const Plan& plan, std::uint64_t first,
                                  std::uint64_t count, int threads) {
  return share_out(start, plan, first, count, threads, {.details = true});
}

Result<SimulatedGame> simulate_one(const AnyState& start, const Plan& plan, std::uint64_t number) {
  std::vector<int> actions;
  const auto keep = [&](const PlayedGame& played) {
    actions.assign(played.actions.begin(), played.actions.end());
  };
  Result<Totals> totals = simulate_and_watch(start, plan, number, 1, {.listener = keep});
  if (!totals) return totals.error();
  SimulatedGame game{Record(start), *std::move(totals)};
  for (const int action : actions) {
    if (auto error = game.record.append(action)) return *error;
  }
  return game;
}

}  // namespace tablerules
