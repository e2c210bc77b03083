// Keeps a command from writing over its input, or one output over another, by whatever path.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "tool/source.hpp"

namespace tablerules::tool {

class Outputs {
 public:
  // Knows of the source's file, and of the files that the standard streams are redirected to.
  explicit Outputs(const Source& source);

  // `flag` is the option that names it. An empty name adds nothing.
  void add(const std::string& flag, const std::string& name);

  // A folder, and those files in it whose names `is_written` accepts.
  using Names = std::function<bool(const std::string&)>;
  void add_folder(const std::string& flag, const std::string& name, Names is_written);

  // Throws if any two are one.
  void check() const;

 private:
  struct File {
    std::string role;  // "--html page.html"
    std::filesystem::path path;
  };
  struct Folder {
    std::string flag;
    std::filesystem::path path;
    Names is_written;
  };

  std::vector<File> files_in_folders() const;

  std::vector<File> in_use_;
  std::vector<File> written_;
  std::vector<Folder> folders_;
};

}  // namespace tablerules::tool
