// Users' text made safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#ifndef BOOST_LOCALE_NO_LIB
#define BOOST_LOCALE_NO_LIB  // or MSVC would ask for a library that these templates do not need
#endif
#include <boost/locale/utf.hpp>

namespace tablerules::detail {

// The length in bytes of the well-formed UTF-8 character that `text` starts with, or 0.
inline std::size_t leading_character(std::string_view text) {
  namespace utf = boost::locale::utf;
  const char* end = text.data();
  const utf::code_point code = utf::utf_traits<char>::decode(end, text.data() + text.size());
  return utf::is_valid_codepoint(code) ? static_cast<std::size_t>(end - text.data()) : 0;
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
