// A snapshot's "state" alone, for documents that name their game once and hold many states.
#pragma once

#include "formats/json_io.hpp"
#include "tablerules/runtime/any_state.hpp"

namespace tablerules::detail {

Json state_to_json(const AnyState& state);
Result<AnyState> state_from_json(const AnyGame& game, const Json& json);

}  // namespace tablerules::detail
