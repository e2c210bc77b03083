#pragma once

#include <cstddef>

namespace tablerules::fitting {

inline constexpr std::size_t policy_units = 16;

struct Recipe {
  double decisions = 0;  // to play, in millions
  float memory = 0.9F;   // the lambda of TD(lambda), for each decision
  float haste = 0;       // how much of an advantage each decision forgoes
  float curiosity = 0;  // the weight of the policy's entropy at the end; at first it is thrice that

  // Without secrets, the evaluation can judge where a move leads, which says far more than one
  // game's luck. This many moves of each decision are judged so, and the policy learns their order.
  std::size_t foresight = 0;

  int sparring = 0;    // in percent: the games in which a script takes one seat
  float noise = 0.1F;  // of the inputs' first weights
  std::size_t value_units = 24;
};

}  // namespace tablerules::fitting
