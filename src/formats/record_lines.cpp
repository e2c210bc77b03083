#include "formats/record_lines.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tablerules/runtime/limits.hpp"

namespace tablerules::detail {
namespace {

constexpr auto nowhere = std::string_view::npos;

// "-", "•", ">" and the like; the length in bytes, or 0.
std::size_t leading_bullet(std::string_view text) {
  if (text.starts_with('>')) return 1;
  for (const std::string_view sign : {"-", "*", "+"}) {
    if (text.starts_with(sign) && leading_space(text.substr(1)) > 0) return 1;
  }
  // Bullets, dashes and squares, and the private character that Word's own bullet is copied as.
  for (const std::string_view sign :
       {"\xE2\x80\xA2", "\xE2\x80\xA3", "\xE2\x81\x83", "\xE2\x97\xA6", "\xE2\x97\x8F",
        "\xE2\x97\x8B", "\xE2\x96\xAA", "\xE2\x96\xA0", "\xE2\x80\x93", "\xE2\x80\x94", "\xC2\xB7",
        "\xEF\x82\xB7"}) {
    if (text.starts_with(sign)) return sign.size();
  }
  return 0;
}

// "12.", "12)" or "(12)". A bare number, or one with a colon, might be meant for a seat.
std::size_t leading_ordinal(std::string_view text) {
  const std::size_t first = text.starts_with('(') ? 1 : 0;
  const std::size_t end = text.find_first_not_of("0123456789", first);
  if (end == first || end == nowhere || (text[end] != '.' && text[end] != ')')) return 0;
  const bool is_fraction = end + 1 < text.size() && text[end + 1] >= '0' && text[end + 1] <= '9';
  return is_fraction ? 0 : end + 1;
}

// A mark with nothing after it stays, to be complained of. Only a quoted blank line goes.
std::string_view without_list_marks(std::string_view text) {
  text = trim(text);
  while (const std::size_t mark = std::max(leading_bullet(text), leading_ordinal(text))) {
    if (mark == text.size() && text != ">") break;
    text = trim(text.substr(mark));
  }
  return text;
}

// "**game:** goofspiel", or "`bid 3`".
std::string without_emphasis(std::string_view text) {
  for (const std::string_view mark : {"**", "`"}) {
    const std::size_t close = text.starts_with(mark) ? text.find(mark, mark.size()) : nowhere;
    if (close == nowhere) continue;
    return std::string(trim(std::string(text).erase(close, mark.size()).substr(mark.size())));
  }
  return std::string(text);
}

// What underlines a title, or divides a page.
bool is_ruler(std::string_view text) {
  return text.size() >= 3 && text.find_first_not_of("-=_*") == nowhere;
}

// As in YAML, TOML or prose.
std::string_view without_quotes(std::string_view value) {
  for (const std::string_view pair : {"\"\"", "''", "``", "[]", "\xE2\x80\x9C\xE2\x80\x9D"}) {
    const std::size_t half = pair.size() / 2;
    if (value.size() < pair.size() || !value.starts_with(pair.substr(0, half))) continue;
    const std::string_view inner = value.substr(half, value.size() - pair.size());
    if (value.find(pair.substr(half), half) == value.size() - half) return inner;
  }
  return value;
}

bool is_note(std::string_view text) {
  return is_note_key(text) && text.find_first_of(":=") != nowhere;
}

}  // namespace

bool is_note_key(std::string_view key) {
  return key.size() >= 2 && (key[0] == 'x' || key[0] == 'X') && (key[1] == '-' || key[1] == '_');
}

RecordLines::RecordLines(std::string_view text)
    : rest_(text), notes_keep_soft_breaks_(trim(text).find('\n') != nowhere) {
  next();
}

// Release 1.0 let a note hold a soft break. But if soft breaks are what divides this text into
// lines, they end a note too.
void RecordLines::take_line() {
  std::size_t end = 0;
  while (end < rest_.size() && rest_[end] != '\n' && !is_soft_break(rest_[end])) ++end;
  if (end < rest_.size() && rest_[end] != '\n' && notes_keep_soft_breaks_ && !after_soft_break_ &&
      is_note_key(without_list_marks(rest_.substr(0, end)))) {
    end = std::min(rest_.find('\n', end), rest_.size());
  }
  line_ = rest_.substr(0, end);
  has_line_end_ = end < rest_.size();
  after_soft_break_ = has_line_end_ && rest_[end] != '\n';
  rest_.remove_prefix(has_line_end_ ? end + 1 : end);
  ++number_;
}

void RecordLines::next() {
  const int last = number_;
  for (text_.clear(); text_.empty() && !rest_.empty();) {
    take_line();
    as_written_ = trim(line_.substr(0, line_.find('#')));
    std::string_view text = without_list_marks(as_written_);
    const std::size_t fence = leading_fence(text);
    text = without_list_marks(text.substr(fence));
    is_fence_tag_ = fence > 0 && is_language_tag(text);
    line_.remove_prefix(static_cast<std::size_t>(text.data() - line_.data()));
    if (!is_note(text)) text = without_closing_fence(text);
    if (is_ruler(text)) continue;
    text_ = without_emphasis(check_length() ? text.substr(0, 80) : text);  // if it will be refused
  }
  follows_a_gap_ = number_ > last + 1;
}

std::optional<Error> RecordLines::check_length() const {
  if (line_.size() <= limits::line_bytes) return std::nullopt;
  return Error{Cause::over_limit, "the line is longer than the limit of 1 MiB", "", number_};
}

std::string_view RecordLines::comment() const {
  const std::size_t sign = line_.find('#');
  return sign == nowhere ? "" : trim(line_.substr(sign + 1));
}

std::optional<Setting> RecordLines::setting() const {
  if (is_note(text_)) {
    // A # in a note starts no comment.
    const std::string_view whole = is_note_key(line_) ? line_ : text_;
    const std::size_t sign = text_.find(text_.find(':') != nowhere ? ':' : '=');
    return Setting{std::string(trim(whole.substr(0, sign))).replace(1, 1, "-"),
                   std::string(trim(whole.substr(sign + 1))), number_};
  }
  const std::size_t sign = text_.find_first_of(":=");
  if (sign == nowhere) return std::nullopt;
  const std::string key = as_name(text().substr(0, sign));
  // An item of a list may hold an equals sign too.
  const bool is_name = key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == nowhere;
  if (text_[sign] == '=' && (key.empty() || !is_name)) return std::nullopt;
  return Setting{key, std::string(without_quotes(trim(text().substr(sign + 1)))), number_};
}

}  // namespace tablerules::detail
