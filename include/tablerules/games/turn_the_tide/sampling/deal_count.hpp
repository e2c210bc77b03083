// A number of deals, in 128 bits. Not every compiler has such an integer built in.
#pragma once

#include <bit>
#include <cstdint>

#include "tablerules/core/random.hpp"

namespace tablerules::turn_the_tide::detail {

class DealCount {
 public:
  constexpr DealCount() = default;
  constexpr explicit DealCount(std::uint64_t low) : low_(low) {}
  constexpr DealCount(std::uint64_t high, std::uint64_t low) : high_(high), low_(low) {}

  constexpr DealCount& operator+=(DealCount other) {
    low_ += other.low_;
    high_ += other.high_ + (low_ < other.low_ ? 1 : 0);
    return *this;
  }

  friend constexpr DealCount operator*(DealCount a, std::uint64_t b) {
    constexpr std::uint64_t half = 0xffffffff;
    DealCount product(a.high_ * b + (a.low_ >> 32) * (b >> 32), (a.low_ & half) * (b & half));
    for (const std::uint64_t cross : {(a.low_ >> 32) * (b & half), (a.low_ & half) * (b >> 32)}) {
      product += DealCount(cross >> 32, cross << 32);
    }
    return product;
  }

  friend constexpr bool operator==(DealCount, DealCount) = default;
  friend constexpr bool operator<(DealCount a, DealCount b) {
    return a.high_ != b.high_ ? a.high_ < b.high_ : a.low_ < b.low_;
  }

  // Draws as many bits as `bound` has, so more than half of the tries succeed.
  static DealCount random_below(auto& engine, DealCount bound) {
    const auto bits_up_to = [&](std::uint64_t top) -> std::uint64_t {
      if (top == 0) return 0;
      const std::uint64_t upper = tablerules::detail::random_word(engine);
      return (upper << 32 | tablerules::detail::random_word(engine)) >> std::countl_zero(top);
    };
    for (;;) {
      const std::uint64_t high = bits_up_to(bound.high_);
      const DealCount drawn(high, bits_up_to(bound.high_ == 0 ? bound.low_ : ~std::uint64_t{0}));
      if (drawn < bound) return drawn;
    }
  }

 private:
  std::uint64_t high_ = 0;
  std::uint64_t low_ = 0;
};

}  // namespace tablerules::turn_the_tide::detail
