// What the C ABI says threads may share, shared. ThreadSanitizer fails the test on any race.
#include <array>
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "../fixture.hpp"

#define EXPECT_OK(call) EXPECT_EQ(call, TBR_OK)

namespace tablerules::test {
namespace {

class Threads : public WithGame, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    start(GetParam().c_str(), "");
    ASSERT_EQ(tbr_game_facts(game, &facts, nullptr), TBR_OK);
    ASSERT_EQ(tbr_state_to_move(state, &mover, nullptr), TBR_OK);
  }

  // Many threads do the same work at once, first of all so that anything lazy is still to be made.
  static void expect_same_everywhere(const std::function<std::string()>& work) {
    std::array<std::string, 8> results;
    std::vector<std::thread> threads;
    threads.reserve(results.size());
    for (std::string& result : results) threads.emplace_back([&] { result = work(); });
    for (std::thread& thread : threads) thread.join();
    const std::string alone = work();
    for (const std::string& result : results) EXPECT_EQ(result, alone);
  }

  template <class Handle>
  static std::string text(tbr_status (*write)(const Handle*, char*, int32_t, int32_t*, tbr_error*),
                          const Handle* handle) {
    std::string out(1 << 20, '\0');
    std::int32_t length = 0;
    EXPECT_OK(write(handle, out.data(), length_of(out), &length, nullptr));
    return out.substr(0, static_cast<std::size_t>(length));
  }

  std::string simulate(int threads) const {
    const tbr_run run{sizeof run, threads, 1, 0, 4, 1, 0};
    tbr_totals* totals = nullptr;
    EXPECT_OK(tbr_simulate_in_detail(state, "random", -1, &run, &totals, nullptr));
    std::string json = text(tbr_totals_to_json, totals);
    tbr_totals_free(totals);
    return json;
  }

  std::string perft(int threads) const {
    std::uint64_t nodes = 0;
    EXPECT_OK(tbr_state_perft(state, 3, threads, &nodes, nullptr));
    return std::to_string(nodes);
  }

  std::string step_a_batch(const std::string& rival, int threads) const {
    constexpr int games = 4;
    const auto ids = static_cast<std::size_t>(facts.player_ids);
    std::string seats = "agent";
    for (int seat = 1; seat < facts.players; ++seat) seats += "," + rival;
    const tbr_batch_plan plan{sizeof plan, games, 1, threads, 1, 0, TBR_RELATIVE};
    std::vector<std::uint8_t> masks(games * ids);
    std::vector<float> rewards(games * static_cast<std::size_t>(facts.players));
    tbr_batch_arrays arrays{};
    arrays.size = sizeof arrays;
    arrays.masks = masks.data();
    arrays.masks_capacity = static_cast<int>(masks.size());
    arrays.rewards = rewards.data();
    arrays.rewards_capacity = static_cast<int>(rewards.size());

    tbr_batch* batch = nullptr;
    EXPECT_OK(tbr_batch_new(state, seats.c_str(), -1, &plan, &batch, nullptr));
    EXPECT_OK(tbr_batch_observe(batch, &arrays, nullptr));
    for (int step = 0; step < 6; ++step) {
      std::array<std::int32_t, games> actions{};
      for (std::size_t cell = 0; cell < masks.size(); ++cell) {
        if (masks[cell] != 0) actions[cell / ids] = static_cast<int>(cell % ids);
      }
      EXPECT_OK(tbr_batch_step(batch, actions.data(), games, &arrays, nullptr));
    }
    std::string saved = text(tbr_batch_save, batch);
    tbr_batch_free(batch);
    return saved;
  }

  tbr_facts facts = [] {
    tbr_facts blank{};
    blank.size = sizeof blank;
    return blank;
  }();
  std::int32_t mover = 0;
};

TEST_P(Threads, ShareAGameAndAState) {
  expect_same_everywhere([&] {
    const std::string snapshot = text(tbr_state_to_json, state);
    tbr_state* loaded = nullptr;
    tbr_state* next = nullptr;
    tbr_record* record = nullptr;
    tbr_error error{sizeof error, TBR_OK, 0, {}, {}};
    std::int32_t action = 0;
    EXPECT_OK(tbr_state_from_json(snapshot.c_str(), -1, &loaded, nullptr));
    EXPECT_OK(tbr_state_nth(state, mover, 0, &action, nullptr));
    EXPECT_OK(tbr_state_apply(state, mover, action, &next, nullptr));
    EXPECT_EQ(tbr_state_check(state, TBR_CHANCE, action, nullptr, &error), TBR_ILLEGAL_MOVE);
    EXPECT_OK(tbr_record_new(state, &record, nullptr));
    EXPECT_OK(tbr_record_append(record, mover, action, nullptr));
    std::string all = text(tbr_game_describe, game) + text(tbr_state_picture, loaded) +
                      text(tbr_state_to_json, next) + text(tbr_state_svg, next) +
                      text(tbr_record_journal, record) + error.message;
    tbr_record_free(record);
    tbr_state_free(next);
    tbr_state_free(loaded);
    return all;
  });
}

TEST_P(Threads, ShareAViewAndASampler) {
  tbr_view* view = nullptr;
  tbr_sampler* sampler = nullptr;
  EXPECT_OK(tbr_view_new(state, mover, &view, nullptr));
  EXPECT_OK(tbr_sampler_new(view, &sampler, nullptr));
  expect_same_everywhere([&] {
    tbr_rng* rng = nullptr;
    tbr_state* drawn = nullptr;
    tbr_search* search = nullptr;
    std::int32_t left = 0;
    std::int32_t best = 0;
    EXPECT_OK(tbr_rng_new(1, &rng, nullptr));
    EXPECT_OK(tbr_sampler_draw(sampler, rng, &drawn, nullptr));
    EXPECT_OK(tbr_search_new(view, "mcts:20", -1, rng, &search, nullptr));
    EXPECT_OK(tbr_search_run(search, 20, &left, nullptr));
    EXPECT_OK(tbr_search_best(search, &best, nullptr));
    std::string all = text(tbr_view_to_json, view) + text(tbr_view_derived, view) +
                      text(tbr_state_to_json, drawn) + std::to_string(best);
    tbr_search_free(search);
    tbr_state_free(drawn);
    tbr_rng_free(rng);
    return all;
  });
  tbr_sampler_free(sampler);
  tbr_view_free(view);
}

TEST_P(Threads, Simulate) {
  EXPECT_EQ(simulate(8), simulate(1));
  expect_same_everywhere([&] { return simulate(2); });
}

TEST_P(Threads, Perft) {
  EXPECT_EQ(perft(8), perft(1));
  expect_same_everywhere([&] { return perft(2); });
}

TEST_P(Threads, StepABatch) {
  for (const char* rival : {"random", "mcts:2"}) {
    EXPECT_EQ(step_a_batch(rival, 4), step_a_batch(rival, 1));
  }
  expect_same_everywhere([&] { return step_a_batch("agent", 1); });
}

INSTANTIATE_TEST_SUITE_P(EveryGame, Threads, testing::ValuesIn(game_names()));

}  // namespace
}  // namespace tablerules::test
