// Words and lines as people type them.
#pragma once

#include <string>
#include <string_view>

#include "tablerules/core/result.hpp"
#include "tablerules/core/words.hpp"

namespace tablerules::detail {

// A file's bytes as UTF-8, with every line end as "\n", and no byte-order mark or Markdown fence.
Result<std::string> decode_text(std::string_view bytes, Cause cause);

// A key or a game's name as we spell it: "Max_Turns" and "max turns" are "max-turns".
std::string as_name(std::string_view text);

// Without a zero byte, or a line end other than a soft break.
bool is_one_line(std::string_view text);

// Without the spaces around it, of any sort that `tidy` knows.
std::string_view trim(std::string_view text);

}  // namespace tablerules::detail
