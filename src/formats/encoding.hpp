#pragma once

#include <string>
#include <string_view>

#include "tablerules/core/result.hpp"

namespace tablerules::detail {

// A file's bytes as UTF-8 with "\n" line ends, and no byte-order mark or Markdown fence. UTF-16 is
// known by its mark or by its zero bytes. Errors other than size have the given cause.
Result<std::string> decode_text(std::string_view bytes, Cause cause);

// Without a line end of any sort, or a zero byte.
bool is_one_line(std::string_view text);

bool is_utf8(std::string_view text);

// Without the spaces around it, of any sort that `tidy` knows.
std::string_view trim(std::string_view text);

}  // namespace tablerules::detail
