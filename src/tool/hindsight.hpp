// `replay`'s review of a record, as far as one viewer may be shown it.
#pragma once

#include <string>

#include "tablerules/runtime/review.hpp"

namespace tablerules::tool {

// A seat's own moves are judged from what it knew, but the chances follow from every secret.
struct Hindsight {
  Hindsight(const Record& record, Player viewer);

  bool shows_chances;
  PlayerSet seats;  // whose moves are judged
  Review review;    // complete
};

std::string review_in_words(const Hindsight& hindsight);

}  // namespace tablerules::tool
