#include "check/check.hpp"

#include "tool/commands.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {
namespace {

// Comments, and then a record: all of it can be saved and given to `replay`.
std::string show_breach(const checks::Breach& breach) {
  std::string text = "\n# " + detail::printable(breach.why, breach.why.size()) + '\n';
  if (breach.record) text += must(breach.record->text());
  return text + '\n';
}

}  // namespace

void run(const Check& command) {
  const Record source = load(command.source);
  const AnyGame& game = source.start().game();
  std::vector<Record> setups;
  if (source.end() != game.start()) setups.push_back(source);
  for (const std::string& file : command.setups) {
    const Title& title = setups.emplace_back(load_file(file)).start().game().title();
    if (title.name == game.title().name) continue;
    throw BadInput(detail::printable(file) + " is a game of " + std::string(title.name));
  }

  checks::Trial trial(game, setups, command.seed, command.effort);
  std::string broken;
  for (const checks::Promise& promise : checks::promises()) {
    // Named first, in case the game crashes.
    print(std::string(promise.name) + ": " + std::string(promise.text) + " ... ");
    flush_output();
    const auto breach = find_breach(promise, trial);
    print(breach ? "BROKEN\n" + show_breach(*breach) : "ok\n");
    if (!breach) continue;
    broken += (broken.empty() ? "" : ", ") + std::string(promise.name);
    if (promise.basic) break;
  }
  flush_output();
  const std::string name(game.title().name);
  if (!broken.empty()) throw BadInput(name + " breaks its promises: " + broken);
  print(name + " keeps every promise, in " + std::to_string(trial.games().size()) + " games\n");
}

}  // namespace tablerules::tool
