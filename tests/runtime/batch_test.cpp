#include "tablerules/runtime/batch.hpp"

#include <array>
#include <map>
#include <string>
#include <vector>

#include "suite/checks.hpp"
#include "support/match.hpp"
#include "tablerules.h"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/parallel.hpp"

namespace tablerules::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

template <class T>
std::vector<T> rows(const Batch& batch, int width = 1) {
  const int size = batch.plan().games * width;
  return std::vector<T>(static_cast<std::size_t>(size));
}

template <class T>
std::vector<T> row(const std::vector<T>& array, int slot, int width) {
  const auto first = array.begin() + std::ptrdiff_t{slot} * width;
  return {first, first + width};
}

struct Output {
  explicit Output(const Batch& batch)
      : observations(rows<Cell>(batch, batch.game().facts().observation_size)),
        masks(rows<std::uint8_t>(batch, batch.game().facts().player_ids)),
        to_move(rows<int>(batch)),
        rewards(rows<float>(batch, batch.game().players())),
        terminated(rows<std::uint8_t>(batch)),
        truncated(terminated),
        last(observations) {}

  BatchArrays arrays() {
    return {observations, masks, to_move, rewards, terminated, truncated, last};
  }
  friend bool operator==(const Output&, const Output&) = default;

  std::vector<Cell> observations;
  std::vector<std::uint8_t> masks;
  std::vector<int> to_move;
  std::vector<float> rewards;
  std::vector<std::uint8_t> terminated;
  std::vector<std::uint8_t> truncated;
  std::vector<Cell> last;
};

std::vector<Cell> observation(const AnyState& state, Player viewer, Frame frame) {
  std::vector<Cell> cells(static_cast<std::size_t>(state.game().facts().observation_size));
  state.view(viewer).observe(cells, frame);
  return cells;
}

std::vector<int> some_actions(const Batch& batch, Rng& rng) {
  std::vector<int> actions;
  actions.reserve(static_cast<std::size_t>(batch.plan().games));
  for (int slot = 0; slot < batch.plan().games; ++slot) {
    actions.push_back(batch.state(slot).random_action(rng).value_or(0));
  }
  return actions;
}

// What the last of `steps` steps wrote.
Output play(Batch& batch, int steps) {
  Output out(batch);
  Rng rng(1);
  while (steps-- > 0) EXPECT_FALSE(batch.step(some_actions(batch, rng), out.arrays()));
  return out;
}

std::string message(const Result<Batch>& batch) { return batch ? "" : batch.error().message; }

class EveryGame : public testing::TestWithParam<std::string> {
 protected:
  // The agent is first among random bots.
  BatchPlan plan(int games) const {
    BatchPlan made{.games = games,
                   .seed = 11,
                   .seats = Seating(static_cast<std::size_t>(start.game().players()), Bot{}),
                   .rotate = true,
                   .frame = Frame::relative};
    made.seats[0].reset();
    return made;
  }

  const AnyState start = Match(GetParam()).state();
  const Facts facts = start.game().facts();
};

// An agent that draws from its seat's own stream is the random bot, so `simulate` knows the game.
TEST_P(EveryGame, EpisodeKOfSlotJIsThatGameOfTheSeed) {
  constexpr int games = 3;
  Batch batch = *Batch::create(start, plan(games));
  Output out(batch);
  const auto agent = [&](std::uint64_t number) {
    return static_cast<Player>(number % static_cast<std::uint64_t>(facts.players));
  };
  std::vector<std::uint64_t> numbers{0, 1, 2};
  std::vector<Rng> streams;
  streams.reserve(numbers.size());
  for (const auto number : numbers) streams.push_back(Rng::stream(11, number, agent(number)));

  for (int ended = 0; ended < 2 * games;) {
    std::vector<int> actions;
    actions.reserve(streams.size());
    for (Rng& rng : streams) {
      actions.push_back(
          batch.state(static_cast<int>(actions.size())).random_action(rng).value_or(0));
    }
    ASSERT_FALSE(batch.step(actions, out.arrays()));
    for (int slot = 0; slot < games; ++slot) {
      const auto at = static_cast<std::size_t>(slot);
      const std::vector<float> rewards = row(out.rewards, slot, facts.players);
      if (out.terminated[at] == 0) {
        ASSERT_THAT(rewards, Each(0));
        continue;
      }
      const AnyState end = simulate_one(start, {.seed = 11}, numbers[at])->record.end();
      const Returns returns = end.returns();
      EXPECT_THAT(rewards, testing::Pointwise(testing::FloatEq(), returns));
      EXPECT_EQ(row(out.last, slot, facts.observation_size),
                observation(end, agent(numbers[at]), Frame::relative));
      ASSERT_EQ(batch.game_number(slot), numbers[at] += games);
      streams[at] = Rng::stream(11, numbers[at], agent(numbers[at]));
      ++ended;
    }
  }
}

// More games than are written at once.
void expect_rows_show_their_states(const AnyState& start, Frame frame) {
  const Facts& facts = start.game().facts();
  Batch batch = *Batch::create(start, {.games = 35, .frame = frame});
  const Encoding encoding = *Encoding::create(start.game());
  for (int round = 0; round < 12; ++round) {
    const Output out = play(batch, 1 + 4 * round);
    for (int slot = 0; slot < 35; ++slot) {
      const AnyState& state = batch.state(slot);
      const AnyView view = state.view(state.to_move());
      std::vector<std::uint8_t> mask(static_cast<std::size_t>(facts.player_ids));
      std::vector<std::uint8_t> compact(static_cast<std::size_t>(encoding.action_count()));
      for (const int action : state.legal_actions()) {
        mask.at(static_cast<std::size_t>(action)) = 1;
        compact.at(static_cast<std::size_t>(encoding.compact(view, action).value())) = 1;
      }
      ASSERT_EQ(row(out.masks, slot, facts.player_ids), mask);
      ASSERT_THAT(row(out.to_move, slot, 1), ElementsAre(to_int(state.to_move())));
      ASSERT_EQ(row(out.observations, slot, facts.observation_size),
                observation(state, state.to_move(), frame));
      mask.assign(compact.size(), 7);
      ASSERT_FALSE(encoding.mask(view, mask));
      ASSERT_EQ(mask, compact);
    }
  }
}

TEST_P(EveryGame, RowsShowTheDecisionThatWaits) {
  expect_rows_show_their_states(start, Frame::by_seat);
  expect_rows_show_their_states(start, Frame::relative);
}

TEST(Batch, RowsShowTheDecisionOnAnyFieldAndAtAnyTable) {
  for (const char* field : {"width=5, length=5", "width=7, length=15", "width=15, length=15"})
    expect_rows_show_their_states(Match("blob-ball", field).state(), Frame::relative);
  for (const char* game : {"goofspiel", "turn-the-tide", "jelly-monster-lab"})
    expect_rows_show_their_states(Match(game, "players=5").state(), Frame::relative);
  expect_rows_show_their_states(Match("primordial-soup", "players=3").state(), Frame::relative);
}

// A batch takes a short cut from its states, and a view goes by its cells.
void expect_features_of_the_views(const AnyState& start, int games) {
  Batch batch = *Batch::create(start, {.games = games, .features = true}, 2);
  const Encoding& encoding = *batch.encoding();
  std::vector<float> features = rows<float>(batch, encoding.feature_size());
  std::vector<std::uint8_t> masks = rows<std::uint8_t>(batch, encoding.action_count());
  std::vector<float> own(static_cast<std::size_t>(encoding.feature_size()));
  std::vector<std::uint8_t> mask(static_cast<std::size_t>(encoding.action_count()));
  features.push_back(-7);
  Rng rng(1);
  for (int step = 0; step < 2000 / games; ++step) {
    std::fill(features.begin(), features.end(), -7.0F);
    std::fill(masks.begin(), masks.end(), std::uint8_t{7});
    ASSERT_FALSE(batch.observe({.masks = masks, .features = features}));
    ASSERT_EQ(features.back(), -7);
    std::vector<int> actions = some_actions(batch, rng);
    for (int slot = 0; int& action : actions) {
      const AnyView view = batch.state(slot).view(batch.state(slot).to_move());
      ASSERT_FALSE(encoding.features(view, own) || encoding.mask(view, mask));
      ASSERT_EQ(row(features, slot, encoding.feature_size()), own);
      ASSERT_EQ(row(masks, slot++, encoding.action_count()), mask);
      action = encoding.compact(view, action).value();
    }
    ASSERT_FALSE(batch.step(actions, {}));
  }
}

TEST_P(EveryGame, FeaturesAreThoseOfTheView) {
  expect_features_of_the_views(start, 5);
  expect_features_of_the_views(start, 100);
}

TEST(Batch, FeaturesFollowTheOptions) {
  for (const auto& [game, options] : {std::pair{"goofspiel", "cards=2"},
                                      {"goofspiel", "players=5"},
                                      {"turn-the-tide", "players=3, rounds=1"},
                                      {"jelly-monster-lab", "players=2, max-turns=9"},
                                      {"blob-ball", "width=5, length=7, first-actions=1"},
                                      {"primordial-soup", "players=3, start-bp=20, income=20"}})
    expect_features_of_the_views(Match(game, options).state(), 70);
}

TEST_P(EveryGame, NormalPlaysAsItDoesInASimulation) {
  BatchPlan against = plan(1);
  std::fill(against.seats.begin() + 1, against.seats.end(), Bot{Bot::Kind::normal});
  Plan simulated{.seed = against.seed};
  for (const auto& bot : against.seats) simulated.bots.push_back(bot.value_or(Bot{}));
  Batch batch = *Batch::create(start, against);
  AnyState state = start;
  const Record game = simulate_one(start, simulated, 0)->record;
  for (const int action : game.actions()) {
    if (state.to_move() == Player{0}) {
      ASSERT_EQ(batch.state(0), state);
      ASSERT_FALSE(batch.step(std::vector{action}, {}));
    }
    state = *state.apply(action);
  }
  EXPECT_EQ(batch.game_number(0), 1);
}

// Own bots that draw as the random bot does leave the same arrays as it would.
TEST_P(EveryGame, OwnBotsAreAnsweredAsIfTheLibraryHadPlayedThem) {
  BatchPlan ours = plan(1);
  ours.turn_limit = 17;
  BatchPlan own = ours;
  std::fill(own.seats.begin() + 1, own.seats.end(), Bot{Bot::Kind::own, 1});
  Batch expected = *Batch::create(start, ours);
  Batch batch = *Batch::create(start, own);
  Output wanted(expected);
  Output out(batch);
  ASSERT_FALSE(expected.observe(wanted.arrays()) || batch.observe(out.arrays()));
  std::map<std::pair<std::uint64_t, int>, Rng> streams;
  Rng rng(1);
  for (int step = 0; step < 60; ++step) {
    while (std::cmp_not_equal(out.to_move[0], batch.game_number(0) % ours.seats.size())) {
      const auto [number, seat] = std::pair(batch.game_number(0), out.to_move[0]);
      const Rng fresh = Rng::stream(ours.seed, number, static_cast<Player>(seat));
      Rng& stream = streams.try_emplace({number, seat}, fresh).first->second;
      const std::vector action{batch.state(0).random_action(stream).value()};
      if (step % 17 == 0) batch = *Batch::restore(batch.save());
      ASSERT_FALSE(batch.answer(std::vector{0}, action, out.arrays()));
    }
    ASSERT_EQ(out, wanted) << step;
    ASSERT_THAT(batch.answer(std::vector{0}, std::vector{0}, {}).value_or(Error{}).message,
                HasSubstr("does not wait for an own bot"));
    const std::vector<int> actions = some_actions(batch, rng);
    ASSERT_FALSE(expected.step(actions, wanted.arrays()) || batch.step(actions, out.arrays()));
  }
}

TEST_P(EveryGame, ThreadsChangeNothing) {
  Batch one = *Batch::create(start, plan(10), 1);
  Batch three = *Batch::create(start, plan(10), 3);
  EXPECT_EQ(play(one, 40), play(three, 40));
  EXPECT_EQ(one.save(), three.save());
}

TEST_P(EveryGame, ACopyAndARestoredBatchGoOnAlike) {
  BatchPlan limited = plan(4);
  limited.turn_limit = 9;
  Batch batch = *Batch::create(start, limited);
  play(batch, 13);
  Batch copy = batch;
  Batch restored = *Batch::restore(batch.save(), 2);
  const Output expected = play(batch, 20);
  EXPECT_EQ(play(copy, 20), expected);
  EXPECT_EQ(play(restored, 20), expected);
  EXPECT_EQ(restored.save(), batch.save());
}

TEST_P(EveryGame, AStepWithRandomBotsAllocatesNothing) {
  BatchPlan limited = plan(4);
  limited.turn_limit = 20;
  Batch batch = *Batch::create(start, limited, 2);
  Output out(batch);
  Rng rng(2);
  for (int step = 0; step < 50; ++step) {
    const std::vector<int> actions = some_actions(batch, rng);
    const std::size_t before = allocations();
    const bool failed = batch.step(actions, out.arrays()).has_value();
    ASSERT_EQ(allocations(), before);
    ASSERT_FALSE(failed);
  }
}

std::vector<std::string> game_names() {
  std::vector<std::string> names;
  for (const Title& title : game_titles()) names.emplace_back(title.name);
  return names;
}

INSTANTIATE_TEST_SUITE_P(Batch, EveryGame, testing::ValuesIn(game_names()));

const AnyState& goofspiel() {
  static const AnyState start = Match("goofspiel", "cards=4").state();
  return start;
}

TEST(Batch, AnIllegalActionNamesTheFirstSuchGameAndChangesNothing) {
  Batch batch =
      *Batch::create(goofspiel(), {.games = 4, .seats = *parse_seating("agent,random")}, 2);
  Output out(batch);
  ASSERT_FALSE(batch.step(std::vector{0, 0, 0, 0}, out.arrays()));
  const Output written = out;
  const std::string saved = batch.save();

  const Error error = batch.step(std::vector{1, 0, 1, 99}, out.arrays()).value_or(Error{});
  EXPECT_EQ(error.message, "game 1 of the batch: you bid your 1 in an earlier round");
  EXPECT_EQ(error.code, "already-bid");
  EXPECT_EQ(batch.save(), saved);
  EXPECT_EQ(out, written);
}

TEST(Batch, TheTurnLimitTruncatesUnlessTheGameEnds) {
  Batch cut = *Batch::create(goofspiel(), {.turn_limit = 3});
  Batch whole = *Batch::create(goofspiel(), {});
  const Output out = play(cut, 3);
  EXPECT_THAT(out.truncated, ElementsAre(1));
  EXPECT_THAT(out.terminated, ElementsAre(0));
  EXPECT_THAT(out.rewards, Each(0));
  EXPECT_EQ(out.last, play(whole, 3).observations);
  EXPECT_EQ(cut.game_number(0), 1);

  Batch just_fits = *Batch::create(goofspiel(), {.turn_limit = 6});
  const Output end = play(just_fits, 6);
  EXPECT_THAT(end.truncated, ElementsAre(0));
  EXPECT_THAT(end.terminated, ElementsAre(1));
}

TEST(Batch, ASearchBotPlaysAsItDoesInASimulation) {
  Batch batch = *Batch::create(goofspiel(), {.seed = 5, .seats = *parse_seating("mcts:20,agent")});
  const Record game =
      simulate_one(goofspiel(), {.seed = 5, .bots = *Bot::parse_list("mcts:20,random")}, 0)->record;
  AnyState state = goofspiel();
  for (const int action : game.actions()) {
    if (state.to_move() == Player{1}) {
      ASSERT_EQ(batch.state(0), state);
      ASSERT_FALSE(batch.step(std::vector{action}, {}));
    }
    state = *state.apply(action);
  }
  EXPECT_EQ(batch.game_number(0), 1);
}

TEST(Batch, AGameThatEndsBeforeTheAgentsTurnIsStillReported) {
  const AnyState start = Match("goofspiel", "cards=2").play("prize 2, bid 2").state();
  Batch batch = *Batch::create(start, {.seats = *parse_seating("agent,random")});
  Output out(batch);
  ASSERT_FALSE(batch.observe(out.arrays()));
  EXPECT_THAT(out.to_move, ElementsAre(to_int(Player::over)));
  EXPECT_THAT(out.masks, Each(0));
  ASSERT_FALSE(batch.step(std::vector{-1}, out.arrays()));
  EXPECT_THAT(out.terminated, ElementsAre(1));
  EXPECT_EQ(batch.game_number(0), 1);
}

TEST(Batch, OneThatIsMadeStoppedIsSavedSoAndBeginsWhenItIsReset) {
  const BatchPlan plan{.games = 2, .seed = 5, .seats = *parse_seating("mcts:20,agent")};
  Batch batch = *Batch::restore(Batch::create_stopped(goofspiel(), plan)->save());
  EXPECT_THAT(play(batch, 1).to_move, Each(to_int(Player::over)));
  ASSERT_FALSE(batch.reset(std::vector{0, 1}));
  EXPECT_EQ(batch.save(), Batch::create(goofspiel(), plan)->save());
}

TEST_P(EveryGame, ASlotIsResetToAnyGameOfAnySeed) {
  BatchPlan other = plan(1);
  other.seed = 0;
  Batch batch = *Batch::create(start, other);
  using Numbers = std::vector<std::uint64_t>;
  ASSERT_FALSE(batch.reset_to(std::vector{0}, Numbers{11}, Numbers{5}));
  EXPECT_EQ(batch.state(0), Batch::create(start, plan(6))->state(5));
}

TEST(Batch, OnceCancelledItPlaysNoSearchBotButItsCopyDoes) {
  Batch batch = *Batch::create(goofspiel(), {.seats = *parse_seating("agent,mcts:20")});
  const std::string saved = batch.save();
  batch.cancel();
  EXPECT_EQ(batch.step(std::vector{0}, {}).value_or(Error{}).code, "cancelled");
  EXPECT_EQ(batch.reset(std::vector{0}).value_or(Error{}).code, "cancelled");
  EXPECT_EQ(batch.save(), saved);
  EXPECT_FALSE(Batch(batch).step(std::vector{0}, {}));
}

TEST(Batch, BadPlansAndArraysAreNamed) {
  const auto error = [](const BatchPlan& plan) {
    return message(Batch::create(goofspiel(), plan));
  };
  EXPECT_THAT(error({.games = 0}), HasSubstr("from 1 to 65536 games, not 0"));
  EXPECT_THAT(error({.games = 65537}), HasSubstr("not 65537"));
  EXPECT_THAT(error({.turn_limit = -1}), HasSubstr("turn limit"));
  EXPECT_THAT(error({.seats = *parse_seating("random,mcts")}), HasSubstr("every seat"));
  EXPECT_THAT(error({.seats = *parse_seating("agent")}), HasSubstr("2 seats, not 1"));
  EXPECT_THAT(message(Batch::create(goofspiel(), {}, 0)), HasSubstr("threads"));
  EXPECT_FALSE(parse_seating("agent,me"));

  Batch batch = *Batch::create(goofspiel(), {.games = 2});
  std::vector<std::uint8_t> masks(7);
  EXPECT_EQ(batch.observe({.masks = masks}).value_or(Error{}).message,
            "masks holds 7, and 8 are needed");
  EXPECT_EQ(batch.step(std::vector{0}, {}).value_or(Error{}).message,
            "there are 1 actions for 2 games");
}

TEST(Batch, TheCAbiWritesOnlyTheArraysGivenAndRefusesShortOnes) {
  tbr_state* start = nullptr;
  ASSERT_EQ(tbr_state_from_json(to_json(goofspiel()).c_str(), TBR_NUL_TERMINATED, &start, nullptr),
            TBR_OK);
  const tbr_batch_plan plan{sizeof(plan), 2, 0, 0, 0, 0, TBR_BY_SEAT};
  tbr_batch* batch = nullptr;
  ASSERT_EQ(tbr_batch_new(start, "", 0, &plan, &batch, nullptr), TBR_OK);
  tbr_state_free(start);

  const std::array actions{0, 1};
  std::array movers{9, 9};
  tbr_batch_arrays arrays{};
  arrays.size = sizeof(arrays);
  arrays.to_move = movers.data();
  arrays.to_move_capacity = 1;
  EXPECT_EQ(tbr_batch_step(batch, actions.data(), 2, &arrays, nullptr), TBR_SHORT_BUFFER);
  EXPECT_THAT(movers, Each(9));
  arrays.to_move_capacity = 2;
  EXPECT_EQ(tbr_batch_step(batch, actions.data(), 2, &arrays, nullptr), TBR_OK);
  EXPECT_THAT(movers, Each(1));
  tbr_batch_extras extras{};
  extras.last_masks_capacity = -1;
  extras.size = offsetof(tbr_batch_extras, last_masks);  // as release 1.1 had it
  EXPECT_EQ(tbr_batch_observe_with(batch, &arrays, &extras, nullptr), TBR_OK);
  extras.size = sizeof(extras);
  EXPECT_EQ(tbr_batch_observe_with(batch, &arrays, &extras, nullptr), TBR_BAD_ARGUMENT);
  arrays.masks_capacity = 8;
  EXPECT_EQ(tbr_batch_observe(batch, &arrays, nullptr), TBR_BAD_ARGUMENT);
  EXPECT_EQ(tbr_batch_state(batch, 2, &start, nullptr), TBR_BAD_ARGUMENT);
  tbr_batch_free(batch);
}

TEST(Batch, ADamagedSaveIsRefused) {
  const std::string saved = Batch::create(goofspiel(), {.games = 2})->save();
  const auto error = [&](std::string_view from, std::string_view to) {
    return message(Batch::restore(std::string(saved).replace(saved.find(from), from.size(), to)));
  };
  EXPECT_THAT(error("\"format\":3", "\"format\":4"), HasSubstr("newer"));
  EXPECT_THAT(error("\"games\":2", "\"games\":3"), HasSubstr("cut off"));
  EXPECT_THAT(error("\"games\":2", "\"games\":1"), HasSubstr("more text"));
  EXPECT_THAT(error("\"turns\":0", "\"turns\":7"), HasSubstr("turn limit"));
  EXPECT_THAT(error("\"streams\":[", "\"streams\":[1,"), HasSubstr("streams"));
  EXPECT_THAT(error("agent,", "random,"), HasSubstr("not for the agent"));
  for (std::size_t length = 0; length + 1 < saved.size(); length += 7) {
    EXPECT_FALSE(Batch::restore(saved.substr(0, length))) << length;
  }
}

}  // namespace
}  // namespace tablerules::test
