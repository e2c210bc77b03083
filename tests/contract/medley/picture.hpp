#pragma once

#include "game.hpp"

namespace tablerules::medley {

void describe_components(const Rules& /*rules*/, auto& table) {
  table("card", Tile{}, [](Tile tile, auto& row) {
    row("colour", colour_of(tile));
    row("value", 10 + to_int(tile));
  });
  table("place", Place{}, [](Place /*place*/, auto& /*row*/) {});
}

}  // namespace tablerules::medley
