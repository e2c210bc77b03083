#pragma once

#include "tablerules/runtime/any_state.hpp"
#include "tablerules/runtime/module.hpp"

extern "C" const void* tbr_module_tablerules_chess();

namespace tablerules::fuzz {

inline const AnyGame& chess() {
  static const AnyGame game =
      AnyGame::create(register_module(tbr_module_tablerules_chess())->front().name).value();
  return game;
}

}  // namespace tablerules::fuzz
