// The words of a journal, which Record writes, and the reading of its lines:
//
//   journal:
//   x-table: Friday night
//   1. chance: prize 2;
//   2. player 1: bid 3; # 20:15:07
//   3. undo to step 1;
//
// The semicolon shows that an action is whole, and the number that no line is missing.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/record_lines.hpp"
#include "tablerules/runtime/record.hpp"

namespace tablerules::detail {

inline constexpr int journal_format = 2;
inline constexpr std::string_view journal_key = "journal";  // ends the header
inline constexpr std::string_view undo_words = "undo to step ";

inline std::string mover_name(Player seat) {
  return is_seat(seat) ? "player " + std::to_string(to_int(seat)) : "chance";
}

enum class TornLine : std::uint8_t { refuse, drop };

// Reads on from the end of the header.
std::optional<Error> read_journal(Record& record, RecordLines& lines, TornLine torn);

}  // namespace tablerules::detail
