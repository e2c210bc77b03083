// A file's bytes as text.
#pragma once

#include <string>
#include <string_view>

#include "tablerules/core/result.hpp"
#include "tablerules/runtime/text.hpp"

namespace tablerules::detail {

// A file's bytes as UTF-8 with "\n" line ends and no byte-order mark. Soft breaks stay. UTF-16 is
// known by its mark or by its zero bytes. Errors other than size have the given cause.
Result<std::string> decode_lines(std::string_view bytes, Cause cause);

// The line breaks that a note may hold: a vertical tab, a form feed, and ASCII's three separators.
constexpr bool is_soft_break(char c) {
  return c == '\v' || c == '\f' || (c >= '\x1C' && c <= '\x1E');
}

// Text copied from a chat or a README comes between rows of backticks or tildes, and the first may
// be followed by the name of a language.
std::size_t leading_fence(std::string_view text);
bool is_language_tag(std::string_view text);
std::string_view without_closing_fence(std::string_view text);

bool is_utf8(std::string_view text);

}  // namespace tablerules::detail
