#pragma once

#include "tablerules/core/game.hpp"
#include "tablerules/games/goofspiel/bot/advice.hpp"
#include "tablerules/games/goofspiel/snapshot.hpp"
#include "tablerules/games/goofspiel/view.hpp"

namespace tablerules {

using Goofspiel = Game<goofspiel::detail::Rules>;

static_assert(sizeof(Goofspiel::State) <= 64);

}  // namespace tablerules
