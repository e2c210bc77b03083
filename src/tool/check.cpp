#include "tablerules/runtime/check.hpp"

#include "tool/commands.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {
namespace {

// Comments, and then a record: all of it can be saved and given to `replay`.
std::string show_breach(const Breach& breach) {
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

  GameCheck suite(game, {setups, command.seed, command.effort});
  std::string broken;
  while (const auto promise = suite.next()) {
    print(std::string(promise->name) + ": " + std::string(promise->text) + " ... ");
    flush_output();
    const auto [tested, breach] = suite.test_next();
    print(breach ? "BROKEN\n" + show_breach(*breach) : tested ? "ok\n" : "not tested\n");
    if (breach) broken += (broken.empty() ? "" : ", ") + std::string(promise->name);
  }
  flush_output();
  const std::string name(game.title().name);
  if (!broken.empty()) throw BadInput(name + " breaks its promises: " + broken);
  print(name + " keeps every promise, in " + std::to_string(suite.games_played()) + " games\n");
}

}  // namespace tablerules::tool
