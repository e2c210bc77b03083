#include "tool/system/files.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <random>
#include <system_error>
#include <utility>

#include "tablerules/runtime/limits.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/interrupt.hpp"
#include "tool/system/platform.hpp"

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

bool is_taken(const fs::path& path) {
  std::error_code absent;
  return fs::exists(fs::symlink_status(path, absent));
}

// A file's new text, written beside it and then put in its place in one step.
class Draft {
 public:
  Draft(const std::string& name, Readers readers)
      : name_(name), readers_(readers), target_(to_path(name)) {
    std::error_code ignored;
    if (fs::is_directory(target_, ignored)) check(make_error_code(std::errc::is_a_directory));
    if (fs::is_symlink(target_, ignored) && fs::exists(target_, ignored)) {
      target_ = fs::canonical(target_);
    }
    static const std::string process = std::to_string(std::random_device()());
    static std::atomic<unsigned> drafts = 0;
    path_ = target_.parent_path() / ('.' + process + '-' + std::to_string(drafts++) + ".tmp");
    file_ = create_private_file(path_);
    if (file_ == nullptr) check(last_error());
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    if (file_ != nullptr) std::fclose(file_);
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  void write(std::string_view text) const {
    if (std::fwrite(text.data(), 1, text.size(), file_) != text.size()) check(last_error());
  }

  void replace() {
    finish();
    rename();
    sync_folder(target_.parent_path());
  }

  // Unlike a rename, a link cannot displace a file that has just appeared. Some disks have none.
  bool add() {
    finish();
    std::error_code failure;
    fs::create_hard_link(path_, target_, failure);
    if (failure && is_taken(target_)) return false;
    if (failure) rename();
    return true;
  }

 private:
  void finish() {
    if (std::fflush(file_) != 0 || !sync_file(file_)) check(last_error());
    if (!copy_access(target_, file_) && readers_ == Readers::anyone) give_usual_access(file_);
    if (std::fclose(std::exchange(file_, nullptr)) != 0) check(last_error());
  }

  void rename() const {
    std::error_code failure;
    fs::rename(path_, target_, failure);
    check(failure);
  }

  void check(std::error_code failure) const {
    if (failure) throw cannot("write", name_, failure);
  }

  HoldInterrupts until_tidy_;
  std::string name_;
  Readers readers_;
  fs::path target_;
  fs::path path_;
  std::FILE* file_ = nullptr;
};

void fill_stream(const std::string& name, const std::function<void(const Write&)>& fill) {
  std::ofstream file(to_path(name), std::ios::binary);
  fill([&](std::string_view text) {
    if (!(file << text << std::flush)) throw cannot("write", name, last_error());
  });
}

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

Readers readers_of(const AnyState& state) {
  const bool secret = state.game().facts().has_secrets && state.to_move() != Player::over;
  return secret ? Readers::owner : Readers::anyone;
}

void write_file(const std::string& name, std::string_view text, Readers readers) {
  Draft draft(name, readers);
  draft.write(text);
  draft.replace();
}

void stream_to_file(const std::string& name, Readers readers,
                    const std::function<void(const Write&)>& fill) {
  if (is_stream(name)) return fill_stream(name, fill);
  Draft draft(name, readers);
  fill([&](std::string_view text) { draft.write(text); });
  if (!interrupted()) draft.replace();
}

bool add_file(const std::string& name, std::string_view text, Readers readers) {
  if (is_taken(to_path(name))) return false;
  Draft draft(name, readers);
  draft.write(text);
  return draft.add();
}

void sync_folder(const fs::path& folder) {
  if (!sync_names(folder / ".")) throw cannot("write", to_utf8(folder / "."), last_error());
}

void check_writable(const std::string& name) {
  if (!is_stream(name)) const Draft trial(name, Readers::owner);
}

void make_folder(const std::string& name) {
  std::error_code failure;
  if (fs::create_directories(to_path(name), failure)) sync_folder(to_path(name) / "..");
  if (failure) throw cannot("make the folder", name, failure);
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    throw cannot("write to", "standard output", last_error());
  }
}

void warn(const std::string& message) { std::fprintf(stderr, "tablerules: %s\n", message.c_str()); }

void flush_output() {
  if (std::fflush(stdout) != 0) throw cannot("write to", "standard output", last_error());
}

}  // namespace tablerules::tool
