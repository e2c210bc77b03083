// Plays random games of every kind under random options, and checks the invariants at every step.
// Usage: soak GAMES [SOURCE...], where a source is a game, or a record whose card lists are kept.
#include <algorithm>
#include <filesystem>
#include <iostream>

#include "support/match.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/record.hpp"

namespace tablerules {
namespace {

AnyGame load(std::string_view source) {
  if (!std::filesystem::exists(source)) return AnyGame::create(source).value();
  return Record::parse(test::read_file(std::string(source)))->start().game();
}

// Each option keeps its value half of the time. A wide range leans to its low end, so that a few
// very long games do not take all the time.
AnyGame random_game(const AnyGame& plain, Rng& rng) {
  for (;;) {
    std::vector<Setting> settings;
    for (const Option& option : plain.options()) {
      const bool wide = option.domain.size() > 100;
      if (option.type == Option::Type::list || (!wide && random_below(rng, 2) == 0)) {
        settings.push_back({option.name, option.value});
        continue;
      }
      const int reach = wide ? option.domain.size() >> random_below(rng, 10) : option.domain.size();
      const int value =
          option.domain.min + random_below(rng, wide ? 1 + random_below(rng, reach + 1) : reach);
      settings.push_back({option.name, option.domain.text(value)});
    }
    if (const Result<AnyGame> game = AnyGame::create(plain.title().name, settings)) return *game;
  }
}

// Gives the number of steps, or throws at the first state that breaks an invariant.
std::uint64_t play_checked(const AnyGame& game, Rng& rng) {
  const detail::Engine& engine = game.engine();
  std::vector<Cell> cells(static_cast<std::size_t>(engine.description().state_shape.cells));
  AnyState state = game.start();
  AnyState copy = state;
  std::uint64_t steps = 0;
  for (; state.to_move() != Player::over; ++steps) {
    if (!state.advance(state.random_action(rng).value_or(-1))) {
      throw std::logic_error("no listed move is legal in " + to_json(state));
    }
    Fault fault = engine.audit(state.bytes());
    // Going through cells also finds a stale field, but costs many steps, so it is done by turns.
    if (fault.empty() && random_below(rng, 64) == 0) {
      engine.states().write_cells(state.bytes(), cells.data());
      fault = engine.load_state(cells.data(), copy.bytes());
      if (fault.empty() && copy != state) fault = "a stale field";
    }
    if (!fault.empty()) throw std::logic_error(std::string(fault) + " in " + to_json(state));
  }
  return steps;
}

}  // namespace
}  // namespace tablerules

int main(int argc, char** argv) {
  using namespace tablerules;
  const int games = argc > 1 ? parse_number(argv[1]).value_or(0) : 0;
  if (games < 1) {
    std::cerr << "usage: soak GAMES [SOURCE...]\n";
    return 2;
  }
  std::vector<std::string_view> names(argv + 2, argv + argc);
  if (names.empty()) {
    for (const Title& title : game_titles()) names.push_back(title.name);
  }
  for (const std::string_view name : names) {
    Rng rng;
    const AnyGame plain = load(name);
    AnyGame game = random_game(plain, rng);
    std::uint64_t steps = 0;
    for (int played = 1; played <= games; ++played) {
      steps += play_checked(game, rng);
      if (played % std::clamp(games / 100, 1, 100) == 0) game = random_game(plain, rng);
    }
    std::cout << name << ": " << games << " games, " << steps << " steps, no fault" << std::endl;
  }
}
