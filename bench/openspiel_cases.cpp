// OpenSpiel's side of the comparison, so that its loops run in its own C++ and not in Python. This
// is compiled against the installed open-spiel package, and loaded beside it by measures.py.
#include <cstdint>
#include <memory>
#include <random>
#include <vector>

#include "open_spiel/algorithms/mcts.h"
#include "open_spiel/spiel.h"

namespace {

using open_spiel::Action;
using open_spiel::State;

// Calls visit(state, action) before each step of a random game, and gives the number of steps.
template <class Visit>
std::int64_t play(const open_spiel::Game& game, std::minstd_rand& engine, Visit visit) {
  std::int64_t steps = 0;
  for (const auto state = game.NewInitialState(); !state->IsTerminal(); ++steps) {
    const std::vector<Action> actions = state->LegalActions();
    const Action action = actions[engine() % actions.size()];
    visit(*state, action);
    state->ApplyAction(action);
  }
  return steps;
}

}  // namespace

// Each does `count` units of work, and gives how many games, iterations, steps or children that
// came to.
extern "C" {

std::int64_t rollouts(const char* name, int count) {
  const auto game = open_spiel::LoadGame(name);
  open_spiel::algorithms::RandomRolloutEvaluator(count, 1).Evaluate(*game->NewInitialState());
  return count;
}

// Searches of 1,000 iterations from the opening, with one rollout for each.
std::int64_t searches(const char* name, int count) {
  using namespace open_spiel::algorithms;
  const auto game = open_spiel::LoadGame(name);
  MCTSBot bot(*game, std::make_shared<RandomRolloutEvaluator>(1, 1), /*uct_c=*/2,
              /*max_simulations=*/1000, /*max_memory_mb=*/1000, /*solve=*/true, /*seed=*/1,
              /*verbose=*/false);
  std::int64_t iterations = 0;
  for (int n = 0; n < count; ++n)
    iterations += bot.MCTSearch(*game->NewInitialState())->explore_count;
  return iterations;
}

std::int64_t list_and_apply(const char* name, int count) {
  const auto game = open_spiel::LoadGame(name);
  std::minstd_rand engine(1);
  std::int64_t steps = 0;
  for (int n = 0; n < count; ++n) steps += play(*game, engine, [](const State&, Action) {});
  return steps;
}

std::int64_t children(const char* name, int count) {
  const auto game = open_spiel::LoadGame(name);
  std::minstd_rand engine(1);
  std::vector<std::pair<std::unique_ptr<State>, Action>> steps;
  play(*game, engine,
       [&](const State& state, Action action) { steps.emplace_back(state.Clone(), action); });
  for (int n = 0; n < count; ++n) {
    for (const auto& [state, action] : steps) state->Child(action);
  }
  return count * static_cast<std::int64_t>(steps.size());
}
}
