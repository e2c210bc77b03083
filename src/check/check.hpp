// The shared suite: what every game promises, tested on games that it plays. `tablerules check` and
// the project's own tests both run it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "check/trial.hpp"

namespace tablerules::checks {

struct Promise {
  std::string_view name;
  std::string_view text;
  void (*test)(Trial& trial);  // throws a Breach
  bool basic = false;          // if it is broken, testing those after it is not safe
};

// In the order to test them. The first plays the trial's games.
std::span<const Promise> promises();

std::optional<Breach> find_breach(const Promise& promise, Trial& trial);

}  // namespace tablerules::checks
