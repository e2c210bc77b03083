// Where a game is saved.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tablerules/runtime/record.hpp"

namespace tablerules::tool {

// A record, or a journal while a bid from one is still ahead of its turn.
std::string saved_text(const Record& record);

// It replaces a file only if that holds just what this game last read from it or wrote to it.
// So it never overwrites an unrelated file, a record with somebody's comments, or another game.
class SaveFile {
 public:
  // Goes on in the file that a game was loaded from, which held `text`.
  void resume(const std::string& name, const std::string& text);

  // Saves under a name of the user's choosing, and keeps to that name.
  void save_as(const std::string& name, const Record& record);

  // Saves where it last did or, if that cannot be, under a new name.
  void save(const Record& record);

  // Saves as `save` does, but a failure is only something to tell of, and only when it is news.
  std::optional<std::string> keep_up(const Record& record);

  // Empty until there is a file.
  const std::string& name() const { return name_; }

 private:
  bool holds_ours(const std::string& name) const;
  void remove_if_unasked() const;
  bool try_save(const std::string& name, const std::string& text);
  void save_text(const std::string& stem, const std::string& text);

  std::string name_;
  std::string text_;
  bool is_unasked_ = false;          // made for want of a name, by this run
  std::unique_ptr<SaveFile> spare_;  // in the temporary folder, while saving fails
  std::string last_failure_;
};

}  // namespace tablerules::tool
