// The list of games. CMake writes the source files of each game, and that of the list.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "tablerules/runtime/detail/engine.hpp"

namespace tablerules::detail {

// An entry is never destroyed, so a game can be made while the process exits.
class CatalogEntry {
 public:
  constexpr explicit CatalogEntry(Title named) : title(named) {}

  Title heading() const { return title; }  // for modules, whose seam has only functions
  virtual std::vector<Option> defaults() const = 0;
  virtual Result<std::shared_ptr<const Engine>> create(
      const std::vector<Option>& options) const = 0;

  const Title title;

 protected:
  ~CatalogEntry() = default;
};

std::span<const CatalogEntry* const> built_in_games();

// For an outside game that is one of those.
const CatalogEntry* entry_of_module(const void* module);

// Those, and then the modules'.
std::span<const CatalogEntry* const> catalog();

}  // namespace tablerules::detail
