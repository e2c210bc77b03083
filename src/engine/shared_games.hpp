// One engine for each game and set of options. An engine's tables are hundreds of times the size
// of a state, and every snapshot that is loaded names its game afresh.
#pragma once

#include <memory>
#include <vector>

#include "engine/catalog.hpp"

namespace tablerules::detail {

// What game.create(options) gives, but built only if nobody has it yet.
Result<std::shared_ptr<const Engine>> shared_engine(const CatalogEntry& game,
                                                    const std::vector<Option>& options);

}  // namespace tablerules::detail
