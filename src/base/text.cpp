#include "base/text.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

#include <boost/endian/conversion.hpp>
#include <boost/locale/utf.hpp>

#include "tablerules/runtime/limits.hpp"

namespace tablerules::detail {
namespace {

using boost::endian::order;

template <order Order>
std::optional<std::string> from_utf16(std::string_view bytes) {
  namespace utf = boost::locale::utf;  // the rest of Boost.Locale throws
  if (bytes.size() % 2 != 0) return std::nullopt;
  std::u16string units(bytes.size() / 2, u'\0');
  const auto* next = reinterpret_cast<const unsigned char*>(bytes.data());
  for (char16_t& unit : units) {
    unit = boost::endian::endian_load<std::uint16_t, 2, Order>(std::exchange(next, next + 2));
  }
  std::string text;
  for (auto unit = units.begin(); unit != units.end();) {
    const utf::code_point point = utf::utf_traits<char16_t>::decode(unit, units.end());
    if (!utf::is_valid_codepoint(point)) return std::nullopt;
    utf::utf_traits<char>::encode(point, std::back_inserter(text));
  }
  return text;
}

std::optional<std::string> to_utf8(std::string_view bytes) {
  if (bytes.size() < 2) return std::string(bytes);
  if (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0') return from_utf16<order::little>(bytes);
  if (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0') return from_utf16<order::big>(bytes);
  return std::string(bytes);
}

constexpr bool is_plain(char c) { return c > '\r' && c <= '~'; }

std::size_t leading_line_end(std::string_view text) {
  if (text.empty() || is_plain(text[0])) return 0;
  // Unicode's own line ends come from word processors. Unheeded, one would let a comment run on.
  for (const std::string_view end :
       {"\r\n", "\n", "\r", "\xC2\x85", "\xE2\x80\xA8", "\xE2\x80\xA9"}) {
    if (text.starts_with(end)) return end.size();
  }
  return 0;
}

// Lines keep their numbers.
void remove_fence(std::string& text) {
  const std::string_view whole = trim(text);
  const std::size_t fence = leading_fence(whole);
  if (fence == 0) return;
  std::string_view inside = without_closing_fence(whole.substr(fence));
  const std::string_view tag = inside.substr(0, inside.find_first_of("\n{"));
  if (is_language_tag(trim(tag))) inside.remove_prefix(tag.size());
  text = text.substr(0, static_cast<std::size_t>(whole.data() - text.data())).append(inside);
}

}  // namespace

std::size_t leading_fence(std::string_view text) {
  if (!text.starts_with("```") && !text.starts_with("~~~")) return 0;
  return std::min(text.find_first_not_of(text[0]), text.size());
}

bool is_language_tag(std::string_view text) {
  constexpr std::size_t longest = 40;
  return !text.empty() && text.size() <= longest &&
         text.find_first_of(" \t:=") == std::string_view::npos;
}

std::string_view without_closing_fence(std::string_view text) {
  if (!text.ends_with("```") && !text.ends_with("~~~")) return text;
  text = text.substr(0, text.find_last_not_of(text.back()) + 1);
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string as_name(std::string_view text) {
  std::string name = tidy(text);
  std::replace_if(
      name.begin(), name.end(), [](char c) { return c == '_' || c == ' '; }, '-');
  return name;
}

Result<std::string> decode_lines(std::string_view bytes, Cause cause) {
  if (bytes.size() > limits::text_bytes) {
    return Error{Cause::over_limit, "the text is longer than the limit of 32 MiB"};
  }
  std::optional<std::string> utf8 = to_utf8(bytes);
  if (!utf8) return Error{cause, "the text begins like UTF-16, but is cut off or broken"};
  if (std::all_of(utf8->begin(), utf8->end(), is_plain)) return *std::move(utf8);

  std::string_view rest = *utf8;
  if (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
  std::string text;
  text.reserve(rest.size());
  for (std::size_t at = 0; at < rest.size();) {
    if (rest[at] == '\0') {
      const auto line = std::count(text.begin(), text.end(), '\n') + 1;
      return Error{cause, "this is not text in UTF-8 or UTF-16: it holds a zero byte", "",
                   static_cast<int>(line)};
    }
    const std::size_t end = leading_line_end(rest.substr(at));
    text += end > 0 ? '\n' : rest[at];
    at += std::max<std::size_t>(end, 1);
  }
  return text;
}

Result<std::string> decode_text(std::string_view bytes, Cause cause) {
  Result<std::string> text = decode_lines(bytes, cause);
  if (!text) return text;
  std::replace_if(text->begin(), text->end(), is_soft_break, '\n');
  remove_fence(*text);
  return text;
}

bool is_one_line(std::string_view text) {
  while (!text.empty() && text[0] != '\0' && leading_line_end(text) == 0) text.remove_prefix(1);
  return text.empty();
}

bool is_utf8(std::string_view text) {
  while (const std::size_t length = leading_character(text)) text.remove_prefix(length);
  return text.empty();
}

std::string_view trim(std::string_view text) {
  while (const std::size_t space = leading_space(text)) text.remove_prefix(space);
  // No space is longer than three bytes, so a long line costs no more than a short one.
  for (std::size_t last = 1; last <= std::min<std::size_t>(text.size(), 3);) {
    const bool is_space = leading_space(text.substr(text.size() - last)) == last;
    if (is_space) text.remove_suffix(last);
    last = is_space ? 1 : last + 1;
  }
  return text;
}

}  // namespace tablerules::detail
