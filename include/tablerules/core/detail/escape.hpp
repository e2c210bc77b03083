// Users' text made safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tablerules::detail {

// The length in bytes of the well-formed UTF-8 character that `text` starts with, or 0.
constexpr std::size_t leading_character(std::string_view text) {
  if (text.empty()) return 0;
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return 1;
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return 0;
  char32_t code = lead & (0x7FU >> length);
  for (const char c : text.substr(1, length - 1)) {
    if ((c & 0xC0) != 0x80) return 0;
    code = code << 6 | static_cast<char32_t>(c & 0x3F);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  return overlong || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? 0 : length;
}

// The text with control characters and broken UTF-8 as \xNN, so that it cannot drive a terminal.
inline std::string printable(std::string_view text, std::size_t most = std::string::npos) {
  std::string result;
  while (!text.empty() && result.size() < most) {
    const std::size_t length = leading_character(text);
    const auto lead = static_cast<unsigned char>(text[0]);
    const bool control =
        lead < 0x20 || lead == 0x7F ||
        (lead == 0xC2 && length == 2 && static_cast<unsigned char>(text[1]) < 0xA0);
    if (length == 0 || control) {
      constexpr std::string_view hex = "0123456789abcdef";
      result += {'\\', 'x', hex[lead >> 4U], hex[lead & 15U]};
      text.remove_prefix(1);
    } else {
      result += text.substr(0, length);
      text.remove_prefix(length);
    }
  }
  return text.empty() ? result : result + "...";
}

}  // namespace tablerules::detail
