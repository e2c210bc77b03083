#include "tablerules/games/blob_ball/character_moves.hpp"

#include <vector>

#include <gtest/gtest.h>

#include "tablerules/core/detail/listing.hpp"

namespace tablerules::blob_ball::detail {
namespace {

TEST(BlobBallCharacterMoves, ListsInBlocksWhatItListsOneByOne) {
  const Rules rules{};
  Rng rng;
  for (int trial = 0; trial < 50; ++trial) {
    Team team;
    for (const Character each : all_characters)
      team[each] = static_cast<Space>(random_below(rng, rules.field.size()));
    const Ready ready([&](Character each) {
      return random_below(rng, 4) == 0 ? 0 : destinations(rules, team, each).size();
    });
    const CharacterMoves menu{rules, team, ready};

    std::vector<Move> plain;
    menu.for_each([&](Move move, int /*weight*/) { plain.push_back(move); });
    std::vector<Move> blocks(Rules::max_moves);
    const Move* end =
        tablerules::detail::write_moves(menu, blocks.data(), [](Move move) { return move; });
    blocks.resize(static_cast<std::size_t>(end - blocks.data()));
    ASSERT_EQ(blocks, plain);
    ASSERT_EQ(menu.size(), to_int(plain.size()));
  }
}

}  // namespace
}  // namespace tablerules::blob_ball::detail
