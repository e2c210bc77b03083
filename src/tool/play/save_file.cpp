#include "tool/play/save_file.hpp"

#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {

void SaveFile::resume(const std::string& name, const std::string& text) {
  name_ = name;
  text_ = text;
}

void SaveFile::save_as(const std::string& name, const Record& record) {
  if (try_save(name, must(record.text()))) return;
  throw BadInput(detail::printable(name) + " already exists; choose another name");
}

void SaveFile::save(const Record& record) {
  const std::string text = must(record.text());
  const std::string stem(record.start().game().title().name);
  try {
    if (name_.empty() || !try_save(name_, text)) save_anew(stem, text);
  } catch (const BadInput& failure) {
    // The disk may be full, or the folder not ours, and this may be the game's last chance.
    std::string rescue;
    try {
      const std::u8string folder = std::filesystem::temp_directory_path().u8string();
      SaveFile spare;
      spare.save_anew(std::string(folder.begin(), folder.end()) + '/' + stem, text);
      rescue = "; the game is in " + detail::printable(spare.name()) + " instead";
    } catch (const std::runtime_error&) {
      rescue = "; the game is not saved";
    }
    throw BadInput(failure.what() + rescue);
  }
}

bool SaveFile::try_save(const std::string& name, const std::string& text) {
  std::error_code absent;
  const bool ours = std::filesystem::equivalent(to_path(name), to_path(name_), absent) &&
                    std::filesystem::is_regular_file(to_path(name), absent) &&
                    read_file(name) == text_;
  if (ours) {
    write_file(name, text);
  } else if (!create_file(name, text)) {
    return false;
  }
  resume(name, text);
  return true;
}

void SaveFile::save_anew(const std::string& stem, const std::string& text) {
  int number = 1;
  while (!try_save(stem + '-' + std::to_string(number) + ".txt", text)) ++number;
}

}  // namespace tablerules::tool
