// The benchmarks that every game has. Each reports items a second: moves listed, steps or nodes.
#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include <benchmark/benchmark.h>

#include "tablerules/play/perft.hpp"
#include "tablerules/play/playout.hpp"

namespace tablerules::bench {

// The same game through the shared library. `options` is their text.
void register_c_cases(const std::string& label, const std::string& game,
                      const std::string& options);

// The batches and snapshots of a game with its default options.
void register_runtime_cases(const std::string& game);

// Random legal actions for a new batch, so that choosing them is not timed.
struct Script {
  static constexpr int games = 1024;
  static constexpr int steps = 200;

  std::vector<int> ids;             // for each step, for each game
  std::vector<int> compact;         // the same, for a batch with features
  std::vector<std::uint64_t> ends;  // the hash of each last state
  std::size_t bytes = 0;            // of the arrays that a step writes
};
const Script& script_for(std::string_view game, bool features);

inline void report_games(benchmark::State& run, std::int64_t steps) {
  run.SetItemsProcessed(steps);
  run.counters["games"] = {static_cast<double>(run.iterations()), benchmark::Counter::kIsRate};
}

template <class G>
class Cases {
  using State = typename G::State;

 public:
  static bool add(const std::string& label, const typename G::Options& options = {}) {
    const G game = G::create(options).value();
    const auto add_case = [&](const char* name, void (*body)(benchmark::State&, const G&)) {
      benchmark::RegisterBenchmark((label + '/' + name).c_str(), body, game);
    };
    add_case("list", list);
    add_case("copy", copy);
    add_case("apply", apply);
    add_case("playout", playout);
    add_case("perft", count_nodes);

    std::string text;
    for (const Option& option : detail::list_options(options)) {
      text += option.name + '=' + option.value + ';';
    }
    register_c_cases(label, std::string(G::title.name), text);
    return true;
  }

  // With default options, which are also those of the batches and snapshots.
  static bool add_all() {
    const std::string name(G::title.name);
    register_runtime_cases(name);
    benchmark::RegisterBenchmark((name + "/batch_limit").c_str(), batch_limit, false);
    benchmark::RegisterBenchmark((name + "/features_limit").c_str(), batch_limit, true);
    return add(name);
  }

  static void playout(benchmark::State& run, const G& game) {
    const State start = game.start();
    Rng rng(1);
    std::int64_t steps = 0;
    while (run.KeepRunning()) {
      State state = start;
      steps += advance_to_end(game, state, rng);
      benchmark::DoNotOptimize(&state);
      benchmark::ClobberMemory();
    }
    report_games(run, steps);
  }

 private:
  struct Step {
    State state;
    typename G::Move move;
  };

  // The steps of one random game, up to 500.
  static std::vector<Step> sample(const G& game) {
    std::vector<Step> steps;
    Rng rng(1);
    State state = game.start();
    while (const auto move = game.random_move(state, rng)) {
      steps.push_back({state, *move});
      game.advance_unchecked(state, *move);
      if (steps.size() == 500) break;
    }
    return steps;
  }

  static void for_each_step(benchmark::State& run, const G& game, auto work) {
    const std::vector<Step> steps = sample(game);
    while (run.KeepRunning()) {
      for (const Step& step : steps) {
        auto result = work(step);
        benchmark::DoNotOptimize(&result);
        benchmark::ClobberMemory();
      }
    }
    run.SetItemsProcessed(run.iterations() * static_cast<std::int64_t>(steps.size()));
  }

  static void list(benchmark::State& run, const G& game) {
    for_each_step(run, game, [&](const Step& step) { return game.legal_moves(step.state); });
  }

  static void copy(benchmark::State& run, const G& game) {
    for_each_step(run, game, [](const Step& step) { return step.state; });
  }

  static void apply(benchmark::State& run, const G& game) {
    for_each_step(run, game,
                  [&](const Step& step) { return game.apply_unchecked(step.state, step.move); });
  }

  // What no batch can beat: its steps on typed states, checked and with the same luck, and a memset
  // in place of its arrays.
  static void batch_limit(benchmark::State& run, bool features) {
    const G game = G::create().value();
    const Script& script = script_for(G::title.name, features);
    struct Slot {
      State state;
      std::uint64_t number = 0;
      Rng luck{};
    };
    const auto begin = [&](std::uint64_t number) {
      Slot slot{game.start(), number, Rng::stream(0, number, Player::chance)};
      advance_to_decision(game, slot.state, slot.luck);
      return slot;
    };
    std::vector<std::byte> arrays(script.bytes);
    std::vector<Slot> slots;
    while (run.KeepRunning()) {
      run.PauseTiming();
      slots.clear();
      while (slots.size() < Script::games) slots.push_back(begin(slots.size()));
      run.ResumeTiming();
      for (auto id = script.ids.begin(); id != script.ids.end();) {
        for (Slot& slot : slots) {
          const Player seat = game.to_move(slot.state);
          const auto move = game.move_unchecked(*id++);
          if (!detail::Unseal::allows(game, slot.state, seat, move))
            return run.SkipWithError("an action was refused");
          game.advance_unchecked(slot.state, seat, move);
          advance_to_decision(game, slot.state, slot.luck);
          if (game.to_move(slot.state) == Player::over) slot = begin(slot.number + Script::games);
        }
        std::memset(arrays.data(), 0, arrays.size());
        benchmark::DoNotOptimize(arrays.data());
      }
    }
    for (std::size_t at = 0; at < slots.size(); ++at) {
      if (slots[at].state.hash() != script.ends[at])
        return run.SkipWithError("the limit plays other games than the batch");
    }
    run.SetItemsProcessed(run.iterations() * Script::games * Script::steps);
  }

  // From a third of the way into a game, to the first depth with 100,000 nodes.
  static void count_nodes(benchmark::State& run, const G& game) {
    const std::vector<Step> steps = sample(game);
    const State& state = steps[steps.size() / 3].state;
    int depth = 1;
    while (depth < 20 && perft(game, state, depth) < 100'000) ++depth;
    std::uint64_t nodes = 0;
    while (run.KeepRunning()) {
      benchmark::ClobberMemory();
      nodes += perft(game, state, depth);
    }
    run.SetItemsProcessed(static_cast<std::int64_t>(nodes));
  }
};

}  // namespace tablerules::bench
