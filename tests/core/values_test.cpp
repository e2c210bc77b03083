// The small types that hide the bit tricks.
#include <gmock/gmock.h>

#include "tablerules/core/cells.hpp"
#include "tablerules/core/contest.hpp"
#include "tablerules/core/detail/speed.hpp"
#include "tablerules/core/result.hpp"

namespace tablerules {
namespace {

template <class Word>
void expect_set_matches_a_loop(Word bits) {
  const auto set = Set<int, Word>::from_bits(bits);
  std::vector<int> expected;
  for (int bit = 0; bit < std::numeric_limits<Word>::digits; ++bit) {
    if ((bits >> bit & 1) != 0) expected.push_back(bit);
  }
  ASSERT_EQ(set.size(), to_int(expected.size()));
  ASSERT_EQ(set.several(), expected.size() > 1);
  std::size_t n = 0;
  for (const int value : set) {
    ASSERT_EQ(value, expected[n]);
    ASSERT_EQ(set.nth(to_int(n++)), value);
  }
}

TEST(Set, CountsSelectsAndIteratesLikeALoop) {
  for (unsigned bits = 0; bits < 65536; ++bits) {
    expect_set_matches_a_loop(static_cast<std::uint16_t>(bits));
    if (bits < 256) expect_set_matches_a_loop(static_cast<std::uint8_t>(bits));
  }
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    const std::uint64_t word = detail::mix(0, seed);
    for (const std::uint64_t bits : {word, word & detail::mix(word), ~seed, seed << 53}) {
      expect_set_matches_a_loop(bits);
      expect_set_matches_a_loop(static_cast<std::uint32_t>(bits));
    }
  }
}

TEST(Set, ARangeMayFillTheWord) {
  using Bits = Set<int, std::uint64_t>;
  EXPECT_EQ(Bits::of({0, 63}).size(), 64);
  EXPECT_EQ(Bits::of({3, 5}), (Bits{3, 4, 5}));
  EXPECT_EQ((Bits::of({3, 5}) - Bits{5}).highest(), 4);
}

TEST(Cells, BitsAreWrittenOneToACellAndNoFurther) {
  for (int count = 0; count <= 64; ++count) {
    const std::uint64_t bits = detail::mix(0, static_cast<std::uint64_t>(count));
    std::vector<Cell> expected(72, -1);
    std::vector<Cell> cells = expected;
    for (std::size_t bit = 0; bit < static_cast<std::size_t>(count); ++bit) {
      expected[bit] = static_cast<Cell>(bits >> bit & 1);
    }
    ASSERT_EQ(detail::write_bits(bits, count, cells.data()), cells.data() + count);
    ASSERT_EQ(cells, expected);
  }
}

TEST(Lanes, NeighboursAreUntouched) {
  Lanes<Player, std::int8_t> scores;
  scores.add(Player{1}, -3);
  scores.set(Player{7}, 100);
  EXPECT_EQ(scores[Player{0}], 0);
  EXPECT_EQ(scores[Player{1}], -3);
  EXPECT_EQ(scores[Player{2}], 0);
  EXPECT_EQ(scores[Player{7}], 100);
}

TEST(Contest, FindsTheTwoHighestAndTies) {
  Contest contest;
  contest.enter(Player{0}, 5);
  contest.enter(Player{1}, 9);
  contest.enter(Player{2}, 7);
  EXPECT_EQ(contest.leader(), Player{1});
  EXPECT_EQ(contest.runner_up(), Player{2});
  EXPECT_FALSE(contest.tied());
  contest.enter(Player{3}, 9);
  EXPECT_TRUE(contest.tied());
}

TEST(Speed, TheBranchlessFormsAgreeWithThePlainOnes) {
  for (int a = -2; a <= 2; ++a) {
    for (int b = -2; b <= 2; ++b) {
      EXPECT_EQ(detail::both(a > 0, b > 0), a > 0 && b > 0);
      EXPECT_EQ(detail::either(a > 0, b > 0), a > 0 || b > 0);
      EXPECT_EQ(detail::in_order(a, b), std::minmax({a, b}));
    }
  }
}

TEST(Result, TheValueOfAFailureThrowsItsMessage) {
  const Result<int> failure = Error{Cause::bad_option, "no good"};
  EXPECT_THAT([&] { return failure.value(); },
              testing::ThrowsMessage<std::logic_error>(testing::StrEq("no good")));
}

}  // namespace
}  // namespace tablerules
