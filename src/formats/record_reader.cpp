#include <algorithm>

#include "formats/encoding.hpp"
#include "formats/versions.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/limits.hpp"
#include "tablerules/runtime/record.hpp"

namespace tablerules {
namespace {

using detail::quote;
using detail::tidy;
using detail::trim;

Error at_line(int line, Error error) {
  error.line = line;
  return error;
}

Error bad_record(int line, std::string message) {
  return {Cause::bad_record, std::move(message), "", line};
}

// The lines that say something, one at a time.
class RecordLines {
 public:
  explicit RecordLines(std::string_view text) : rest_(text) { next(); }

  bool done() const { return text().empty(); }
  int number() const { return number_; }
  std::string_view with_comment() const { return line_; }
  std::string_view text() const { return trim(line_.substr(0, line_.find('#'))); }
  bool is_header() const { return text().find(':') != std::string_view::npos; }

  std::optional<Error> check_length() const {
    if (line_.size() <= limits::line_bytes) return std::nullopt;
    return Error{Cause::over_limit, "the line is longer than the limit of 1 MiB", "", number_};
  }

  void next() {
    for (line_ = {}; done() && !rest_.empty(); ++number_) {
      line_ = rest_.substr(0, rest_.find('\n'));
      rest_.remove_prefix(std::min(line_.size() + 1, rest_.size()));
    }
  }

 private:
  std::string_view rest_;
  std::string_view line_;
  int number_ = 0;
};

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
};

std::optional<Error> check_version(const std::optional<Setting>& line, int newest) {
  if (!line) return std::nullopt;
  const auto error = detail::check_version(line->key, line->value, newest, Cause::bad_record);
  return error ? std::optional(at_line(line->line, *error)) : std::nullopt;
}

Result<Header> read_header(RecordLines& lines) {
  constexpr std::size_t max_lines = 10'000;
  Header header;
  for (; lines.is_header(); lines.next()) {
    if (auto error = lines.check_length()) return *error;
    if (header.options.size() + header.notes.size() == max_lines) {
      return Error{Cause::over_limit, "the header has over 10000 lines", "", lines.number()};
    }
    const std::string key = tidy(lines.text().substr(0, lines.text().find(':')));
    // A note is kept as it is, so a # in it starts no comment.
    const bool is_note = key.starts_with("x-");
    const std::string_view text = is_note ? lines.with_comment() : lines.text();
    const std::size_t colon = text.find(':');
    const Setting setting{is_note ? std::string(trim(text.substr(0, colon))) : key,
                          std::string(trim(text.substr(colon + 1))), lines.number()};

    if (std::optional<Setting>* slot = header.slot(key)) {
      if (*slot) return bad_record(lines.number(), key + " is set twice");
      *slot = setting;
      if (auto error = check_version(header.format, format_version)) return *error;
    } else {
      (is_note ? header.notes : header.options).push_back(setting);
    }
  }
  return header;
}

// A mistyped "game" or "format" looks like an option, so say so before the game objects to it.
std::optional<Error> check_spelling(const Header& header) {
  for (const Setting& option : header.options) {
    for (const std::string_view key : {"format", "game", "rules", "position"}) {
      if (option.key.size() > key.size() + 1 || detail::edit_distance(option.key, key) > 1)
        continue;
      return bad_record(option.line, "there is no key " + quote(option.key) + "; did you mean " +
                                         quote(key) + '?');
    }
  }
  return std::nullopt;
}

// The snapshot has every option, so the header need not repeat them, but it may not disagree.
Result<AnyState> read_position(const Header& header, const Setting& name, const Setting& position) {
  Result<AnyState> state = state_from_json(position.value);
  if (!state) return at_line(position.line, state.error());
  if (tidy(name.value) != state->game().title().name) {
    return bad_record(name.line, "the game is " + quote(name.value) + ", but the position is of " +
                                     std::string(state->game().title().name));
  }
  std::vector<Setting> settings = header.options;
  for (const Option& option : state->game().options()) {
    const auto names_it = [&](const Setting& setting) { return setting.key == option.name; };
    if (std::none_of(settings.begin(), settings.end(), names_it)) {
      settings.push_back({option.name, option.value, position.line});
    }
  }
  const Result<AnyGame> game = AnyGame::create(name.value, settings);
  if (!game) return game.error();
  for (std::size_t index = 0; index < game->options().size(); ++index) {
    const Option& ours = game->options()[index];
    const Option& theirs = state->game().options()[index];
    if (ours.value == theirs.value) continue;
    return bad_record(position.line, "the position has " + ours.name + ' ' + quote(theirs.value) +
                                         ", but the header has " + quote(ours.value));
  }
  return state;
}

Result<AnyState> read_start(const Header& header, const RecordLines& lines) {
  if (!header.game) {
    if (auto error = check_spelling(header)) return *error;
    const std::string found = lines.done() ? "" : ", but has " + quote(lines.text()) + " first";
    return bad_record(lines.done() ? 0 : lines.number(),
                      "a record needs a header line such as \"game: goofspiel\"" + found);
  }
  if (header.position) return read_position(header, *header.game, *header.position);
  const Result<AnyGame> game = AnyGame::create(header.game->value, header.options);
  if (game) return game->start();
  if (game.error().cause == Cause::unknown_game) return at_line(header.game->line, game.error());
  return check_spelling(header).value_or(game.error());
}

std::optional<Error> read_action(Record& record, const RecordLines& lines) {
  if (auto error = lines.check_length()) return error;
  const std::string_view text = lines.text();
  if (lines.is_header()) {
    return bad_record(0, quote(text) + " is a header line, and those come before the first action");
  }
  const Lexicon& lexicon = record.start().game().lexicon();
  const Result<int> action = lexicon.parse_action(text);
  if (!action) {
    Error error = lexicon.parse_action(text, record.end().legal_actions()).error();
    if (text.find('=') != std::string_view::npos)
      error.message += "; a header line is \"key: value\"";
    return error;
  }
  std::optional<Error> error = record.append(*action);
  if (error) error->message = quote(text) + " is not legal: " + error->message;
  return error;
}

}  // namespace

Result<Record> Record::parse(std::string_view text) {
  const Result<std::string> decoded = detail::decode_text(text, Cause::bad_record);
  if (!decoded) return decoded.error();
  RecordLines lines(*decoded);
  const Result<Header> header = read_header(lines);
  if (!header) return header.error();
  const Result<AnyState> start = read_start(*header, lines);
  if (!start) return start.error();
  if (auto error = check_version(header->rules, start->game().title().revision)) return *error;

  Record record(*start);
  for (const Setting& note : header->notes) {
    if (auto error = record.add_note({note.key, note.value})) return at_line(note.line, *error);
  }
  for (; !lines.done(); lines.next()) {
    if (auto error = read_action(record, lines)) return at_line(lines.number(), *error);
  }
  return record;
}

Result<Record> parse_record_or_snapshot(std::string_view text) {
  const Result<std::string> decoded = detail::decode_text(text, Cause::bad_record);
  if (!decoded) return decoded.error();
  if (decoded->starts_with("{\\rtf"))
    return bad_record(0, "this is rich text; save it as plain text");
  if (trim(*decoded).empty()) {
    return bad_record(
        0, "the text is empty; a record needs a header line such as \"game: goofspiel\"");
  }
  RecordLines lines(*decoded);
  while (lines.text().starts_with("//")) lines.next();
  if (!lines.text().starts_with('{')) return Record::parse(*decoded);
  if (!trim(*decoded).starts_with('{')) return bad_record(1, "JSON cannot hold comments");
  const Result<AnyState> state = state_from_json(*decoded);
  if (!state) return state.error();
  return Record(*state);
}

}  // namespace tablerules
