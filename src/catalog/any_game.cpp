#include "tablerules/runtime/any_game.hpp"

#include <algorithm>

#include "catalog/catalog.hpp"
#include "tablerules/runtime/any_state.hpp"
#include "tablerules/runtime/limits.hpp"

namespace tablerules {
namespace {

using detail::quote;
using detail::tidy;

// The nearest name if one is near, or else all of them.
std::string hint(const std::string& typed, const std::vector<std::string>& names) {
  std::string text = detail::suggestion(typed, names);
  if (!text.empty()) return text;
  for (const std::string& name : names) text += (text.empty() ? "; choose from " : ", ") + name;
  return text;
}

Result<const detail::CatalogEntry*> find_game(const std::string& name) {
  std::vector<std::string> names;
  for (const detail::CatalogEntry* entry : detail::catalog()) {
    if (entry->title.name == name) return entry;
    names.emplace_back(entry->title.name);
  }
  return Error{Cause::unknown_game, "there is no game " + quote(name) + hint(name, names)};
}

Result<std::vector<Option>> with_settings(const detail::CatalogEntry& game,
                                          std::span<const Setting> settings) {
  std::vector<Option> options = game.defaults();
  std::vector<std::string> names(options.size());
  std::transform(options.begin(), options.end(), names.begin(), [](auto& o) { return o.name; });
  std::vector<bool> set(options.size());

  for (const Setting& setting : settings) {
    const std::string key = tidy(setting.key);
    const auto fail = [&](Cause cause, const std::string& message) {
      return Error{cause, message, detail::printable(key, 60), setting.line};
    };
    const auto index =
        static_cast<std::size_t>(std::find(names.begin(), names.end(), key) - names.begin());
    if (index == names.size()) {
      return fail(Cause::bad_option,
                  std::string(game.title.name) + " has no option " + quote(key) + hint(key, names));
    }
    Option& option = options[index];
    if (!set[index]) {
      option.value = setting.value;
    } else if (option.type == Option::Type::list) {
      option.value += ' ' + setting.value;
    } else {
      return fail(Cause::bad_option, key + " is set twice");
    }
    if (option.value.size() > limits::line_bytes) {
      return fail(Cause::over_limit, key + " is longer than the limit of 1 MiB");
    }
    set[index] = true;
  }
  return options;
}

// Of an option's lines, the last that holds a word which the error quotes, or else the first.
int line_of(const Error& error, std::span<const Setting> settings) {
  const std::vector<std::string_view> pieces = detail::split(error.message, '"');
  int line = 0;
  for (const Setting& setting : settings) {
    if (tidy(setting.key) != error.code) continue;
    const bool quoted =
        pieces.size() > 2 &&
        (' ' + tidy(setting.value) + ' ').find(' ' + std::string(pieces[1]) + ' ') !=
            std::string::npos;
    if (line == 0 || quoted) line = setting.line;
  }
  return line;
}

}  // namespace

std::string_view version() { return TABLERULES_VERSION; }

std::vector<Title> game_titles() {
  std::vector<Title> titles;
  for (const detail::CatalogEntry* entry : detail::catalog()) titles.push_back(entry->title);
  return titles;
}

Result<AnyGame> AnyGame::create(std::string_view name, std::span<const Setting> settings) {
  const auto entry = find_game(tidy(name));
  if (!entry) return entry.error();
  const auto options = with_settings(**entry, settings);
  if (!options) return options.error();
  const auto engine = (*entry)->create(*options);
  if (engine) return AnyGame(*engine);

  Error error = engine.error();
  error.line = line_of(error, settings);
  for (const Option& option : *options) {
    if (option.name != error.code) continue;
    error.message += detail::suggestion(tidy(option.value), option.domain.names);
  }
  return error;
}

Result<AnyGame> AnyGame::create(std::string_view name, std::string_view options) {
  if (options.size() > limits::line_bytes) {
    return Error{Cause::over_limit, "the options are longer than the limit of 1 MiB"};
  }
  std::vector<Setting> settings;
  while (!options.empty()) {
    const std::string_view piece = options.substr(0, options.find_first_of(";,\r\n"));
    options.remove_prefix(std::min(piece.size() + 1, options.size()));
    if (tidy(piece).empty()) continue;
    const std::size_t sign = piece.find_first_of("=:");
    if (sign == std::string_view::npos) {
      return Error{Cause::bad_option, "write an option as key=value, not " + quote(tidy(piece))};
    }
    settings.push_back({std::string(piece.substr(0, sign)), std::string(piece.substr(sign + 1))});
  }
  return create(name, settings);
}

AnyState AnyGame::start() const {
  AnyState state(detail::Blank{}, *this);
  engine_->start(state.bytes());
  return state;
}

bool operator==(const AnyGame& a, const AnyGame& b) {
  if (a.engine_ == b.engine_) return true;
  return a.title().name == b.title().name &&
         std::equal(a.options().begin(), a.options().end(), b.options().begin(),
                    [](const Option& x, const Option& y) { return x.value == y.value; });
}

}  // namespace tablerules
