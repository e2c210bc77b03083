#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "tablerules/core/set.hpp"

namespace tablerules::primordial_soup::detail {

// The union of image(key) over any set of the keys below `Size`, looked up seven keys at a time.
template <class Key, std::size_t Size, class Image>
class UnionTable {
  using Keys = Set<Key, std::uint32_t>;

 public:
  constexpr explicit UnionTable(Image (*image)(Key)) {
    for (std::size_t part = 0; part < parts; ++part) {
      for (std::size_t subset = 0; subset < subsets; ++subset) {
        for (const Key key :
             Keys::from_bits(subset << width * part) & Keys::of({0, to_int(Size) - 1})) {
          unions_[part][subset] |= image(key);
        }
      }
    }
  }

  constexpr Image operator()(Keys keys) const {
    Image all;
    for (std::size_t part = 0; part < parts; ++part)
      all |= unions_[part][(keys.bits() >> width * part) % subsets];
    return all;
  }

 private:
  static constexpr std::size_t width = 7;
  static constexpr std::size_t subsets = std::size_t{1} << width;
  static constexpr std::size_t parts = (Size + width - 1) / width;

  std::array<std::array<Image, subsets>, parts> unions_{};
};

}  // namespace tablerules::primordial_soup::detail
