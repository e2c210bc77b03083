// `bench`: a fixed amount of work on each game. No bot takes part, since their choices may change
// from release to release, and the signature is to change only with the rules.
#include <ctime>

#include <fmt/format.h>

#include "tablerules/runtime/parallel.hpp"
#include "tool/commands.hpp"
#include "tool/json.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {
namespace {

struct Work {
  std::uint64_t count = 0;
  std::uint64_t signature = 0;
  double seconds = 0;  // of the processor

  double rate() const { return seconds > 0 ? static_cast<double>(count) / seconds : 0; }
};

Work timed(Work (*work)(const AnyState&), const AnyState& start) {
  const std::clock_t before = std::clock();
  Work done = work(start);
  done.seconds = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
  return done;
}

Work random_steps(const AnyState& start) {
  constexpr std::uint64_t enough = 4'000'000;
  Totals totals;
  do {
    totals += must(
        simulate_and_watch(start, {}, totals.games, totals.games / 8 + 1, {.components = false}));
  } while (totals.steps > 0 && totals.steps < enough);
  return {totals.steps, totals.digest};
}

// From positions all along a random game, ever deeper until the count is large.
Work perft_nodes(const AnyState& start) {
  constexpr std::size_t positions = 16;
  constexpr std::uint64_t enough = 200'000;
  constexpr int deepest = 16;
  const Record game = must(simulate_one(start, {}, 0)).record;
  Work work;
  for (std::size_t position = 0; position < positions; ++position) {
    const AnyState state = must(game.state_at(game.steps().size() * position / positions));
    std::uint64_t nodes = 0;
    for (int depth = 1; depth <= deepest && nodes < enough; ++depth) {
      nodes = must(perft(state, depth));
      work.count += nodes;
      work.signature = detail::mix(work.signature, nodes);
    }
  }
  return work;
}

}  // namespace

void run(const Bench& command) {
  std::vector<AnyGame> games;
  for (const std::string& name : command.games) games.push_back(load_game(name, {}));
  for (const Title& title : games.empty() ? game_titles() : std::vector<Title>{}) {
    games.push_back(load_game(std::string(title.name), {}));
  }
  const auto say = [&](const std::string& line) {
    if (!command.json) print(line);
    flush_output();
  };
  say(fmt::format("{:<20} {:>16} {:>16}   signature\n", "millions a second", "random steps",
                  "perft nodes"));

  Json results = Json::object();
  std::uint64_t whole = 0;
  for (const AnyGame& game : games) {
    const Work steps = timed(random_steps, game.start());
    const Work nodes = timed(perft_nodes, game.start());
    const std::uint64_t signature = detail::mix(steps.signature, nodes.signature);
    whole += signature;  // so that the order of the games does not count
    results[std::string(game.title().name)] = {{"steps", steps.count},
                                               {"steps_per_second", steps.rate()},
                                               {"nodes", nodes.count},
                                               {"nodes_per_second", nodes.rate()},
                                               {"seconds", steps.seconds + nodes.seconds},
                                               {"signature", fmt::format("{:016x}", signature)}};
    say(fmt::format("{:<20} {:>16.1f} {:>16.1f}   {:016x}\n", game.title().name, steps.rate() / 1e6,
                    nodes.rate() / 1e6, signature));
  }
  say(fmt::format("signature: {:016x}\n", whole));
  if (command.json)
    print(dump({{"games", results}, {"signature", fmt::format("{:016x}", whole)}}) + '\n');
}

}  // namespace tablerules::tool
