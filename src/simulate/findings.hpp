#pragma once

#include <vector>

#include "tablerules/runtime/report.hpp"

namespace tablerules::detail {

// What is wrong, going by the rest of the report and the totals that it is of.
std::vector<Report::Finding> findings_of(const Report& report, const Totals& totals);

}  // namespace tablerules::detail
