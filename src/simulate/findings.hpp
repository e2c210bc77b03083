#pragma once

#include <vector>

#include "tablerules/runtime/report.hpp"

namespace tablerules::detail {

// What is wrong, going by the rest of the report.
std::vector<Report::Finding> findings_of(const Report& report);

}  // namespace tablerules::detail
