// The one header for using Primordial Soup. Its pictures need fmt.
#pragma once

#include "tablerules/games/primordial_soup/game.hpp"
#include "tablerules/play.hpp"

#if __has_include(<fmt/format.h>)
#include "tablerules/games/primordial_soup/picture.hpp"
#endif
