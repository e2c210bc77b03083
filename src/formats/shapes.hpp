// A game's fields and figures as flat cells, for bindings that read them without parsing JSON.
#pragma once

#include <string>
#include <vector>

#include "tablerules/runtime/any_state.hpp"

namespace tablerules::detail {

// JSON: how the cells below are laid out. docs/c.md explains it.
std::string describe_shapes(const AnyGame& game);

std::vector<Cell> field_cells(const AnyView& view);
std::vector<Cell> derived_cells(const AnyView& view);
std::vector<Cell> component_cells(const AnyGame& game);

}  // namespace tablerules::detail
