// An include path of release 1.0.
#pragma once

#include "tablerules/games/turn_the_tide/deal_count.hpp"

namespace tablerules::detail {
using Wide = turn_the_tide::detail::DealCount;
}  // namespace tablerules::detail
