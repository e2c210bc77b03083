#pragma once

#include "tablerules/core/game.hpp"
#include "tablerules/games/jelly_monster_lab/bot/advice.hpp"
#include "tablerules/games/jelly_monster_lab/fault.hpp"
#include "tablerules/games/jelly_monster_lab/sampling/sampler.hpp"
#include "tablerules/games/jelly_monster_lab/snapshot.hpp"
#include "tablerules/games/jelly_monster_lab/steps.hpp"
#include "tablerules/games/jelly_monster_lab/view.hpp"

namespace tablerules {

using JellyMonsterLab = Game<jelly_monster_lab::detail::Rules>;

static_assert(sizeof(JellyMonsterLab::State) <= 384);

}  // namespace tablerules
