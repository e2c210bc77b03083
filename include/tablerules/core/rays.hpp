// The eight directions of an 8 by 8 board, all worked on at once.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "tablerules/core/detail/processor.hpp"

namespace tablerules {
namespace detail {

// The scalar twin of a vector of four words. A test compares the two.
struct PlainWords {
  std::array<std::uint64_t, 4> words;

  std::uint64_t operator[](std::size_t at) const { return words[at]; }
  PlainWords each(PlainWords b, auto op) const {
    return {op(words[0], b[0]), op(words[1], b[1]), op(words[2], b[2]), op(words[3], b[3])};
  }
  PlainWords operator&(PlainWords b) const { return each(b, std::bit_and()); }
  PlainWords operator|(PlainWords b) const { return each(b, std::bit_or()); }
  PlainWords operator&(std::uint64_t b) const { return *this & PlainWords{b, b, b, b}; }
  PlainWords operator<<(PlainWords b) const {
    return each(b, [](auto word, auto by) { return word << by; });
  }
  PlainWords operator>>(PlainWords b) const {
    return each(b, [](auto word, auto by) { return word >> by; });
  }
};

// One register of AVX2, or two of NEON.
#if defined(TABLERULES_MAY_HAVE_AVX2) || (defined(__GNUC__) && defined(__aarch64__))
using FourWords = std::uint64_t __attribute__((vector_size(32)));
#else
using FourWords = PlainWords;
#endif

}  // namespace detail

// A set of squares for each direction. `Squares` is a Set of 64 values, numbered row by row, and
// stands for the same set in every direction. Keep them inside `accelerated`.
template <class Squares, class Words = detail::FourWords>
class Rays {
 public:
  Rays() = default;
  Rays(Squares squares) : Rays(squares, squares) {}
  // By masks, since g++ would fill a list of the four words one at a time.
  Rays(Squares straight, Squares diagonal)
      : up_((Words{all, all, 0, 0} & straight.bits()) | (Words{0, 0, all, all} & diagonal.bits())),
        down_(up_) {}

  // Only in the three directions that lead to higher rows, or else to lower ones.
  Rays upward() const { return {up_ & Words{0, all, all, all}, Words{}}; }
  Rays downward() const { return {Words{}, down_ & Words{0, all, all, all}}; }
  // Each set goes to the opposite direction.
  Rays reversed() const { return {down_, up_}; }

  // One square on, unless that is off the board.
  Rays step() const { return shifted(1) & unwrapped(); }

  // Step after step over `open` squares, up to and including the first that is not.
  [[gnu::always_inline]] Rays slide(const Rays& over) const {
    Rays open = over & unwrapped();
    Rays reached = *this | (shifted(1) & open);
    open = open & open.shifted(1);  // by doubling, as Kogge and Stone's adder carries
    reached = reached | (reached.shifted(2) & open);
    open = open & open.shifted(2);
    return (reached | (reached.shifted(4) & open)).step();
  }

  // Those of any direction.
  Squares squares() const {
    const Words four = up_ | down_;
    const Words one =
        (four | Words{four[1], four[0], four[3], four[2]}) |
        (Words{four[2], four[3], four[0], four[1]} | Words{four[3], four[2], four[1], four[0]});
    return Squares::from_bits(one[0]);
  }

  // A square counts once for each of its directions.
  int size() const {
    int count = 0;
    for (std::size_t at = 0; at < 4; ++at)
      count += std::popcount(up_[at]) + std::popcount(down_[at]);
    return count;
  }

  friend Rays operator&(const Rays& a, const Rays& b) { return {a.up_ & b.up_, a.down_ & b.down_}; }
  friend Rays operator|(const Rays& a, const Rays& b) { return {a.up_ | b.up_, a.down_ | b.down_}; }

 private:
  static constexpr std::uint64_t all = ~std::uint64_t{0};

  Rays(const Words& up, const Words& down) : up_(up), down_(down) {}

  // From a side of the board, this may come back in at the other.
  Rays shifted(std::uint64_t steps) const {
    const Words by{steps, 8 * steps, 9 * steps, 7 * steps};
    return {up_ << by, down_ >> by};
  }
  // The squares that a step can reach without doing so.
  static Rays unwrapped() {
    constexpr std::uint64_t right = 0xfefefefefefefefe;
    constexpr std::uint64_t left = 0x7f7f7f7f7f7f7f7f;
    return {Words{right, all, right, left}, Words{left, all, left, right}};
  }

  Words up_{};    // by 1, 8, 9 and 7 in a square's number
  Words down_{};  // and back
};

namespace detail {

// The scalar twin of PEXT. A test compares the two.
constexpr std::uint64_t plain_among(std::uint64_t some, std::uint64_t all) {
  std::uint64_t bits = 0;
  for (some &= all; some != 0; some &= some - 1)
    bits |= std::uint64_t{1} << std::popcount(all & ~some & (some - 1));
  return bits;
}

}  // namespace detail

// A bit for each member of `all` in turn, from the lowest, which says whether `some` has it.
template <class Squares>
std::uint64_t among(Squares some, Squares all) {
#if defined(__BMI2__) && defined(__GNUC__) && defined(__x86_64__)
  return __builtin_ia32_pext_di(some.bits(), all.bits());
#elif defined(TABLERULES_MAY_HAVE_BMI2)
  if (std::uint64_t bits = some.bits(); detail::has_bmi2) [[likely]] {
    __asm__ volatile("pext %1, %0, %0" : "+r"(bits) : "r"(all.bits()));
    return bits;
  }
#endif
  return detail::plain_among(some.bits(), all.bits());
}

}  // namespace tablerules
