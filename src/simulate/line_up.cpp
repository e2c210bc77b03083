#include "simulate/line_up.hpp"

#include <algorithm>
#include <limits>

#include "tablerules/play/detail/seating.hpp"

namespace tablerules::detail {

Result<Plan> for_every_seat(Plan plan, const AnyGame& game) {
  const auto players = static_cast<std::size_t>(game.players());
  if (plan.bots.size() <= 1)
    plan.bots.resize(players, plan.bots.empty() ? Bot{} : Bot(plan.bots[0]));
  if (plan.names.size() == 1) plan.names.resize(players, std::string(plan.names[0]));
  if (plan.bots.size() == players) return plan;
  return Error{Cause::bad_argument, "there are " + std::to_string(plan.bots.size()) + " bots for " +
                                        std::to_string(players) +
                                        " seats; name one for each seat, or one for all"};
}

Result<LineUp> LineUp::create(const Plan& plan, const AnyGame& game, const OwnBot* own) {
  const auto is_own = [](Bot bot) { return bot.kind == Bot::Kind::own; };
  if (own == nullptr && std::any_of(plan.bots.begin(), plan.bots.end(), is_own))
    return Error{Cause::bad_argument, "a seat is left to your own bot, but none is given"};
  Result<Plan> seated = for_every_seat(plan, game);
  if (!seated) return seated.error();
  Result<HeldNetworks> held = hold_networks(seated->bots, game);
  if (!held) return held.error();
  return LineUp{*std::move(seated), *std::move(held), own};
}

Result<std::vector<int>> LineUp::play(AnyState state, std::uint64_t number) const {
  const int players = state.game().players();
  Streams streams;
  streams.seed(plan.seed, number, players);
  std::vector<AnyRecall> recalls;
  if (state.game().engine().description().has_recall) {
    for (const Player seat : all_seats(players)) recalls.emplace_back(state.game(), seat);
  }
  const auto choose = [&](Player mover) -> std::optional<int> {
    Rng& rng = streams[mover];
    if (mover == Player::chance) return state.random_action(rng);
    const Bot bot = plan.bots[place_of(mover, players, number, plan.rotate)];
    if (bot.kind == Bot::Kind::own) return (*own)(state.view(mover), rng);
    return choose_action(state.view(mover), bot, rng,
                         recalls.empty() ? nullptr : &recalls[static_cast<std::size_t>(mover)]);
  };
  std::vector<int> actions;
  for (Player mover; (mover = state.to_move()) != Player::over;) {
    const int action = actions.emplace_back(choose(mover).value_or(-1));
    Result<AnyState> next = state.apply(action);
    if (!next) return next.error();
    for (AnyRecall& recall : recalls) recall.remember(*state.events(action, recall.viewer()));
    state = *std::move(next);
  }
  return actions;
}

Totals LineUp::simulate(const AnyState& start, std::uint64_t first, std::uint64_t count,
                        std::vector<int>* log) const {
  const Engine& engine = start.game().engine();
  if (networks.empty()) return engine.simulate(start.bytes(), plan, first, count, log);
  Totals totals = engine.simulate(start.bytes(), plan, first, 0, nullptr);
  for (std::uint64_t number = first; number - first < count; ++number) {
    const std::vector<int> actions = *play(start, number);
    totals += engine.tally(start.bytes(), plan, number, actions);
    if (log != nullptr) log->insert(log->end(), actions.begin(), actions.end());
  }
  return totals;
}

std::optional<Error> check_numbers(std::uint64_t first, std::uint64_t count) {
  if (count > 0 && count - 1 > std::numeric_limits<std::uint64_t>::max() - first) {
    return Error{Cause::over_limit, "the last game's number does not fit in 64 bits"};
  }
  return std::nullopt;
}

}  // namespace tablerules::detail
