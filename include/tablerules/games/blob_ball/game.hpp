#pragma once

#include "tablerules/core/game.hpp"
#include "tablerules/games/blob_ball/bot/advice.hpp"
#include "tablerules/games/blob_ball/snapshot.hpp"

namespace tablerules {

using BlobBall = Game<blob_ball::detail::Rules>;

static_assert(sizeof(BlobBall::State) <= 64);

}  // namespace tablerules
