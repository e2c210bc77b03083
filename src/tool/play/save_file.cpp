#include "tool/play/save_file.hpp"

#include <utility>

#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {

std::string saved_text(const Record& record) {
  const Result<std::string> text = record.text();
  return text ? *text : record.journal();
}

void SaveFile::resume(const std::string& name, const std::string& text) {
  name_ = name;
  text_ = text;
}

void SaveFile::save_as(const std::string& name, const Record& record) {
  SaveFile before;
  before.resume(name_, text_);
  before.is_unasked_ = is_unasked_ && !holds_ours(name);
  if (!try_save(name, saved_text(record))) {
    throw BadInput(detail::printable(name) + " already exists; choose another name");
  }
  before.remove_if_unasked();
  is_unasked_ = false;
}

void SaveFile::save(const Record& record) {
  const std::string text = saved_text(record);
  const std::string stem(record.start().game().title().name);
  try {
    save_text(stem, text);
    if (spare_) std::exchange(spare_, nullptr)->remove_if_unasked();
  } catch (const BadInput& failure) {
    // The disk may be full, or the folder not ours, and this may be the game's last chance.
    std::string rescue;
    try {
      if (!spare_) spare_ = std::make_unique<SaveFile>();
      spare_->save_text(to_utf8(std::filesystem::temp_directory_path()) + '/' + stem, text);
      rescue = "; the game is in " + detail::printable(spare_->name()) + " instead";
    } catch (const std::runtime_error&) {
      rescue = "; the game is not saved";
    }
    throw BadInput(failure.what() + rescue);
  }
}

std::optional<std::string> SaveFile::keep_up(const Record& record) {
  try {
    save(record);
    last_failure_.clear();
  } catch (const BadInput& failure) {
    if (std::exchange(last_failure_, failure.what()) != failure.what()) return last_failure_;
  }
  return std::nullopt;
}

bool SaveFile::holds_ours(const std::string& name) const {
  std::error_code absent;
  return std::filesystem::equivalent(to_path(name), to_path(name_), absent) &&
         std::filesystem::is_regular_file(to_path(name), absent) && read_file(name) == text_;
}

// Once the game is safe elsewhere, this would only be a stale copy.
void SaveFile::remove_if_unasked() const {
  std::error_code ignored;
  if (is_unasked_ && holds_ours(name_)) std::filesystem::remove(to_path(name_), ignored);
}

// Even a game without secrets has one, its seed.
bool SaveFile::try_save(const std::string& name, const std::string& text) {
  if (!holds_ours(name)) {
    if (!add_file(name, text, Readers::owner)) return false;
    sync_folder(to_path(name).parent_path());
  } else if (text != text_) {
    write_file(name, text, Readers::owner);
  }
  resume(name, text);
  return true;
}

void SaveFile::save_text(const std::string& stem, const std::string& text) {
  if (!name_.empty() && try_save(name_, text)) return;
  int number = 1;
  while (!try_save(stem + '-' + std::to_string(number) + ".txt", text)) ++number;
  is_unasked_ = true;
}

}  // namespace tablerules::tool
