// A position as `replay --trace` writes it, and as `compare` asks it of another program.
#pragma once

#include "formats/json_io.hpp"
#include "tablerules/runtime/any_state.hpp"

namespace tablerules::tool {

detail::Json trace_of(const AnyState& state);

}  // namespace tablerules::tool
