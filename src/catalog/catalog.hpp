// The list of games. CMake writes one source file for each game, and one for the list.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "tablerules/runtime/engine.hpp"

namespace tablerules::detail {

struct CatalogEntry {
  Title title;
  std::vector<Option> (*defaults)();
  Result<std::shared_ptr<const Engine>> (*create)(const std::vector<Option>& options);
};

std::span<const CatalogEntry* const> catalog();

}  // namespace tablerules::detail
