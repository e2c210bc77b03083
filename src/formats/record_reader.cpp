// Reading a record. Its lines come from record_lines.cpp, and its header from record_header.cpp.
#include <algorithm>

#include "base/text.hpp"
#include "formats/journal.hpp"
#include "formats/record_header.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules {
namespace {

using detail::at_line;
using detail::bad_record;
using detail::RecordLines;
using detail::TornLine;
using detail::trim;

// A notation that does not begin with a word may look like a bullet or a line's number.
bool begins_with_words(const Lexicon& lexicon) {
  const std::vector<KindInfo>& kinds = lexicon.actions().kinds();
  return std::all_of(kinds.begin(), kinds.end(), [](const KindInfo& kind) {
    return kind.wording[0] >= 'a' && kind.wording[0] <= 'z';
  });
}

Result<int> parse_action(const Lexicon& lexicon, const RecordLines& lines) {
  if (lines.text() != lines.as_written() && !begins_with_words(lexicon)) {
    if (Result<int> action = lexicon.parse_action(lines.as_written())) return action;
  }
  return lexicon.parse_action(lines.text());
}

std::optional<Error> read_action(Record& record, const RecordLines& lines) {
  if (auto error = lines.check_length()) return error;
  const Lexicon& lexicon = record.start().game().lexicon();
  const std::string_view text = lines.text();
  const Result<int> action = parse_action(lexicon, lines);
  if (!action && lines.setting()) {
    return bad_record(0, quote(text) + " is a header line, and those come before the first action");
  }
  if (!action) return lexicon.parse_action(text, record.end().legal_actions()).error();
  std::optional<Error> error = record.append(*action);
  if (error) error->message = quote(text) + " is not legal: " + error->message;
  return error;
}

// After a power cut, a file may end in zeros where the last write should be. They are a torn line.
std::optional<std::string> with_zeros_marked(std::string_view text) {
  if (!text.ends_with('\0') || text.find("journal:") == std::string_view::npos) return std::nullopt;
  return std::string(text.substr(0, text.find_last_not_of('\0') + 1)) + "...";
}

Result<Record> read_record(std::string_view text, TornLine torn) {
  const std::optional<std::string> marked = with_zeros_marked(text);
  const Result<std::string> decoded =
      detail::decode_lines(marked ? *marked : text, Cause::bad_record);
  if (!decoded) return decoded.error();
  RecordLines lines(*decoded);
  Result<detail::RecordHeader> header = detail::read_record_header(lines);
  if (!header) return header.error();
  if (header->is_journal) {
    if (auto error = detail::read_journal(header->record, lines, torn)) return *error;
  } else {
    for (; !lines.done(); lines.next()) {
      if (auto error = read_action(header->record, lines)) return at_line(lines.number(), *error);
    }
  }
  return std::move(header->record);
}

}  // namespace

Result<Record> Record::parse(std::string_view text) { return read_record(text, TornLine::refuse); }

Result<Record> Record::recover(std::string_view text) { return read_record(text, TornLine::drop); }

Result<Record> parse_record_or_snapshot(std::string_view text) {
  if (text.starts_with("format:")) return Record::parse(text);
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
  if (!lines.text().starts_with('{')) return Record::parse(text);
  if (!trim(*decoded).starts_with('{')) return bad_record(1, "JSON cannot hold comments");
  const Result<AnyState> state = state_from_json(*decoded);
  if (!state) return state.error();
  return Record(*state);
}

}  // namespace tablerules
