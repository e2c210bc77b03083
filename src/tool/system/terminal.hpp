// What differs between a terminal and a pipe.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tablerules::tool {

// The columns to fill: 80 for anything but a terminal, and never over 100.
std::size_t line_width(std::FILE* stream = stdout);

// Wipes a terminal's screen and what has scrolled off it.
void wipe_screen();

// The numbers are ECMA-48's. There are six colours, from red.
enum class Style : std::uint8_t { bold = 1, faint = 2, red = 31 };

// The text as it is, unless standard output is a terminal and NO_COLOR is not set.
std::string styled(Style style, std::string_view text);

// The words after `lead` with a space between them, on as many lines as they need. Later lines are
// indented as far as the lead goes.
std::string wrap(const std::string& lead, const std::vector<std::string>& words);
std::string wrap_text(const std::string& lead, std::string_view text);

// A line of standard input, or none at its end or after an interrupt.
std::optional<std::string> ask(std::string_view prompt);

}  // namespace tablerules::tool
