#include <fmt/format.h>

#include "tablerules/runtime/json.hpp"
#include "tool/commands.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {
namespace {

void list_games(bool json) {
  std::string descriptions;
  for (const Title& title : game_titles()) {
    const AnyGame game = must(AnyGame::create(title.name));
    if (json) {
      descriptions += (descriptions.empty() ? "" : ",") + to_json(game);
      continue;
    }
    const Range seats = game.options().front().domain;
    const std::string players =
        seats.size() == 1 ? fmt::to_string(seats.min) : fmt::format("{}-{}", seats.min, seats.max);
    print(fmt::format("{:<18} {:>3} players  {}\n", title.name, players, title.summary));
  }
  if (json) print('[' + descriptions + "]\n");
}

void list_options(const AnyGame& game) {
  print(fmt::format("{}: {}\n\nOptions:\n", game.title().display, game.title().summary));
  for (const Option& option : game.options()) {
    const bool is_list = option.type == Option::Type::list;
    print(fmt::format("  {}={}\n      {} ({})\n", option.name, option.value, option.help,
                      is_list ? "a list" : detail::allowed_values(option.domain)));
  }
  print("\nActions:\n");
  for (const KindInfo& kind : game.lexicon().actions().kinds()) {
    print(fmt::format("  {}\n", kind.wording));
  }
}

}  // namespace

void run(const Games& command) {
  if (command.game.empty()) return list_games(command.json);
  const AnyGame game = load_game(command.game, command.settings);
  if (!command.schema.empty()) {
    const Document document = command.schema == "snapshot"  ? Document::snapshot
                              : command.schema == "view"    ? Document::view
                              : command.schema == "event"   ? Document::event
                              : command.schema == "derived" ? Document::derived
                                                            : Document::components;
    return print(json_schema(game, document) + '\n');
  }
  if (command.json) return print(to_json(game) + '\n');
  list_options(game);
}

}  // namespace tablerules::tool
