// What a search asks of the allocator.
#include <gtest/gtest.h>

#include "limits/fixture.hpp"
#include "limits/memory.hpp"
#include "support/c_api.hpp"

namespace tablerules::test {
namespace {

constexpr std::int64_t least = 256 << 10;

class SearchMemory : public testing::TestWithParam<std::string> {
 protected:
  auto search(const char* bot) const {
    const auto game = own(tbr_game_free, tbr_game_new, GetParam().c_str(), -1, "", 0);
    const auto start = own(tbr_state_free, tbr_state_new, game.get());
    const auto cursor = own(tbr_cursor_free, tbr_cursor_new, start.get());
    const auto rng = own(tbr_rng_free, tbr_rng_new, std::uint64_t{1});
    const tbr_state* state = tbr_cursor_peek(cursor.get());
    while (get<int>(tbr_state_to_move, state) == TBR_CHANCE ||
           get<int>(tbr_state_count, state, TBR_WHOEVER) < 3) {
      const int action = get<int>(tbr_state_random_action, state, TBR_WHOEVER, rng.get());
      tbr_cursor_advance(cursor.get(), TBR_WHOEVER, action, nullptr);
    }
    const auto view = own(tbr_view_free, tbr_view_new, state, get<int>(tbr_state_to_move, state));
    return own(tbr_search_free, tbr_search_new, view.get(), bot, -1, rng.get());
  }

  // Gives the first failure, if any.
  static tbr_status think(tbr_search* search, int slice) {
    tbr_status status = TBR_OK;
    for (int left = 1; left > 0 && status == TBR_OK;) {
      status = tbr_search_run(search, slice, &left, nullptr);
    }
    return status;
  }
};

TEST_P(SearchMemory, ADecisionInSlicesTakesAFewBlocks) {
  const auto thinking = search("hard");
  const Shortage shortage = Shortage::of_allocations(5, INT64_MAX);
  EXPECT_EQ(think(thinking.get(), 1), TBR_OK);
}

TEST_P(SearchMemory, KeepsToItsLimitHoweverItIsSliced) {
  const auto whole = search("mcts:6000");
  const auto sliced = search("mcts:6000");
  const auto unlimited = search("mcts:6000");
  for (const auto& [limited, slice] : {std::pair(whole.get(), 6000), std::pair(sliced.get(), 7)}) {
    ASSERT_EQ(tbr_search_limit_memory(limited, least, nullptr), TBR_OK);
    const Shortage shortage = Shortage::beyond(least * 2 / 3);  // the rest is for what it had
    EXPECT_EQ(think(limited, slice), TBR_OK);
  }
  EXPECT_EQ(get_text(tbr_search_stats, whole.get()), get_text(tbr_search_stats, sliced.get()));

  think(unlimited.get(), 6000);
  EXPECT_NE(get_text(tbr_search_stats, whole.get()), get_text(tbr_search_stats, unlimited.get()))
      << "the limit was never reached";
}

TEST_P(SearchMemory, ThinkingByTheClockGivesTheSameAnswer) {
  const auto counted = search("mcts:300");
  const auto timed = search("mcts:300");
  think(counted.get(), 300);
  EXPECT_EQ(get<int>(tbr_search_run_for, timed.get(), 0.0), 299);
  while (get<int>(tbr_search_run_for, timed.get(), 0.2) > 0) {
  }
  EXPECT_EQ(get_text(tbr_search_stats, timed.get()), get_text(tbr_search_stats, counted.get()));
}

TEST_P(SearchMemory, ABadLimitIsRefused) {
  const auto thinking = search("hard");
  EXPECT_EQ(tbr_search_limit_memory(thinking.get(), least - 1, nullptr), TBR_BAD_ARGUMENT);
  EXPECT_EQ(tbr_search_limit_memory(thinking.get(), (1 << 30) + 1, nullptr), TBR_OVER_LIMIT);
  get<int>(tbr_search_run, thinking.get(), 1);
  EXPECT_EQ(tbr_search_limit_memory(thinking.get(), least, nullptr), TBR_BAD_ARGUMENT);
}

INSTANTIATE_TEST_SUITE_P(Each, SearchMemory, testing::ValuesIn(game_names()));

}  // namespace
}  // namespace tablerules::test
