// The library's messages, in the player's language.
#pragma once

#include "engine.hpp"

namespace tablerules::godot {

// docs/translating.md defines a message.
std::string translate(const Value& message);

}  // namespace tablerules::godot
