// A position as `replay --trace` writes it, and as `compare` asks it of another program.
#pragma once

#include "tablerules/runtime/any_state.hpp"
#include "tool/json.hpp"

namespace tablerules::tool {

Json trace_of(const AnyState& state);

}  // namespace tablerules::tool
