#include "tool/source.hpp"

#include <algorithm>

#include "tablerules/runtime/module.hpp"
#include "tablerules/runtime/network.hpp"
#include "tablerules/runtime/text.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"

extern "C" const void* tbr_module_tablerules_chess();

namespace tablerules::tool {
namespace {

// Chess joins the games only once it is named, so that a module of the user's may have that name.
bool add_carried_game(std::string_view name) {
  return detail::as_name(name) == "chess" && register_module(tbr_module_tablerules_chess());
}

bool add_missing_game(const Error& error) {
  return error.cause == Cause::unknown_game && add_carried_game(error.code);
}

}  // namespace

AnyState start_of(const AnyGame& game, const Source& source) {
  return source.position.empty() ? game.start() : must(game.parse_position(source.position));
}

bool is_game(const std::string& name) {
  add_carried_game(name);
  const std::vector<Title> titles = game_titles();
  return std::any_of(titles.begin(), titles.end(),
                     [&](const Title& title) { return title.name == detail::tidy(name); });
}

Record load(const Source& source) {
  if (is_game(source.name))
    return Record(start_of(load_game(source.name, source.settings), source));

  std::error_code ignored;
  const bool could_be_game =
      source.name != "-" && source.name.find_first_of("/\\.") == std::string::npos;
  if (could_be_game && !std::filesystem::exists(to_path(source.name), ignored)) {
    throw BadInput("no such file, and " + AnyGame::create(source.name).error().message);
  }
  if (!source.settings.empty()) {
    throw BadCommandLine("--set is for a named game; a file carries its own options");
  }
  if (!source.position.empty()) {
    throw BadCommandLine("--position is for a named game; a file carries its own position");
  }
  return load_file(source.name);
}

Record load_file(const std::string& name) {
  const std::string text = read_file(name);
  Result<Record> record = parse_record_or_snapshot(text);
  if (!record && add_missing_game(record.error())) record = parse_record_or_snapshot(text);
  return must(std::move(record), name == "-" ? "standard input" : name);
}

AnyGame load_game(const std::string& name, const std::vector<std::string>& settings) {
  std::vector<Setting> parsed;
  for (const std::string& setting : settings) {
    const std::size_t sign = setting.find('=');
    if (sign == std::string::npos) {
      throw BadCommandLine("--set takes KEY=VALUE, not " + quote(setting));
    }
    parsed.push_back({setting.substr(0, sign), setting.substr(sign + 1)});
  }
  add_carried_game(name);
  return must(AnyGame::create(name, parsed));
}

void add_network(const std::string& given) {
  const std::size_t sign = given.find('=');
  if (sign == std::string::npos || sign + 1 == given.size())
    throw BadCommandLine("write --bot as NAME=FILE, not " + quote(given));
  const std::string name = given.substr(0, sign);
  const std::string file = read_file(given.substr(sign + 1));
  std::optional<Error> error = add_bot(name, file);
  if (error && add_missing_game(*error)) error = add_bot(name, file);
  if (error) throw BadInput("--bot " + detail::printable(given, 300) + ": " + error->message);
}

Player parse_viewer(const std::string& text, const AnyGame& game) {
  if (text.empty()) return Player::referee;
  if (text == "spectator") return Player::spectator;
  const Domain seats{{0, game.players() - 1}};
  if (const auto seat = detail::parse_value(seats, text)) return static_cast<Player>(*seat);
  throw BadInput("--player must be spectator or " + detail::allowed_values(seats) + ", not " +
                 quote(text));
}

}  // namespace tablerules::tool
