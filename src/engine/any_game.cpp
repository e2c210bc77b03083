#include "tablerules/runtime/any_game.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "engine/catalog.hpp"
#include "engine/shared_games.hpp"
#include "tablerules/runtime/any_state.hpp"
#include "tablerules/runtime/limits.hpp"

namespace tablerules {
namespace {

using detail::as_name;
using detail::tidy;

// The nearest name if one is near, or else all of them.
std::string hint(const std::string& typed, const std::vector<std::string>& names) {
  std::string text = detail::suggestion(typed, names);
  if (!text.empty()) return text;
  for (const std::string& name : names) text += (text.empty() ? "; choose from " : ", ") + name;
  return text;
}

// "The Jelly Monster Lab" and "jelly_monster_lab" are one.
std::string plain_title(std::string_view title) {
  const std::string name = as_name(title);
  return name.starts_with("the-") ? name.substr(4) : name;
}

Result<const detail::CatalogEntry*> find_game(const std::string& name) {
  std::vector<std::string> names;
  for (const detail::CatalogEntry* entry : detail::catalog()) {
    if (entry->title.name == name) return entry;
    names.emplace_back(entry->title.name);
  }
  const std::string plain = plain_title(name);
  for (const detail::CatalogEntry* entry : detail::catalog()) {
    if (plain_title(entry->title.name) == plain || plain_title(entry->title.display) == plain) {
      return entry;
    }
  }
  return Error{Cause::unknown_game, "there is no game " + quote(name) + hint(plain, names),
               detail::printable(name, 60)};
}

bool sets(const Setting& setting, std::string_view option) {
  return as_name(setting.key) == as_name(option);
}

std::string as_flag(const std::string& value) {
  const std::string word = tidy(value);
  if (word == "yes" || word == "on") return "true";
  return word == "no" || word == "off" ? "false" : value;
}

std::string without_commas(std::string list) {
  std::replace(list.begin(), list.end(), ',', ' ');
  return list;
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
    auto named = std::find(names.begin(), names.end(), key);
    if (named == names.end())
      named =
          std::find_if(names.begin(), names.end(), [&](auto& name) { return sets(setting, name); });
    const auto index = static_cast<std::size_t>(named - names.begin());
    if (index == names.size()) {
      return fail(Cause::bad_option,
                  std::string(game.title.name) + " has no option " + quote(key) + hint(key, names));
    }
    Option& option = options[index];
    if (!set[index]) {
      option.value = option.type == Option::Type::flag ? as_flag(setting.value) : setting.value;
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

// A game whose lists hold commas gets them as they are. For any other, they separate.
auto create_engine(const detail::CatalogEntry& game, std::vector<Option> options) {
  auto engine = detail::shared_engine(game, options);
  bool has_commas = false;
  for (Option& option : options) {
    if (option.type != Option::Type::list || option.value.find(',') == std::string::npos) continue;
    option.value = without_commas(option.value);
    has_commas = true;
  }
  return engine || !has_commas ? engine : detail::shared_engine(game, options);
}

// Of an option's lines, the last that holds what the error quotes, as a whole word if any does, or
// else the first.
int line_of(const Error& error, std::span<const Setting> settings) {
  const std::vector<std::string_view> pieces = split(error.message, '"');
  const std::string quoted(pieces.size() > 2 ? pieces[1] : "\"");
  int line = 0;
  int best = 1;
  for (const Setting& setting : settings) {
    if (!sets(setting, error.code)) continue;
    const std::string words = ' ' + tidy(without_commas(setting.value)) + ' ';
    const int fit = words.find(' ' + quoted + ' ') != std::string::npos ? 2
                    : words.find(quoted) != std::string::npos           ? 1
                                                                        : 0;
    if (line == 0 || fit >= best) line = setting.line;
    best = std::max(best, fit);
  }
  return line;
}

// The defaults go together, so if one of them is refused, a setting has caused it.
void blame_setting(Error& error, const detail::CatalogEntry& game,
                   const std::vector<Option>& options, std::span<const Setting> settings) {
  if (error.code.empty()) return;  // no option is at fault
  std::vector<Option> trial = game.defaults();
  for (std::size_t index = 0; index < options.size(); ++index) {
    if (std::exchange(trial[index].value, options[index].value) == options[index].value) continue;
    const auto engine = create_engine(game, trial);
    if (engine || engine.error().code != error.code) continue;
    const std::string& name = options[index].name;
    error.line = line_of({error.cause, "", name}, settings);
    error.message = name + ": the default for " + error.code + " does not fit this, so set " +
                    error.code + " too (" + error.message + ')';
    return;
  }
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
  const auto engine = create_engine(**entry, *options);
  if (engine) return AnyGame(*engine);

  Error error = engine.error();
  if (std::none_of(settings.begin(), settings.end(),
                   [&](const Setting& setting) { return sets(setting, error.code); })) {
    blame_setting(error, **entry, *options, settings);
    return error;
  }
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

Result<AnyState> AnyGame::parse_position(std::string_view text) const {
  if (text.size() > limits::line_bytes) {
    return Error{Cause::over_limit, "the position is longer than the limit of 1 MiB"};
  }
  AnyState state(detail::Blank{}, *this);
  if (auto error = engine_->parse_position(detail::trim(text), state.bytes())) return *error;
  return state;
}

bool operator==(const AnyGame& a, const AnyGame& b) {
  if (a.engine_ == b.engine_) return true;
  return a.title().name == b.title().name &&
         std::equal(a.options().begin(), a.options().end(), b.options().begin(),
                    [](const Option& x, const Option& y) { return x.value == y.value; });
}

}  // namespace tablerules
