// Trained networks as bots. A network is the bytes of a safetensors file: see docs/networks.md.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tablerules/runtime/any_game.hpp"

namespace tablerules {

// From now on Bot::parse knows `name`, which plays by the network alone, and "name:N", which
// searches with it. A name that is added again means the new network. Any thread may call this.
std::optional<Error> add_bot(std::string_view name, std::string_view file);

// JSON: the file's "game", "options" and "hash", and the sizes of its "layers".
Result<std::string> describe_network(std::string_view file);

// JSON: the "__metadata__" that the file of a network for this game must have.
Result<std::string> network_metadata(const AnyGame& game);

}  // namespace tablerules
