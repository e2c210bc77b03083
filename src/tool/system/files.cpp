#include "tool/system/files.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <optional>
#include <random>
#include <system_error>

#include "tablerules/runtime/limits.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/interrupt.hpp"

namespace tablerules::tool {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

BadInput cannot(const std::string& verb, std::string_view name, std::error_code why) {
  return BadInput{"cannot " + verb + ' ' + detail::printable(name) + ": " + why.message()};
}

// Stops just past the limit, so that the reader refuses an endless stream at once.
std::string read_stream(std::istream& in, const std::string& name) {
  std::string text;
  std::array<char, 65536> block{};
  while (in && text.size() <= limits::text_bytes) {
    in.read(block.data(), block.size());
    text.append(block.data(), static_cast<std::size_t>(in.gcount()));
  }
  if (in.bad()) throw cannot("read", name, last_error());
  return text;
}

void write_bytes(const fs::path& path, std::string_view text, const std::string& name) {
  std::ofstream file(path, std::ios::binary);
  file << text;
  file.close();
  if (!file) throw cannot("write", name, last_error());
}

bool is_taken(const fs::path& path) {
  std::error_code absent;
  return fs::exists(fs::symlink_status(path, absent));
}

// A file's new text, written beside it and then put in its place in one step.
class Draft {
 public:
  Draft(const std::string& name, std::string_view text) : Draft(name) {
    std::error_code absent;
    if (fs::is_directory(target_, absent)) check(make_error_code(std::errc::is_a_directory));
    write_bytes(path_, text, name_);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  const fs::path& path() const { return path_; }

  void replace() const {
    std::error_code failure;
    const fs::file_status old = fs::status(target_, failure);
    if (!failure) fs::permissions(path_, old.permissions(), failure);  // where the disk has any
    fs::rename(path_, target_, failure);
    check(failure);
  }

  // Unlike a rename, a link cannot displace a file that has just appeared. Some disks have none.
  bool create() const {
    std::error_code failure;
    fs::create_hard_link(path_, target_, failure);
    if (failure && is_taken(target_)) return false;
    if (failure) replace();
    return true;
  }

 private:
  // Once this has run, a failure to write still reaches the destructor.
  explicit Draft(const std::string& name) : name_(name), target_(to_path(name)) {
    std::error_code ignored;
    if (fs::is_symlink(target_, ignored) && fs::exists(target_, ignored)) {
      target_ = fs::canonical(target_);
    }
    static const std::string process = std::to_string(std::random_device()());
    static std::atomic<unsigned> drafts = 0;
    path_ = target_.parent_path() / ('.' + process + '-' + std::to_string(drafts++) + ".tmp");
  }

  void check(std::error_code failure) const {
    if (failure) throw cannot("write", name_, failure);
  }

  HoldInterrupts until_tidy_;
  std::string name_;
  fs::path target_;
  fs::path path_;
};

}  // namespace

fs::path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string to_utf8(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

bool is_stream(const std::string& name) {
  std::error_code absent;
  return fs::is_other(to_path(name), absent);
}

std::string read_file(const std::string& name) {
  if (name == "-") return read_stream(std::cin, "standard input");
  std::ifstream file(to_path(name), std::ios::binary);
  if (!file) throw cannot("read", name, last_error());
  return read_stream(file, name);
}

void write_file(const std::string& name, std::string_view text) {
  if (is_stream(name)) return write_bytes(to_path(name), text, name);
  Draft(name, text).replace();
}

void stream_to_file(const std::string& name, const std::function<void(const Write&)>& fill) {
  std::optional<Draft> draft;
  if (!is_stream(name)) draft.emplace(name, "");
  std::ofstream file(draft ? draft->path() : to_path(name), std::ios::binary);
  fill([&](std::string_view text) {
    if (!(file << text << std::flush)) throw cannot("write", name, last_error());
  });
  file.close();
  if (!file) throw cannot("write", name, last_error());
  if (draft && !interrupted()) draft->replace();
}

bool create_file(const std::string& name, std::string_view text) {
  return !is_taken(to_path(name)) && Draft(name, text).create();
}

void check_writable(const std::string& name) {
  if (!is_stream(name)) const Draft trial(name, "");
}

void make_folder(const std::string& name) {
  std::error_code failure;
  fs::create_directories(to_path(name), failure);
  if (failure) throw cannot("make the folder", name, failure);
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    throw cannot("write to", "standard output", last_error());
  }
}

void flush_output() {
  if (std::fflush(stdout) != 0) throw cannot("write to", "standard output", last_error());
}

}  // namespace tablerules::tool
