// The two games of these tests. They are linked modules, so every call on them crosses that seam.
#pragma once

#include <string_view>

#include "tablerules/runtime/any_state.hpp"
#include "tablerules/runtime/module.hpp"

extern "C" const void* tbr_module_peek();
extern "C" const void* tbr_module_probe();

namespace tablerules::test {

inline Result<AnyGame> linked_game(std::string_view name, std::string_view options = {}) {
  register_module(tbr_module_peek()).value();
  register_module(tbr_module_probe()).value();
  return AnyGame::create(name, options);
}

}  // namespace tablerules::test
