#pragma once

#include "tablerules/core/game.hpp"
#include "tablerules/games/turn_the_tide/bot/advice.hpp"
#include "tablerules/games/turn_the_tide/sampling/sampler.hpp"
#include "tablerules/games/turn_the_tide/snapshot.hpp"

namespace tablerules {

using TurnTheTide = Game<turn_the_tide::detail::Rules>;

static_assert(sizeof(TurnTheTide::State) <= 128);

}  // namespace tablerules
