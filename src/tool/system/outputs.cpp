#include "tool/system/outputs.hpp"

#include <map>
#include <set>

#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {
namespace {

namespace fs = std::filesystem;

// Where a path leads, or will lead once its file is made: a link may point to what is not there
// yet.
fs::path destination(const fs::path& path, int& links_left) {
  std::error_code failure;
  fs::path at;
  for (const fs::path& part : fs::absolute(path, failure)) {
    if (part.empty() || part == ".") continue;
    at = part == ".." ? at.parent_path() : at / part;
    if (links_left > 0 && fs::is_symlink(at, failure)) {
      --links_left;
      at = destination(at.parent_path() / fs::read_symlink(at, failure), links_left);
    }
  }
  return at;
}

fs::path destination(const fs::path& path) {
  int links_left = 64;  // more than any system follows
  return destination(path, links_left);
}

std::string role_of(const std::string& flag, const fs::path& path) {
  return flag + ' ' + detail::printable(to_utf8(path));
}

}  // namespace

Outputs::Outputs(const Source& source) {
  const auto use = [this](const std::string& role, const std::string& name) {
    std::error_code absent;
    if (fs::is_regular_file(to_path(name), absent)) in_use_.push_back({role, to_path(name)});
  };
  if (source.name == "-") {
    use("standard input", "/dev/stdin");
  } else if (!is_game(source.name)) {
    use("the input " + detail::printable(source.name), source.name);
  }
  use("standard output", "/dev/stdout");
  use("standard error", "/dev/stderr");
}

void Outputs::add(const std::string& flag, const std::string& name) {
  if (name.empty() || is_stream(name)) return;
  written_.push_back({role_of(flag, to_path(name)), to_path(name)});
}

void Outputs::add_folder(const std::string& flag, const std::string& name, Names is_written) {
  add(flag, name);
  folders_.push_back({flag, to_path(name), std::move(is_written)});
}

// A run may write more files than could be listed. Only a link, or a file with the name of some
// other that we know of, can be another file.
std::vector<Outputs::File> Outputs::files_in_folders() const {
  std::set<fs::path> names;
  for (const auto* files : {&in_use_, &written_}) {
    for (const File& file : *files) names.insert(destination(file.path).filename());
  }
  for (const Folder& folder : folders_) {
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder.path, absent)) {
      if (!entry.is_symlink(absent) && entry.hard_link_count(absent) <= 1) continue;
      names.insert({entry.path().filename(), destination(entry.path()).filename()});
    }
  }
  std::vector<File> files;
  for (const Folder& folder : folders_) {
    for (const fs::path& name : names) {
      const fs::path path = folder.path / name;
      if (!folder.is_written(to_utf8(name)) || is_stream(to_utf8(path))) continue;
      files.push_back({role_of(folder.flag, path), path});
    }
  }
  return files;
}

void Outputs::check() const {
  std::vector<File> files = files_in_folders();
  files.insert(files.begin(), written_.begin(), written_.end());
  std::map<fs::path, std::string> taken;
  for (const File& file : files) {
    const auto clash = [&](const std::string& other) {
      return BadInput(file.role + " would overwrite " + other + "; choose another name");
    };
    const fs::path place = destination(file.path);
    for (const File& other : in_use_) {
      std::error_code absent;
      if (fs::equivalent(place, other.path, absent)) throw clash(other.role);
    }
    const auto [earlier, is_new] = taken.emplace(place, file.role);
    if (!is_new) throw clash(earlier->second);
  }
}

}  // namespace tablerules::tool
