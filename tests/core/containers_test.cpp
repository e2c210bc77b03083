// Sets of any size, bags and piles, against the standard library's plain twins.
#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include <gmock/gmock.h>

#include "formats/cells_json.hpp"
#include "tablerules/core/bag.hpp"
#include "tablerules/core/pile.hpp"

namespace tablerules::containers {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

enum class Tile : std::uint8_t {};

template <class Values>
std::vector<int> listed(const Values& values) {
  std::vector<int> all;
  all.reserve(static_cast<std::size_t>(values.size()));
  for (const auto value : values) all.push_back(to_int(value));
  return all;
}

TEST(SetOf, TakesTheSmallestWordOrSeveral) {
  static_assert(std::is_same_v<SetOf<Tile, 9>, Set<Tile, std::uint16_t>>);
  static_assert(sizeof(SetOf<Tile, 64>) == 8 && sizeof(SetOf<Tile, 65>) == 16);
  using Tiles = SetOf<Tile, 81>;
  EXPECT_THAT(listed(Tiles{Tile{70}}), ElementsAre(70));
  EXPECT_THAT(listed(Tiles::of({62, 66}) - Tiles{Tile{64}}), ElementsAre(62, 63, 65, 66));
  EXPECT_THAT(listed(Tiles::of({0, 64}) & Tiles::of({63, 80})), ElementsAre(63, 64));
  EXPECT_TRUE((Tiles{Tile{1}} | Tiles{Tile{80}}).contains(Tiles{Tile{80}}));
  EXPECT_FALSE(Tiles{Tile{6}}.contains(Tile{70}));
}

TEST(SetOf, PastAWordItStillActsLikeAStandardSet) {
  Rng rng;
  SetOf<int, 200> set;
  std::set<int> twin;
  for (int step = 0; step < 600; ++step) {
    const int value = random_below(rng, 200);
    set.contains(value) ? set.erase(value) : set.insert(value);
    if (twin.erase(value) == 0) twin.insert(value);
    ASSERT_EQ(listed(set), listed(twin));
    ASSERT_EQ(set.size(), to_int(twin.size()));
    if (set.empty()) continue;
    const int n = random_below(rng, set.size());
    ASSERT_EQ(set.nth(n), *std::next(twin.begin(), n));
    ASSERT_EQ(set.highest(), *twin.rbegin());
  }
}

template <class Bag>
void expect_same(const Bag& bag, const std::multiset<int>& twin) {
  ASSERT_EQ(bag.size(), to_int(twin.size()));
  ASSERT_EQ(bag.empty(), twin.empty());
  ASSERT_EQ(listed(bag.distinct()), listed(std::set<int>(twin.begin(), twin.end())));
  int n = 0;
  for (const int value : twin) {
    ASSERT_EQ(bag.nth(n++), value);
    ASSERT_EQ(bag.count(value), to_int(twin.count(value)));
  }
}

// Shares out a random bag between two, which must add up to it.
template <class Bag>
void expect_like_a_multiset() {
  static_assert(std::has_unique_object_representations_v<Bag>);
  Rng rng;
  for (int trial = 0; trial < 20; ++trial) {
    std::array<Bag, 3> bags;
    std::array<std::multiset<int>, 3> twins;
    for (int value = 0; value <= Bag::storable.max; ++value) {
      const int most = Bag::most_copies(value);
      for (int left = trial == 0 ? most : random_below(rng, most + 1); left > 0; --left) {
        for (const auto at : {std::size_t{2}, static_cast<std::size_t>(random_below(rng, 2))}) {
          bags[at] += value;
          twins[at].insert(value);
        }
      }
    }
    const auto& [first, second, both] = bags;
    expect_same(first + second, twins[2]);
    expect_same(both - second, twins[0]);
    EXPECT_EQ(first.contains(both), second.empty());
    EXPECT_TRUE(both.contains(first));
    EXPECT_EQ(Bag(both, first.distinct()).distinct(), first.distinct());

    Bag rest = both;
    for (const int value : twins[0]) rest -= value;
    EXPECT_EQ(rest, second);
  }
}

TEST(BagOf, ActsLikeAMultisetAsTallyMarks) {
  expect_like_a_multiset<BagOf<int, 13, 2>>();
  expect_like_a_multiset<BagOf<int, 8, 8>>();
  expect_like_a_multiset<BagOf<int, 1, 64>>();
}

TEST(BagOf, ActsLikeAMultisetAsBinaryCounts) {
  expect_like_a_multiset<BagOf<int, 64, 7, 32>>();
  expect_like_a_multiset<BagOf<int, 40, 3, 8>>();
  expect_like_a_multiset<BagOf<int, 20, 20>>();
  expect_like_a_multiset<BagOf<int, 5, 16>>();
}

TEST(PileOf, KeepsItsOrderAndForgetsWhatItGivesUp) {
  PileOf<Tile, 4> pile{Tile{7}, Tile{3}, Tile{9}, Tile{3}};
  EXPECT_EQ(pile.take(0), Tile{7});
  EXPECT_THAT(listed(pile), ElementsAre(3, 9, 3));
  EXPECT_EQ(pile.pop(), Tile{3});
  EXPECT_EQ(pile.top(), Tile{9});
  EXPECT_FALSE(pile.contains(Tile{7}));
  EXPECT_EQ(pile, (PileOf<Tile, 4>{Tile{3}, Tile{9}}));
}

TEST(PileOf, ShufflesEvenly) {
  Rng rng;
  std::map<std::vector<int>, int> orders;
  for (int trial = 0; trial < 6000; ++trial) {
    PileOf<Tile, 4> pile{Tile{0}, Tile{1}, Tile{2}};
    pile.shuffle(rng);
    ++orders[listed(pile)];
  }
  EXPECT_EQ(orders.size(), 6U);
  for (const auto& [order, times] : orders) EXPECT_NEAR(times, 1000, 116);  // four deviations
}

struct Rules {
  struct {
    int players = 2;
  } options;
};
Range domain(const Rules& /*rules*/, Tile /*type*/) { return {1, 81}; }

struct Table {
  PileOf<Tile, 3> trick;
  SetOf<Tile, 82> gone;
};
void describe(const Rules& /*rules*/, Table& table, auto& field) {
  field("trick", table.trick);
  field("gone", table.gone);
}

TEST(PileOf, IsAListInSnapshotsAndACellForEachPlace) {
  using namespace detail;
  const Rules rules;
  const Shape shape = ShapeBuilder(rules).shape_of<Table>();
  const Table table{{Tile{70}, Tile{2}}, {Tile{81}}};
  std::vector<Cell> cells(3 + 81);
  ASSERT_EQ(shape.cells, to_int(cells.size()));
  CellWriter(rules, cells.data()).write(table);
  EXPECT_THAT(std::vector(cells.begin(), cells.begin() + 3), ElementsAre(70, 2, -1));

  const Json json = cells_to_json(shape, cells);
  EXPECT_EQ(dump(json), R"({"trick":[70,2],"gone":[81]})");
  Table loaded;
  CellReader(rules, cells_from_json(shape, json, "state")->data()).read(loaded);
  EXPECT_TRUE(loaded.trick == table.trick && loaded.gone == table.gone);
  EXPECT_EQ(dump(schema_of(shape.parts.front())),
            R"({"type":"array","items":{"type":"integer","minimum":1,"maximum":81},"maxItems":3})");

  const auto error = [&](const char* trick) {
    return cells_from_json(shape.parts.front(), Json::parse(trick), "trick").error().message;
  };
  EXPECT_THAT(error("[1, 2, 3, 4]"), HasSubstr("a list of 3 at most"));
  EXPECT_THAT(error("[null, 2]"), HasSubstr("trick[0] must be a whole number from 1 to 81"));
}

}  // namespace
}  // namespace tablerules::containers
