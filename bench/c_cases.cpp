// The benchmarks that go through the shared library, as an engine's calls would.
#include "cases.hpp"
#include "support/c_api.hpp"

namespace tablerules::bench {
namespace {

using test::own;

struct Table {
  Table(const std::string& name, const std::string& options)
      : game(own(tbr_game_free, tbr_game_new, name.c_str(), -1, options.c_str(), -1)) {}

  std::unique_ptr<tbr_game, void (*)(tbr_game*)> game;
  std::unique_ptr<tbr_state, void (*)(tbr_state*)> start =
      own(tbr_state_free, tbr_state_new, game.get());
  std::unique_ptr<tbr_cursor, void (*)(tbr_cursor*)> cursor =
      own(tbr_cursor_free, tbr_cursor_new, start.get());
  std::unique_ptr<tbr_rng, void (*)(tbr_rng*)> rng = own(tbr_rng_free, tbr_rng_new, 1U);
};

void playout(benchmark::State& run, const Table& table) {
  std::int64_t total = 0;
  while (run.KeepRunning()) {
    int steps = 0;
    tbr_cursor_set(table.cursor.get(), table.start.get(), nullptr);
    tbr_cursor_advance_to_end(table.cursor.get(), table.rng.get(), &steps, nullptr);
    total += steps;
  }
  report_games(run, total);
}

// Lists and advances step by step, picking evenly, also at chance steps.
void step_by_step(benchmark::State& run, const Table& table) {
  tbr_cursor* cursor = table.cursor.get();
  std::array<int, 1024> actions{};
  Rng rng(1);
  std::int64_t steps = 0;
  while (run.KeepRunning()) {
    tbr_cursor_set(cursor, table.start.get(), nullptr);
    for (int count = 0;; ++steps) {
      tbr_cursor_legal(cursor, TBR_WHOEVER, actions.data(), to_int(actions.size()), &count,
                       nullptr);
      if (count == 0) break;
      const int action = actions[static_cast<std::size_t>(random_below(rng, count))];
      if (tbr_cursor_advance(cursor, TBR_WHOEVER, action, nullptr) != TBR_OK) {
        return run.SkipWithError("a listed move was refused");
      }
    }
  }
  report_games(run, steps);
}

}  // namespace

void register_c_cases(const std::string& label, const std::string& game,
                      const std::string& options) {
  for (const auto& [name, body] :
       {std::pair("/c_playout", &playout), std::pair("/c_steps", &step_by_step)}) {
    benchmark::RegisterBenchmark((label + name).c_str(), [=, body = body](benchmark::State& run) {
      body(run, Table(game, options));
    });
  }
}

}  // namespace tablerules::bench
