// Primordial Soup (Ursuppe, 1997), by Doris Matthäus and Frank Nestel. The rules are in docs/games.
//
// Start reading at pending.hpp, for how decisions nest, and steps.hpp, for how a step is written.
// Then each phase has its own file, and so have moving and fighting.
#pragma once

#include "tablerules/core/game.hpp"
#include "tablerules/games/primordial_soup/bot/advice.hpp"
#include "tablerules/games/primordial_soup/faults.hpp"

namespace tablerules {

using PrimordialSoup = Game<primordial_soup::detail::Rules>;
static_assert(sizeof(PrimordialSoup::State) <= 272);

}  // namespace tablerules
