// Games that were built apart from the library, by CMake's tablerules_add_game. See
// docs/modules.md.
#pragma once

#include <string_view>
#include <vector>

#include "tablerules/core/result.hpp"
#include "tablerules/core/rules.hpp"

namespace tablerules {

// Runs the code in the file at `path`, which is UTF-8, and adds its games for the life of the
// process. Gives their titles, as it does again for a module that is loaded already.
Result<std::vector<Title>> load_module(std::string_view path);

// The same for a module that the program links: `module` is what its tbr_module_NAME() gives.
Result<std::vector<Title>> register_module(const void* module);

}  // namespace tablerules
