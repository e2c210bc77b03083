// The one header for using Blob Ball. Its pictures need fmt.
#pragma once

#include "tablerules/games/blob_ball/game.hpp"
#include "tablerules/play.hpp"

#if __has_include(<fmt/format.h>)
#include "tablerules/games/blob_ball/picture.hpp"
#endif
