// The editor's help, from the tables that declare the classes.
#pragma once

#include "binding.hpp"

namespace tablerules::godot {

void install_help(std::span<const Class> classes);

}  // namespace tablerules::godot
