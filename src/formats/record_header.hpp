// Reading a record as far as its first action.
#pragma once

#include "formats/record_lines.hpp"
#include "tablerules/runtime/record.hpp"

namespace tablerules::detail {

struct RecordHeader {
  Record record;  // without steps
  bool is_journal = false;
};

// Leaves `lines` at the first line after the header.
Result<RecordHeader> read_record_header(RecordLines& lines);

inline Error bad_record(int line, std::string message) {
  return {Cause::bad_record, std::move(message), "", line};
}

inline Error at_line(int line, Error error) {
  error.line = line;
  return error;
}

}  // namespace tablerules::detail
