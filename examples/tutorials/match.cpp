// The program that docs/tutorial-engine.md builds: a person plays any game against bots.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>

#if defined(_WIN32)
#include <io.h>
#define fsync _commit
#else
#include <unistd.h>
#endif

#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/record.hpp"

using namespace tablerules;

constexpr Player person{0};
constexpr std::uint64_t seed = 2;

struct Match {
  Record record;
  std::optional<AnySearch> search{};  // while a bot is thinking
};

Rng luck(const Match& match, Player mover) {
  return Rng::stream(seed, match.record.steps().size(), mover);
}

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
    Rng rng = luck(match, seat);
    match.search = start_search(match.record.end().view(seat), {Bot::Kind::hard}, rng, &recall);
  }
  if (match.search->run_for(Milliseconds(2)) > 0) return;  // more in the next frame
  take(match, seat, match.search->best().value());
  match.search.reset();
}

// One frame's work. False if there is none until the person acts.
bool update(Match& match) {
  const AnyState& state = match.record.end();
  const Player mover = state.to_move();
  if (mover == person || mover == Player::over) return false;
  if (mover == Player::chance) {
    Rng rng = luck(match, mover);
    take(match, mover, state.random_action(rng).value());
  } else {
    think(match, mover);
  }
  return true;
}

void undo(Match& match) {
  const std::optional<std::size_t> kept = match.record.fair_undo(person);
  if (!kept) {
    std::cout << "refused: you have no move since the last luck or secret was shown\n";
    return;
  }
  match.record.truncate(*kept);
  match.search.reset();
}

bool write_to_disk(const char* name, const std::string& text) {
  using std::filesystem::perms;
  std::FILE* file = std::fopen(name, "wb");
  if (file == nullptr) return false;
  std::error_code ignored;  // some disks have no permissions
  std::filesystem::permissions(name, perms::owner_read | perms::owner_write, ignored);
  const bool written =
      std::fputs(text.c_str(), file) >= 0 && std::fflush(file) == 0 && fsync(fileno(file)) == 0;
  return std::fclose(file) == 0 && written;
}

void save(const Match& match) {
  std::error_code error;
  const bool written = write_to_disk("saved.new", match.record.journal());
  if (written) std::filesystem::rename("saved.new", "saved.txt", error);
  if (written && !error) return;
  std::filesystem::remove("saved.new", error);
  std::cout << "could not write saved.txt\n";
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
