// Reading words as people type them, and quoting them back safely. No locale is involved.
#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/core/detail/escape.hpp"

namespace tablerules {
namespace detail {

// The length in bytes of the space that `text` starts with, or 0.
constexpr std::size_t leading_space(std::string_view text) {
  if (text.empty()) return 0;
  if (text[0] == ' ' || (text[0] >= '\t' && text[0] <= '\r')) return 1;
  if (static_cast<unsigned char>(text[0]) < 0x80) return 0;
  // No-break, figure, thin, zero-width, narrow and ideographic spaces, and a byte-order mark.
  for (const std::string_view space : {"\xC2\xA0", "\xE2\x80\x87", "\xE2\x80\x89", "\xE2\x80\x8B",
                                       "\xE2\x80\xAF", "\xE3\x80\x80", "\xEF\xBB\xBF"}) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

// Lower case, with one space between words and none around them.
inline std::string tidy(std::string_view text) {
  std::string result;
  bool gap = false;
  while (!text.empty()) {
    if (const std::size_t space = leading_space(text)) {
      gap = !result.empty();
      text.remove_prefix(space);
      continue;
    }
    if (gap) result += ' ';
    gap = false;
    result += text[0] >= 'A' && text[0] <= 'Z' ? static_cast<char>(text[0] - 'A' + 'a') : text[0];
    text.remove_prefix(1);
  }
  return result;
}

}  // namespace detail

// Empty pieces are kept, but an empty text has none.
inline std::vector<std::string_view> split(std::string_view text, char separator = ' ') {
  std::vector<std::string_view> pieces;
  for (bool more = !text.empty(); more;) {
    const std::size_t end = text.find(separator);
    pieces.push_back(text.substr(0, end));
    more = end != std::string_view::npos;
    if (more) text.remove_prefix(end + 1);
  }
  return pieces;
}

template <class T = int>
std::optional<T> parse_number(std::string_view word) {
  T number = 0;
  const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (failure != std::errc{} || end != word.data() + word.size()) return std::nullopt;
  return number;
}

// For an error message: in quotes, cut short, and unable to drive a terminal.
inline std::string quote(std::string_view text) { return '"' + detail::printable(text, 80) + '"'; }

}  // namespace tablerules
