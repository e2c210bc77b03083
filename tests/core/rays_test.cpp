// Rays, in vectors and in their scalar twin, against a walk over the board square by square.
#include "tablerules/core/rays.hpp"

#include <gtest/gtest.h>

#include "tablerules/core/random.hpp"
#include "tablerules/core/set.hpp"

namespace tablerules {
namespace {

enum class Spot : std::uint8_t {};
using Spots = Set<Spot, std::uint64_t>;

struct Sample {
  Spots straight, diagonal, open, ends;
};

struct Findings {
  Spots stepped, slid, up, down, back;
  int count = 0;

  friend bool operator==(const Findings&, const Findings&) = default;
};

template <class Words>
Findings by_rays(const Sample& sample) {
  const Rays<Spots, Words> from(sample.straight, sample.diagonal);
  const auto slid = from.slide(sample.open);
  return {.stepped = from.step().squares(),
          .slid = (slid & sample.ends).squares(),
          .up = slid.upward().squares(),
          .down = slid.downward().squares(),
          .back = (from.upward().reversed().step() | sample.ends).squares(),
          .count = slid.size()};
}

Spots walk(Spots from, int right, int up, Spots open) {
  constexpr Range board{0, 7};
  Spots reached;
  for (const Spot start : from) {
    int x = to_int(start) % 8;
    int y = to_int(start) / 8;
    while (board.contains(x += right) && board.contains(y += up)) {
      reached.insert(static_cast<Spot>(x + 8 * y));
      if (!open.contains(static_cast<Spot>(x + 8 * y))) break;
    }
  }
  return reached;
}

Findings by_walking(const Sample& sample) {
  Findings found;
  found.back = sample.ends;
  for (int way = 0; way < 9; ++way) {
    const int right = way % 3 - 1;
    const int up = way / 3 - 1;
    if (right == 0 && up == 0) continue;
    const Spots from = right == 0 || up == 0 ? sample.straight : sample.diagonal;
    const Spots slid = walk(from, right, up, sample.open);
    found.stepped |= walk(from, right, up, {});
    found.slid |= slid & sample.ends;
    if (up > 0) found.up |= slid;
    if (up < 0) found.down |= slid;
    if (up < 0) found.back |= walk(from, right, up, {});
    found.count += slid.size();
  }
  return found;
}

TEST(Rays, GoWhereAWalkGoesOnEveryPath) {
  Rng rng(1);
  const auto one_in_two_to_the = [&](int power) {
    std::uint64_t bits = ~std::uint64_t{0};
    for (; power > 0; --power) bits &= rng.fork().save();
    return Spots::from_bits(bits);
  };
  for (int trial = 0; trial < 2000; ++trial) {
    const Sample sample{one_in_two_to_the(5), one_in_two_to_the(5),
                        Spots::of({0, 63}) - one_in_two_to_the(1 + trial % 5),
                        one_in_two_to_the(3)};
    const Findings expected = by_walking(sample);
    const auto in_vectors = [&] { return by_rays<detail::FourWords>(sample); };
    ASSERT_EQ(by_rays<detail::PlainWords>(sample), expected) << "scalar, trial " << trial;
    ASSERT_EQ(in_vectors(), expected) << "without AVX2, trial " << trial;
    ASSERT_EQ(accelerated(in_vectors), expected) << "accelerated, trial " << trial;
  }
}

TEST(Rays, AmongGivesABitForEachMember) {
  Rng rng(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Spots some = Spots::from_bits(rng.fork().save());
    const Spots all = trial == 0 ? Spots::of({0, 63}) : Spots::from_bits(rng.fork().save());
    std::uint64_t expected = 0;
    for (int place = 0; const Spot spot : all)
      expected |= std::uint64_t{some.contains(spot)} << place++;
    ASSERT_EQ(detail::plain_among(some.bits(), all.bits()), expected);
    ASSERT_EQ(among(some, all), expected);
  }
}

}  // namespace
}  // namespace tablerules
