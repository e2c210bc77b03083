// A snapshot's parts, for other documents that name a game or hold states.
#pragma once

#include "formats/json_io.hpp"
#include "tablerules/runtime/any_state.hpp"

namespace tablerules::detail {

Json options_to_json(const AnyGame& game);
Result<AnyGame> game_from_json(const Json& name, const Json& options);

Json state_to_json(const AnyState& state);
Result<AnyState> state_from_json(const AnyGame& game, const Json& json);

}  // namespace tablerules::detail
