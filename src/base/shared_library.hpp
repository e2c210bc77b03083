#pragma once

#include <string_view>

#include "tablerules/core/result.hpp"

namespace tablerules::detail {

// Loads the shared library at `path` for good, and calls its tbr_module. No folder is searched.
Result<const void*> open_module(std::string_view path);

}  // namespace tablerules::detail
