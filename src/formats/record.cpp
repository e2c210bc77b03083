// Keeping a record and writing it. Reading is in record_reader.cpp.
#include "tablerules/runtime/record.hpp"

#include <utility>

#include "formats/encoding.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/limits.hpp"

namespace tablerules {
namespace {

constexpr std::size_t line_width = 100;

void write_line(std::string& text, std::string_view key, std::string_view value) {
  text.append(key).append(value.empty() ? ":" : ": ").append(value) += '\n';
}

// A long list goes on several lines, which the reader joins.
void write_option(std::string& text, const Option& option) {
  std::string line;
  for (const std::string_view word : detail::split(option.value)) {
    if (!line.empty() && option.name.size() + line.size() + word.size() + 3 > line_width) {
      write_line(text, option.name, line);
      line.clear();
    }
    line.append(line.empty() ? "" : " ").append(word);
  }
  write_line(text, option.name, line);
}

}  // namespace

std::optional<Error> Record::append(int action, Player seat) {
  // Growing first means that running out of memory changes nothing.
  if (actions_.capacity() < actions_.size() + max_players) {
    actions_.reserve(2 * actions_.size() + max_players);
  }
  if (seat == whoever) seat = end_.to_move();
  if (!end_.advance(action, seat)) return end_.check(action, seat);
  if (seat != recorded_.to_move()) {
    early_[seat] = action;
    return std::nullopt;
  }
  for (std::optional<int> next = action; next && recorded_.advance(*next);) {
    actions_.push_back(*next);
    const Player mover = recorded_.to_move();
    next = is_seat(mover) ? std::exchange(early_[mover], std::nullopt) : std::nullopt;
  }
  return std::nullopt;
}

std::optional<Error> Record::add_note(Note note) {
  const auto refuse = [&](const std::string& why, Cause cause = Cause::bad_record) {
    return Error{cause, "the note " + detail::quote(note.key) + ' ' + why};
  };
  const std::string whole = note.key + ": " + note.value;
  if (!detail::tidy(note.key).starts_with("x-")) return refuse("needs a key that begins with x-");
  if (note.key.find_first_of(":#") != std::string::npos) return refuse("has : or # in its key");
  // So that whatever can be written can also be read.
  std::size_t bytes = whole.size();
  for (const Note& kept : notes_) bytes += kept.key.size() + kept.value.size();
  if (notes_.size() == limits::notes || bytes > limits::line_bytes) {
    return refuse("is past the limit of 1024 notes, or the limit of 1 MiB in all",
                  Cause::over_limit);
  }
  if (!detail::is_utf8(whole)) return refuse("is not UTF-8; save the text as UTF-8");
  if (!detail::is_one_line(whole)) return refuse("must fit on one line");
  if (detail::trim(note.key) != note.key || detail::trim(note.value) != note.value) {
    return refuse("has spaces around it, which a record cannot keep");
  }
  notes_.push_back(std::move(note));
  return std::nullopt;
}

Result<std::string> Record::text() const {
  if (recorded_ != end_) {
    return Error{Cause::bad_record, "a record lists bids by seat, and player " +
                                        std::to_string(to_int(recorded_.to_move())) +
                                        "'s is not in yet; until then, save a snapshot"};
  }
  const AnyGame& game = start_.game();
  std::string text;
  write_line(text, "format", std::to_string(format_version));
  write_line(text, "game", game.title().name);
  write_line(text, "rules", std::to_string(game.title().revision));
  for (const Option& option : game.options()) {
    if (option.stored) write_option(text, option);
  }
  for (const Note& note : notes_) write_line(text, note.key, note.value);
  if (start_ != game.start()) write_line(text, "position", to_json(start_));
  if (!actions_.empty()) text += '\n';
  for (const int action : actions_) text.append(game.lexicon().action_text(action)) += '\n';
  return text;
}

}  // namespace tablerules
