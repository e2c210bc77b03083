#pragma once

#include <algorithm>
#include <cstdint>

#include "tablerules/core/set.hpp"

namespace tablerules::primordial_soup::detail {

// The next fourteen spaces above a marker, which is as far as any climb can reach.
class WayUp {
 public:
  explicit WayUp(int from) : from_(from) {}

  // A space that is not among them counts as the fifteenth, which spares a branch.
  void block(int space) {
    free_.erase(to_int((std::min)(static_cast<unsigned>(space - from_ - 1), 14U)) + 1);
  }

  // Where a marker ends that counts so many free spaces.
  int after(int spaces) const { return from_ + free_.nth(spaces); }

 private:
  int from_;
  Set<int, std::uint16_t> free_ = Set<int, std::uint16_t>::of({0, 15});  // by distance
};

}  // namespace tablerules::primordial_soup::detail
