// An include path of release 1.0.
#pragma once

#include "tablerules/games/jelly_monster_lab/even_deal.hpp"
