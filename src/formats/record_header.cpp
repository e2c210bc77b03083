#include "formats/record_header.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "formats/journal.hpp"
#include "formats/versions.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules::detail {
namespace {

constexpr std::array<std::string_view, 4> record_keys{"format", "game", "rules", "position"};
constexpr std::size_t max_header_lines = 10'000;

struct Header {
  std::optional<Setting> format, game, rules, position;
  std::vector<Setting> options;
  std::vector<Setting> notes;

  std::optional<Setting>* slot(std::string_view key) {
    if (key == "format") return &format;
    if (key == "game") return &game;
    if (key == "rules") return &rules;
    return key == "position" ? &position : nullptr;
  }
  bool is_journal() const { return format && parse_number(format->value) == journal_format; }
  bool full() const { return options.size() + notes.size() == max_header_lines; }
};

std::optional<Error> check_version(const std::optional<Setting>& line, int newest) {
  if (!line) return std::nullopt;
  const auto error = detail::check_version(line->key, line->value, newest, Cause::bad_record);
  return error ? std::optional(at_line(line->line, *error)) : std::nullopt;
}

bool is_letter(char c) { return c >= 'a' && c <= 'z'; }
bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_near(std::string_view typed, std::string_view word) {
  const std::size_t slips = word.size() < 7 ? 1 : 2;
  return typed.size() <= word.size() + slips && edit_distance(typed, word) <= slips;
}

// Runs of letters and of digits, whatever divides them: "Max_turns;30" is max, turns and 30.
std::vector<std::string> words_of(std::string_view text) {
  constexpr std::size_t enough = 200;
  std::vector<std::string> words;
  char last = ' ';
  for (const char c : tidy(text.substr(0, enough))) {
    const bool goes_on = is_letter(c) ? is_letter(last) : is_digit(last);
    last = c;
    if (!is_letter(c) && !is_digit(c)) continue;
    (goes_on ? words.back() : words.emplace_back()) += c;
  }
  return words;
}

// Tells a title, and the rest of a wrapped list, from a key or an action with a slip in it. It asks
// the game under its default options, which is made only if a line is in doubt.
class Doubts {
 public:
  explicit Doubts(const RecordLines& start) : start_(start) {}

  bool is_action(const RecordLines& line) {
    return game() && (game()->lexicon().parse_action(line.as_written()) ||
                      game()->lexicon().parse_action(line.text()));
  }

  bool is_title(const RecordLines& line) {
    if (line.is_fence_tag()) return true;
    const std::optional<Setting> setting = line.setting();
    if (setting && !could_be_title(*setting)) return false;
    if (!game()) return true;  // which is the error to tell of
    const std::vector<std::string> words = words_of(line.text());
    return !is_action(line) && !resembles_action(words) && !resembles_setting(words);
  }

  bool continues_list(const RecordLines& line, const std::string& key) {
    if (!game() || !is_list(key) || is_action(line)) return false;
    const std::string text = tidy(line.text());
    const std::string_view first = std::string_view(text).substr(0, text.find(' '));
    if (!std::all_of(first.begin(), first.end(), is_letter)) return true;
    const std::vector<std::string> words = words_of(text);
    return !line.follows_a_gap() && !resembles_action(words) && !resembles_setting(words);
  }

 private:
  const std::optional<AnyGame>& game() {
    for (; !start_.done() && !sought_; start_.next()) {
      const std::optional<Setting> setting = start_.setting();
      if (!setting || setting->key != "game") continue;
      if (const Result<AnyGame> game = AnyGame::create(setting->value)) game_ = *game;
      sought_ = true;
    }
    return game_;
  }

  bool is_list(const std::string& key) const {
    return std::any_of(game_->options().begin(), game_->options().end(), [&](const Option& option) {
      return option.type == Option::Type::list && as_name(option.name) == key;
    });
  }

  // "Here is our game:", or "Turn the Tide: house rules". Any other key may be a wrong one.
  bool could_be_title(const Setting& setting) {
    if (is_note_key(setting.key)) return false;
    if (setting.key.find('-') != std::string::npos && setting.value.empty()) return true;
    if (std::count(record_keys.begin(), record_keys.end(), setting.key) > 0 || !game())
      return false;
    return setting.key == game()->title().name || setting.key == as_name(game()->title().display);
  }

  bool resembles_action(const std::vector<std::string>& words) const {
    const std::vector<KindInfo>& kinds = game_->lexicon().actions().kinds();
    return !words.empty() && std::any_of(kinds.begin(), kinds.end(), [&](const KindInfo& kind) {
      const std::vector<std::string_view> form = split(kind.wording);
      // A value such as c4 counts twice here, so only words without digits make a line too long.
      const auto prose = std::count_if(words.begin(), words.end(),
                                       [](const std::string& word) { return is_letter(word[0]); });
      return is_near(words[0], form[0]) && prose <= std::ssize(form);
    });
  }

  // "players 3", "3 players", "max turns - 50"; but not "Game 3", since the game is named below.
  bool resembles_setting(const std::vector<std::string>& words) const {
    if (words.size() == 2 && is_digit(words[1][0]) &&
        (is_near(words[0], "format") || is_near(words[0], "rules"))) {
      return true;
    }
    const std::size_t first = !words.empty() && is_digit(words[0][0]) ? 1 : 0;
    std::string key;
    for (std::size_t last = first; last < std::min(words.size(), first + 3); ++last) {
      key += (key.empty() ? "" : "-") + words[last];
      const std::size_t after = words.size() - last - 1;
      const bool has_number = std::any_of(
          words.begin(), words.end(), [](const std::string& word) { return is_digit(word[0]); });
      for (const Option& option : game_->options()) {
        if (is_near(key, option.name) && (after <= 1 || has_number)) return true;
      }
    }
    return false;
  }

  RecordLines start_;
  bool sought_ = false;
  std::optional<AnyGame> game_;
};

std::optional<Error> add_setting(Header& header, const Setting& setting) {
  if (header.full()) {
    return Error{Cause::over_limit, "the header has over 10000 lines", "", setting.line};
  }
  std::optional<Setting>* slot = header.slot(setting.key);
  if (slot == nullptr) {
    (is_note_key(setting.key) ? header.notes : header.options).push_back(setting);
    return std::nullopt;
  }
  if (*slot) return bad_record(setting.line, setting.key + " is set twice");
  *slot = setting;
  return check_version(header.format, journal_format);
}

// Under options other than the defaults, a game may have actions that look like nothing it knew.
bool is_action_under(const Header& header, const RecordLines& line) {
  if (!header.game) return false;
  const Result<AnyGame> game = AnyGame::create(header.game->value, header.options);
  return game && game->lexicon().parse_action(line.as_written());
}

Result<Header> read_header(RecordLines& lines) {
  constexpr int max_title_lines = 20;
  Doubts doubts(lines);
  for (int title = 0; title < max_title_lines && !lines.done(); ++title, lines.next()) {
    if (auto error = lines.check_length()) return *error;
    if (!doubts.is_title(lines)) break;
  }

  Header header;
  std::string key;  // of the line above
  for (bool met_gap = false; !lines.done(); lines.next()) {
    if (auto error = lines.check_length()) return *error;
    std::optional<Setting> setting = lines.setting();
    if (header.is_journal() && (!setting || !lines.has_line_end())) break;
    if (header.is_journal() && setting->key == journal_key && setting->value.empty()) {
      lines.next();
      return header;
    }
    if (setting && lines.text().find(':') == std::string::npos && doubts.is_action(lines)) break;
    if (!setting) {
      if (header.options.empty() || !doubts.continues_list(lines, key)) break;
      const bool first_gap = lines.follows_a_gap() && !std::exchange(met_gap, true);
      if (first_gap && is_action_under(header, lines)) break;
      setting = Setting{key, std::string(lines.text()), lines.number()};
    }
    key = setting->key;
    if (auto error = add_setting(header, *setting)) return *error;
  }
  if (header.is_journal()) {
    return bad_record(lines.number(),
                      "format 2 is a journal, whose header ends with the line \"journal:\"; this "
                      "one is cut off, and so holds no step");
  }
  return header;
}

// A mistyped "game" or "format" looks like an option, so say so before the game objects to it.
std::optional<Error> check_spelling(const Header& header) {
  for (const Setting& option : header.options) {
    if (option.key.starts_with('{')) {
      return bad_record(option.line, "JSON needs a file to itself, or \"position:\" before it");
    }
    for (const std::string_view key : record_keys) {
      if (option.key.size() > key.size() + 1 || edit_distance(option.key, key) > 1) continue;
      return bad_record(option.line, "there is no key " + quote(option.key) + "; did you mean " +
                                         quote(key) + '?');
    }
  }
  return std::nullopt;
}

// The snapshot has every option, so the header need not repeat them, but it may not disagree.
Result<AnyState> read_snapshot(const Header& header, const Setting& name, const Setting& position) {
  Result<AnyState> state = state_from_json(position.value);
  if (!state) return at_line(position.line, state.error());
  const std::string_view ours = state->game().title().name;
  if (tidy(name.value) != ours) {
    const Result<AnyGame> named = AnyGame::create(name.value);
    if (!named || named->title().name != ours) {
      return bad_record(name.line, "the game is " + quote(name.value) +
                                       ", but the position is of " + std::string(ours));
    }
  }
  std::vector<Setting> settings = header.options;
  for (const Option& option : state->game().options()) {
    const auto names_it = [&](const Setting& line) { return line.key == as_name(option.name); };
    if (std::none_of(settings.begin(), settings.end(), names_it)) {
      settings.push_back({option.name, option.value, position.line});
    }
  }
  const Result<AnyGame> game = AnyGame::create(name.value, settings);
  if (!game) return game.error();
  for (std::size_t index = 0; index < game->options().size(); ++index) {
    const Option& stated = game->options()[index];
    const Option& held = state->game().options()[index];
    if (stated.value == held.value) continue;
    return bad_record(position.line, "the position has " + held.name + ' ' + quote(held.value) +
                                         ", but the header has " + quote(stated.value));
  }
  return state;
}

Result<AnyState> read_start(const Header& header, const RecordLines& first) {
  if (!header.game) {
    if (auto error = check_spelling(header)) return *error;
    const std::string found = first.done() ? "" : ", but has " + quote(first.text()) + " first";
    return bad_record(first.done() ? 0 : first.number(),
                      "a record needs a header line such as \"game: goofspiel\"" + found);
  }
  const std::optional<Setting>& position = header.position;
  if (position && position->value.starts_with('{'))
    return read_snapshot(header, *header.game, *position);
  const Result<AnyGame> game = AnyGame::create(header.game->value, header.options);
  if (game && position) {
    Result<AnyState> state = game->parse_position(position->value);
    if (state) return state;
    return at_line(position->line, {Cause::bad_snapshot, state.error().message});
  }
  if (game) return game->start();
  if (game.error().cause == Cause::unknown_game) return at_line(header.game->line, game.error());
  return check_spelling(header).value_or(game.error());
}

// A header that fails may only have been cut short by a stray line, and then that is to blame.
Error blame(const Error& error, Header header, const RecordLines& first, const RecordLines& stray) {
  for (RecordLines lines = stray; !lines.done(); lines.next()) {
    const std::optional<Setting> setting = lines.setting();
    if (setting && add_setting(header, *setting)) return error;
  }
  const Result<AnyState> start = read_start(header, first);
  if (!start && start.error().message == error.message) return error;
  if (!header.game) return start.error();
  const char* why =
      Doubts(first).is_action(stray)
          ? " is an action, and those come after the header"
          : " is neither an action nor \"key: value\"; put # before a title or a remark";
  return bad_record(stray.number(), quote(stray.text()) + why);
}

}  // namespace

Result<RecordHeader> read_record_header(RecordLines& lines) {
  const RecordLines first = lines;
  const Result<Header> header = read_header(lines);
  if (!header) return header.error();
  const Result<AnyState> start = read_start(*header, first);
  if (!start && header->is_journal()) return start.error();
  if (!start) return blame(start.error(), *header, first, lines);
  if (auto error = check_version(header->rules, start->game().title().revision)) return *error;

  Record record(*start);
  for (const Setting& note : header->notes) {
    if (auto error = record.add_note({note.key, note.value})) return at_line(note.line, *error);
  }
  return RecordHeader{std::move(record), header->is_journal()};
}

}  // namespace tablerules::detail
