#pragma once

#include "tablerules/runtime/any_game.hpp"

namespace tablerules::detail {

// The plan with a bot for each seat, from one that has that many, one for all, or none.
Result<Plan> for_every_seat(Plan plan, const AnyGame& game);

}  // namespace tablerules::detail
