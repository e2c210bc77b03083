// The one header for using Goofspiel. Its pictures need fmt.
#pragma once

#include "tablerules/games/goofspiel/game.hpp"
#include "tablerules/play.hpp"

#if __has_include(<fmt/format.h>)
#include "tablerules/games/goofspiel/picture.hpp"
#endif
