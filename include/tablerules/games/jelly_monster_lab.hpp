// The one header for using The Jelly Monster Lab. Its pictures need fmt.
#pragma once

#include "tablerules/games/jelly_monster_lab/game.hpp"
#include "tablerules/play.hpp"

#if __has_include(<fmt/format.h>)
#include "tablerules/games/jelly_monster_lab/picture.hpp"
#endif
