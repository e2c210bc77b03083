#include "formats/journal.hpp"

#include <vector>

#include "base/text.hpp"
#include "formats/record_header.hpp"

namespace tablerules::detail {
namespace {

std::optional<Setting> note_in(const RecordLines& line) {
  std::optional<Setting> setting = line.setting();
  return setting && is_note_key(setting->key) ? setting : std::nullopt;
}

bool is_whole(const RecordLines& line) {
  return line.has_line_end() && (line.text().ends_with(';') || note_in(line));
}

std::optional<Player> mover_named(std::string_view name, const AnyGame& game) {
  if (name == mover_name(Player::chance)) return Player::chance;
  for (const Player seat : all_seats(game.players())) {
    if (name == mover_name(seat)) return seat;
  }
  return std::nullopt;
}

std::optional<Error> read_entry(Record& record, const RecordLines& line) {
  if (const auto note = note_in(line)) return record.add_note({note->key, note->value});
  const std::string_view entry = line.text().substr(0, line.text().size() - 1);
  if (entry.starts_with(undo_words)) {
    const auto steps = parse_number<std::size_t>(entry.substr(undo_words.size()));
    if (steps && *steps < record.steps().size()) return record.truncate(*steps);
    return bad_record(0, quote(entry) + " names no earlier step");
  }
  const std::size_t colon = entry.find(':');
  const AnyGame& game = record.start().game();
  const std::optional<Player> seat = mover_named(tidy(entry.substr(0, colon)), game);
  if (!seat || colon == std::string_view::npos) {
    return bad_record(0, quote(entry) + " does not begin with chance or a player, and a colon");
  }
  const Result<int> action = game.lexicon().parse_action(entry.substr(colon + 1));
  if (!action) return action.error();
  std::optional<Error> error = record.append(*action, *seat, std::nullopt, line.comment());
  if (error && error->cause == Cause::illegal_move) {
    error->message = quote(entry) + " is not legal: " + error->message;
  }
  return error;
}

// `earlier` holds each numbered line so far. A write that was retried may repeat some.
std::optional<Error> read_line(Record& record, const RecordLines& line,
                               std::vector<std::string_view>& earlier) {
  const std::string_view written = line.as_written();
  if (earlier.empty() && note_in(line)) return read_entry(record, line);
  const auto number = parse_number<std::size_t>(written.substr(0, written.find('.'))).value_or(0);
  if (number >= 1 && number <= earlier.size() && earlier[number - 1] == written)
    return std::nullopt;
  if (number != earlier.size() + 1) {
    return bad_record(0, quote(written) + " should be numbered " +
                             std::to_string(earlier.size() + 1) +
                             "; the journal has lost a line, or has one from another");
  }
  earlier.push_back(written);
  return read_entry(record, line);
}

}  // namespace

std::optional<Error> read_journal(Record& record, RecordLines& lines, TornLine torn) {
  std::vector<std::string_view> earlier;
  for (; !lines.done(); lines.next()) {
    if (auto error = lines.check_length()) return error;
    if (!is_whole(lines)) {
      Error error{Cause::bad_record, "the line " + quote(lines.as_written()) + " is torn", "",
                  lines.number()};
      lines.next();
      if (!lines.done()) return error;
      if (torn == TornLine::drop) break;
      error.message +=
          ": it lacks its semicolon or its line break, as after a crash; recovering drops it";
      error.code = "torn-line";
      return error;
    }
    if (auto error = read_line(record, lines, earlier)) return at_line(lines.number(), *error);
  }
  return std::nullopt;
}

}  // namespace tablerules::detail
