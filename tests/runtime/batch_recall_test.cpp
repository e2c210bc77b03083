#include <array>

#include "support/match.hpp"
#include "tablerules/runtime/batch.hpp"
#include "tablerules/runtime/record.hpp"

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
  const std::string blank = R"("recalls":["",""])";
  EXPECT_THAT(batch.save(), testing::AllOf(testing::HasSubstr("recalls"),
                                           testing::Not(testing::HasSubstr(blank))));

  Batch restored = Batch::restore(batch.save()).value();
  play_on(batch);
  play_on(restored);
  EXPECT_EQ(restored.save(), batch.save());

  ASSERT_FALSE(batch.set(std::array{0}, std::array{batch.state(0)}));
  EXPECT_THAT(batch.save(), testing::HasSubstr(blank));
}

Batch after_random_steps(const AnyState& start, const char* seats, int steps) {
  Batch batch =
      Batch::create(start, {.games = 2, .seed = 3, .seats = *parse_seating(seats)}).value();
  Rng rng(1);
  while (steps-- > 0) {
    const std::array actions{*batch.state(0).random_action(rng),
                             *batch.state(1).random_action(rng)};
    EXPECT_FALSE(batch.step(actions, {}));
  }
  return batch;
}

TEST(BatchRecalls, AreThoseOfTheRecordHoweverLateTheyAreAskedFor) {
  const AnyState start = Match("jelly-monster-lab", "players=2").state();
  Batch often = Batch::create(start, {.seed = 3}).value();
  Batch once = often;
  Record record(start);
  Rng chance = Rng::stream(3, 0, Player::chance);
  Rng rng(1);
  for (int step = 0; step < 40; ++step) {
    while (record.end().to_move() == Player::chance)
      ASSERT_FALSE(record.append(*record.end().random_action(chance)));
    const AnyRecall told = record.recall(record.end().to_move());
    ASSERT_EQ(often.recall(0).value(), told);
    if (step % 13 == 0) {
      ASSERT_EQ(Batch::restore(often.save())->recall(0).value(), told);
      ASSERT_EQ(Batch::restore(once.save())->recall(0).value(), told);
    }
    const std::array action{*record.end().random_action(rng)};
    ASSERT_FALSE(record.append(action[0]) || often.step(action, {}) || once.step(action, {}));
  }
}

TEST(BatchRecalls, GoWithASlotThatIsCopied) {
  const AnyState start = Match("jelly-monster-lab", "players=3").state();
  for (const char* seats : {"agent,random,normal", "agent,random,mcts:2"}) {
    Batch batch = after_random_steps(start, seats, 12);
    const AnyRecall told = Batch(batch).recall(0).value();
    ASSERT_GT(told.events().size(), 40);
    ASSERT_FALSE(batch.copy_slots(std::array{0}, std::array{1}));
    EXPECT_EQ(batch.recall(1).value(), told);
  }
}

TEST(BatchRecalls, AreTheSameAfterManyCopiesHoweverLateTheyAreAskedFor) {
  const AnyState start = Match("jelly-monster-lab", "players=3").state();
  Batch often = after_random_steps(start, "agent,random,normal", 0);
  Batch once = often;
  Rng rng(1);
  for (int step = 0; step < 60; ++step) {
    for (int copies = random_below(rng, 3); copies > 0; --copies) {
      const std::array from{random_below(rng, 2), random_below(rng, 2)};
      const std::array to{0, 1};
      ASSERT_FALSE(often.copy_slots(from, to) || once.copy_slots(from, to));
    }
    for (const int slot : {0, 1}) {
      const AnyRecall told = often.recall(slot).value();
      ASSERT_FALSE(told.events().empty());
      ASSERT_EQ(Batch(once).recall(slot).value(), told);
      ASSERT_EQ(Batch::restore(once.save())->recall(slot).value(), told);
    }
    const std::array actions{*once.state(0).random_action(rng), *once.state(1).random_action(rng)};
    ASSERT_FALSE(often.step(actions, {}) || once.step(actions, {}));
  }
}

TEST(BatchRecalls, GuideResamplingAndOutlastIt) {
  const AnyState start = Match("jelly-monster-lab", "players=3").state();
  Batch batch = after_random_steps(start, "agent,random,random", 12);
  const AnyView view = batch.state(0).view(Player{0});
  const AnyRecall told = Batch(batch).recall(0).value();
  const AnySampler sampler = AnySampler::create(view, told).value();
  for (int round = 0; round < 3; ++round) {
    const std::string saved = batch.save();
    const std::size_t first = saved.find(R"("streams":[")") + 12;
    Rng chance = Rng::restore(std::stoull(saved.substr(first, 21)));
    ASSERT_FALSE(batch.resample(std::array{0}));
    EXPECT_EQ(batch.state(0), sampler.draw(chance));
    EXPECT_EQ(batch.recall(0).value(), told);
  }
}

TEST(BatchRecalls, APastThatLeadsElsewhereIsForgottenAndABadOneRefused) {
  const AnyState start = Match("jelly-monster-lab", "players=2").state();
  const std::string saved = after_random_steps(start, "", 5).save();
  const auto with_actions = [&](const char* actions) {
    const std::size_t first = saved.find(R"("actions":[)") + 11;
    return Batch::restore(
        std::string(saved).replace(first, saved.find(']', first) - first, actions));
  };
  EXPECT_THAT(with_actions("")->recall(0)->events(), testing::IsEmpty());
  EXPECT_THAT(with_actions("9999").error().message, testing::HasSubstr("action ids"));
}

}  // namespace
}  // namespace tablerules::test
