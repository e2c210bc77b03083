// The example games that OpenSpiel has too, and a bare loop to measure Othello's perft against.
#include "cases.hpp"
#include "hearts/game.hpp"
#include "othello/game.hpp"
#include "tablerules/play/search.hpp"

namespace tablerules::bench {
namespace {

using othello::Squares;

constexpr int perft_depth = 9;
constexpr std::uint64_t perft_nodes = 3'005'288;

// The same bitboards, with no states, moves or menus.
std::uint64_t bare_perft(Squares ours, Squares theirs, int depth) {
  const Squares open = othello::outflanking(ours, theirs);
  if (open.empty()) {
    if (othello::outflanking(theirs, ours).empty()) return 0;
    return depth == 1 ? 1 : bare_perft(theirs, ours, depth - 1);
  }
  if (depth == 1) return static_cast<std::uint64_t>(open.size());
  std::uint64_t nodes = 0;
  for (const othello::Square square : open) {
    const Squares turned = othello::outflanked(square, ours, theirs);
    nodes += bare_perft(theirs - turned, ours | turned | Squares{square}, depth - 1);
  }
  return nodes;
}

template <bool is_bare>
void othello_perft(benchmark::State& run) {
  const Othello game = Othello::create().value();
  Othello::State start = game.start();
  while (run.KeepRunning()) {
    benchmark::DoNotOptimize(&start);
    const std::uint64_t nodes =
        is_bare ? bare_perft(start->discs[Player{0}], start->discs[Player{1}], perft_depth)
                : perft(game, start, perft_depth);
    if (nodes != perft_nodes) return run.SkipWithError("the count is wrong");
  }
  run.SetItemsProcessed(run.iterations() * static_cast<std::int64_t>(perft_nodes));
}

// From the opening, with one random game to its end for each iteration.
void othello_search(benchmark::State& run) {
  const Othello game = Othello::create().value();
  Rng rng(1);
  std::int64_t iterations = 0;
  while (run.KeepRunning()) {
    Search search(game, game.view(game.start(), Player{0}), Bot{Bot::Kind::mcts, 1000}, rng.fork());
    search.run();
    for (const auto& move : search.stats()) iterations += move.visits;
  }
  run.SetItemsProcessed(iterations);
}

template <class G>
void random_games(benchmark::State& run) {
  Cases<G>::playout(run, G::create().value());
}

BENCHMARK(othello_perft<false>)->Name("othello/perft");
BENCHMARK(othello_perft<true>)->Name("othello/bare");
BENCHMARK(othello_search)->Name("othello/search");
BENCHMARK(random_games<Othello>)->Name("othello/playout");
BENCHMARK(random_games<Hearts>)->Name("hearts/playout");

}  // namespace
}  // namespace tablerules::bench
