// The one header for using Turn the Tide. Its pictures need fmt.
#pragma once

#include "tablerules/games/turn_the_tide/game.hpp"
#include "tablerules/play.hpp"

#if __has_include(<fmt/format.h>)
#include "tablerules/games/turn_the_tide/picture.hpp"
#endif
