#include <array>

#include "support/match.hpp"
#include "tablerules/runtime/batch.hpp"

namespace tablerules::test {
namespace {

TEST(BatchRecalls, AreSavedAndASlotThatIsSetStartsWithNone) {
  const AnyState start = Match("jelly-monster-lab", "players=2").state();
  Batch batch = Batch::create(start, {.seats = *parse_seating("mcts:3,agent")}).value();
  const auto play_on = [](Batch& played) {
    for (int step = 0; step < 12; ++step)
      ASSERT_FALSE(played.step(std::array{played.state(0).legal_actions().back()}, {}));
  };
  play_on(batch);
  const std::string blank = R"("recalls":[""])";
  EXPECT_THAT(batch.save(), testing::AllOf(testing::HasSubstr("recalls"),
                                           testing::Not(testing::HasSubstr(blank))));

  Batch restored = Batch::restore(batch.save()).value();
  play_on(batch);
  play_on(restored);
  EXPECT_EQ(restored.save(), batch.save());

  ASSERT_FALSE(batch.set(std::array{0}, std::array{batch.state(0)}));
  EXPECT_THAT(batch.save(), testing::HasSubstr(blank));
}

}  // namespace
}  // namespace tablerules::test
