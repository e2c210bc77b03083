// Modules among a project's files.
#pragma once

#include <string>

namespace tablerules::godot {

void load_module(const std::string& path);

}  // namespace tablerules::godot
