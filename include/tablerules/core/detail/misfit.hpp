// Why a sampler has nothing to draw. One that searches for a fit, and may stop short, also has
// `bool gave_up() const`.
#pragma once

#include <string>

#include "tablerules/core/rules.hpp"

namespace tablerules::detail {

inline constexpr Fault gave_up_fault = "the search for hidden cards that fit the view gave up";

bool gave_up(const auto& sampler) {
  if constexpr (requires { sampler.gave_up(); }) return sampler.gave_up();
  return false;
}

Error misfit(const auto& sampler) {
  if (gave_up(sampler)) return {Cause::over_limit, std::string(gave_up_fault), "gave-up"};
  return {Cause::bad_argument, "the events that are recalled do not lead to this view",
          "other-recall"};
}

}  // namespace tablerules::detail
