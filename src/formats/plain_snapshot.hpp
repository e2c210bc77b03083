// Snapshots as the library writes them, read straight from their text with no tree in between.
#pragma once

#include <optional>
#include <string_view>

#include "tablerules/runtime/any_state.hpp"

namespace tablerules::detail {

// Takes only sound snapshots in ASCII, with their keys in order and their values spelt as they are
// written. Any other text gives nothing: the full reader then accepts it, or says what is wrong.
std::optional<AnyState> read_plain_snapshot(std::string_view whole);

}  // namespace tablerules::detail
