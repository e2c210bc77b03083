// The example games that others have too, and bare loops to measure their perft against.
#include <fstream>

#include "cases.hpp"
#include "chess/game.hpp"
#include "hearts/game.hpp"
#include "othello/game.hpp"
#include "tablerules/play/search.hpp"

namespace tablerules::bench {
namespace {

using othello::Squares;

constexpr int perft_depth = 9;
constexpr std::uint64_t perft_nodes = 3'005'288;

// The same bitboards, with no states, moves or menus. `open` is where we may place.
std::uint64_t bare_perft(Squares ours, Squares theirs, Squares open, int depth) {
  if (open.empty()) {
    const Squares replies = othello::outflanking(theirs, ours);
    if (replies.empty()) return 0;
    return depth == 1 ? 1 : bare_perft(theirs, ours, replies, depth - 1);
  }
  if (depth == 1) return static_cast<std::uint64_t>(open.size());
  std::uint64_t nodes = 0;
  for (const othello::Square square : open) {
    const auto [turned, replies] = othello::placing(square, ours, theirs);
    nodes += bare_perft(theirs - turned, ours | turned | Squares{square}, replies, depth - 1);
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
        is_bare
            ? bare_perft(start->discs[Player{0}], start->discs[Player{1}], start->open, perft_depth)
            : perft(game, start, perft_depth);
    if (nodes != perft_nodes) return run.SkipWithError("the count is wrong");
  }
  run.SetItemsProcessed(run.iterations() * static_cast<std::int64_t>(perft_nodes));
}

// The same generator, with no states, clocks, history or endings. `depth` is 2 or more.
std::uint64_t bare_perft(const chess::Diagram& from, int depth) {
  std::uint64_t nodes = 0;
  chess::LegalMoves{from}.for_each([&](chess::Move move, int /*weight*/) {
    chess::Diagram next = from;
    NoEvents sink;
    make_move(next, move, sink);
    count_moves(next);
    nodes += depth == 2 ? static_cast<std::uint64_t>(next.moves) : bare_perft(next, depth - 1);
  });
  return nodes;
}

// Of one of the six standard positions, which come first in the suite.
template <bool is_bare>
void chess_perft(benchmark::State& run) {
  constexpr int depth = 4;
  std::ifstream suite(CHESS_SUITE);
  std::string line;
  for (auto left = run.range(0); left >= 0 && std::getline(suite, line);)
    left -= line.starts_with('#') ? 0 : 1;
  const Chess game = Chess::create().value();
  Chess::State start = game.parse_position(line.substr(0, line.find(';'))).value();
  const std::uint64_t expected = std::stoull(line.substr(line.find(";D4") + 3));
  while (run.KeepRunning()) {
    benchmark::DoNotOptimize(&start);
    if ((is_bare ? bare_perft(*start, depth) : perft(game, start, depth)) != expected)
      return run.SkipWithError("the count is wrong");
  }
  run.SetItemsProcessed(run.iterations() * static_cast<std::int64_t>(expected));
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
BENCHMARK(chess_perft<false>)->Name("chess/perft")->DenseRange(0, 5);
BENCHMARK(chess_perft<true>)->Name("chess/bare")->DenseRange(0, 5);
BENCHMARK(othello_search)->Name("othello/search");
BENCHMARK(random_games<Othello>)->Name("othello/playout");
BENCHMARK(random_games<Hearts>)->Name("hearts/playout");

}  // namespace
}  // namespace tablerules::bench
