// The small types that work on several values at once, against plain loops.
#include <algorithm>

#include <gtest/gtest.h>

#include "tablerules/core/random.hpp"
#include "tablerules/games/primordial_soup/ladder.hpp"
#include "tablerules/games/primordial_soup/state.hpp"

namespace tablerules::primordial_soup {
namespace {

TEST(SoupPrimitives, AUnionTableGivesTheUnion) {
  Rng rng;
  for (int trial = 0; trial < 500; ++trial) {
    const SpaceSet spaces = SpaceSet::from_bits(rng() & rng() >> trial % 2) & all_spaces;
    SpaceSet nearby;
    for (const Space space : spaces) nearby |= detail::neighbours(space);
    ASSERT_EQ(detail::neighbours_of_any(spaces), nearby);
  }
  EXPECT_EQ(detail::upgraded_by({Gene::speed, Gene::armor}),
            (GeneSet{Gene::defense, Gene::escape}));
}

TEST(SoupPrimitives, TheWayUpJumpsOnlyTheMarkersAhead) {
  detail::WayUp way(20);
  for (const int space : {0, 19, 20, 21, 22, 30, 90}) way.block(space);
  EXPECT_EQ(way.after(0), 20);
  EXPECT_EQ(way.after(1), 23);
  EXPECT_EQ(way.after(10), 33);
}

TEST(SoupPrimitives, CubesCountAndCompareEachColour) {
  Rng rng;
  for (int trial = 0; trial < 500; ++trial) {
    Cubes heap;
    Cubes wanted;
    int size = 0;
    for (const Player colour : every_seat) {
      heap.set(colour, random_below(rng, trial % 2 == 0 ? 3 : cubes_per_colour + 1));
      wanted.set(colour, random_below(rng, 5));
      size += heap[colour];
    }
    ASSERT_EQ(heap.size(), size);
    for (const Player colour : every_seat) {
      ASSERT_EQ(heap.up_to(wanted)[colour], std::min(heap[colour], wanted[colour]));
      ASSERT_EQ(heap.colours().contains(colour), heap[colour] > 0);
    }
  }
}

TEST(SoupPrimitives, ATribeFindsItsAmoebasBySpaceAndByDamage) {
  Tribe tribe;
  tribe.spaces[Amoeba{1}] = tribe.spaces[Amoeba{7}] = Space::a1;
  tribe.spaces[Amoeba{4}] = Space::e4;
  tribe.damage[Amoeba{4}] = 3;
  tribe.damage[Amoeba{7}] = 1;
  EXPECT_EQ(tribe.at(Space::a1), (AmoebaSet{Amoeba{1}, Amoeba{7}}));
  EXPECT_EQ(tribe.territory(), (SpaceSet{Space::a1, Space::e4}));
  EXPECT_EQ(tribe.damaged(1), (AmoebaSet{Amoeba{4}, Amoeba{7}}));
  EXPECT_EQ(tribe.damaged(2), AmoebaSet{Amoeba{4}});
}

}  // namespace
}  // namespace tablerules::primordial_soup
