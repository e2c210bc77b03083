#pragma once

#include "tablerules/runtime/any_game.hpp"

namespace tablerules::detail {

// The plan with a bot for each seat, from one that has that many, one for all, or none.
Result<Plan> for_every_seat(Plan plan, const AnyGame& game);

// The same, for a run that the library plays alone.
Result<Plan> for_our_bots(const Plan& plan, const AnyGame& game);

// Whether every game of a range has a number.
std::optional<Error> check_numbers(std::uint64_t first, std::uint64_t count);

}  // namespace tablerules::detail
