#pragma once

#include <cstddef>

namespace tablerules::fitting {

struct Recipe {
  double decisions = 0;  // to play, in millions
  float memory = 0.9F;   // the lambda of TD(lambda), for each decision
  float haste = 0;       // in self-play: how much of an advantage each decision forgoes
  float curiosity = 0;  // the weight of the policy's entropy at the end; at first it is thrice that
  float noise = 0.1F;   // of the inputs' first weights
  std::size_t policy_units = 32;
  std::size_t value_units = 32;
  std::size_t value_heads = 16;
};

}  // namespace tablerules::fitting
