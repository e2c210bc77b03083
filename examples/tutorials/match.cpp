// The program that docs/tutorial-engine.md builds: a person plays any game against bots.
#include <fstream>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>

#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/record.hpp"

using namespace tablerules;

constexpr Player person{0};

struct Match {
  Record record;
  Rng rng{7};
  std::optional<AnySearch> search{};  // while a bot is thinking
};

void draw(const Match& match) {
  const AnyView view = match.record.end().view(person);
  std::cout << '\n' << view.picture();
  for (const int action : view.legal_actions()) {
    std::cout << "  [" << view.game().lexicon().action_text(action) << "] "
              << view.game().action_label(action) << '\n';
  }
}

void take(Match& match, Player seat, int action) {
  const std::size_t before = match.record.steps().size();
  if (const auto error = match.record.append(action, seat)) {
    std::cout << "refused: " << error->message << '\n';
    return;
  }
  const AnyGame& game = match.record.end().game();
  const auto events = match.record.events(person, before).value();
  for (const Row& event : events.front()) {
    std::cout << "- " << game.guide().row_label(game.lexicon().events(), event) << '\n';
  }
}

void think(Match& match, Player seat) {
  if (!match.search) {
    const AnyRecall recall = match.record.recall(seat);
    match.search =
        start_search(match.record.end().view(seat), {Bot::Kind::hard}, match.rng, &recall);
  }
  if (match.search->run(100) > 0) return;  // more in the next frame
  take(match, seat, match.search->best().value());
  match.search.reset();
}

// One frame's work. False if there is none until the person acts.
bool update(Match& match) {
  const AnyState& state = match.record.end();
  const Player mover = state.to_move();
  if (mover == person || mover == Player::over) return false;
  if (mover == Player::chance) {
    take(match, mover, state.random_action(match.rng).value());
  } else {
    think(match, mover);
  }
  return true;
}

void undo(Match& match) {
  const auto& steps = match.record.steps();
  std::size_t kept = steps.size();
  while (kept > 0 && steps[kept - 1].seat != person) --kept;
  if (kept == 0) return;
  match.record.truncate(kept - 1);
  match.search.reset();
}

void save(const Match& match) {
  std::ofstream file("saved.txt", std::ios::binary);
  if (!(file << match.record.journal() << std::flush)) std::cout << "could not write saved.txt\n";
}

Result<Record> begin(const std::string& source, const std::string& options) {
  if (std::ifstream file{source, std::ios::binary}) {
    std::ostringstream text;
    text << file.rdbuf();
    return Record::parse(text.str());
  }
  const auto game = AnyGame::create(source, options);
  if (!game) return game.error();
  return Record(game->start());
}

void obey(Match& match, const std::string& line) {
  if (line == "undo") return undo(match);
  if (line == "save") return save(match);
  const auto action = match.record.end().game().lexicon().parse_action(line);
  if (action) return take(match, person, *action);
  std::cout << action.error().message << '\n';
}

int main(int argc, char** argv) {
  const auto record = begin(argc > 1 ? argv[1] : "goofspiel", argc > 2 ? argv[2] : "");
  if (!record) {
    std::cerr << record.error().message << '\n';
    return 1;
  }
  Match match{*record};
  for (std::string line;; obey(match, line)) {
    while (update(match)) continue;  // an engine calls it once in each frame
    draw(match);
    if (match.record.end().to_move() == Player::over || !std::getline(std::cin, line)) return 0;
  }
}
