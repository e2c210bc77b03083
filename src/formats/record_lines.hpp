// The lines of a record, less what chats, mail and word processors put around them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tablerules/runtime/any_game.hpp"

namespace tablerules::detail {

// Those that say something, one at a time. A copy reads on by itself.
class RecordLines {
 public:
  // `text` is as decode_lines gives it.
  explicit RecordLines(std::string_view text);

  bool done() const { return text_.empty(); }
  void next();

  int number() const { return number_; }
  bool follows_a_gap() const { return follows_a_gap_; }
  bool has_line_end() const { return has_line_end_; }
  std::optional<Error> check_length() const;

  // All three are without the comment. A game's notation may look like a bullet or a number, so
  // an action is first sought in `as_written`.
  std::string_view as_written() const { return as_written_; }
  std::string_view text() const { return text_; }
  std::string_view comment() const;  // what follows the #

  // The line as `key: value` or `key = value`. A note is kept as it is; any other key is tidied.
  std::optional<Setting> setting() const;

  // The word after an opening fence, which names a language.
  bool is_fence_tag() const { return is_fence_tag_; }

 private:
  void take_line();

  std::string_view rest_;
  std::string_view line_;
  std::string_view as_written_;
  std::string text_;
  int number_ = 0;
  bool notes_keep_soft_breaks_;
  bool after_soft_break_ = false;
  bool follows_a_gap_ = false;
  bool has_line_end_ = false;
  bool is_fence_tag_ = false;
};

bool is_note_key(std::string_view key);

}  // namespace tablerules::detail
