#pragma once

#include <functional>

#include "tablerules/runtime/any_search.hpp"

namespace tablerules::detail {

// The plan with a bot for each seat, from one that has that many, one for all, or none.
Result<Plan> for_every_seat(Plan plan, const AnyGame& game);

using OwnBot = std::function<int(const AnyView&, Rng&)>;

// Such a plan, ready to play. Its networks stay what they are while it lives.
struct LineUp {
  static Result<LineUp> create(const Plan& plan, const AnyGame& game, const OwnBot* own = nullptr);

  // The action ids of one game. This is slower than the engine's own loop, but seats any bot.
  Result<std::vector<int>> play(AnyState state, std::uint64_t number) const;

  // As Engine::simulate, where no bot is the caller's own.
  Totals simulate(const AnyState& start, std::uint64_t first, std::uint64_t count,
                  std::vector<int>* log) const;

  Plan plan;
  HeldNetworks networks;
  const OwnBot* own;
};

// Whether every game of a range has a number.
std::optional<Error> check_numbers(std::uint64_t first, std::uint64_t count);

}  // namespace tablerules::detail
