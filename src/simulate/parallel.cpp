#include "tablerules/runtime/parallel.hpp"

#include <algorithm>
#include <limits>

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
  const Result<Plan> seated = detail::for_our_bots(plan, start.game());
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
    const Totals part = *simulate_and_watch(start, *seated, first + offset(task),
                                            offset(task + 1) - offset(task), watch);
    const std::lock_guard lock(mutex);
    totals += part;
  });
  return totals;
}

}  // namespace

Result<Plan> detail::for_every_seat(Plan plan, const AnyGame& game) {
  const auto players = static_cast<std::size_t>(game.players());
  if (plan.bots.size() <= 1)
    plan.bots.resize(players, plan.bots.empty() ? Bot{} : Bot(plan.bots[0]));
  if (plan.names.size() == 1) plan.names.resize(players, std::string(plan.names[0]));
  if (plan.bots.size() == players) return plan;
  return Error{Cause::bad_argument, "there are " + std::to_string(plan.bots.size()) + " bots for " +
                                        std::to_string(players) +
                                        " seats; name one for each seat, or one for all"};
}

Result<Plan> detail::for_our_bots(const Plan& plan, const AnyGame& game) {
  if (std::any_of(plan.bots.begin(), plan.bots.end(),
                  [](Bot bot) { return bot.kind == Bot::Kind::own; })) {
    return Error{Cause::bad_argument, "a seat is left to your own bot, but none is given"};
  }
  return for_every_seat(plan, game);
}

std::optional<Error> detail::check_numbers(std::uint64_t first, std::uint64_t count) {
  if (count > 0 && count - 1 > std::numeric_limits<std::uint64_t>::max() - first) {
    return Error{Cause::over_limit, "the last game's number does not fit in 64 bits"};
  }
  return std::nullopt;
}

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
