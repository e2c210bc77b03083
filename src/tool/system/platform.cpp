#include "tool/system/platform.hpp"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <cstdio>
#include <filesystem>
#include <memory>

namespace tablerules::tool {
namespace {

HANDLE handle_of(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

}  // namespace

// Text mode would mangle UTF-16, and take its byte 0x1A for the end of the input.
void set_up_streams() {
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
  SetConsoleOutputCP(CP_UTF8);
}

// `argv` has lost whatever the system's code page lacks, so ask for the original.
std::vector<std::string> arguments(int argc, char** /*argv*/) {
  const std::unique_ptr<wchar_t*[], decltype(&LocalFree)> wide(
      CommandLineToArgvW(GetCommandLineW(), &argc), LocalFree);
  if (!wide) throw std::bad_alloc();
  std::vector<std::string> list;
  for (std::size_t index = 1; index < static_cast<std::size_t>(argc); ++index) {
    const std::u8string text = std::filesystem::path(wide[index]).u8string();
    list.emplace_back(text.begin(), text.end());
  }
  return list;
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

std::size_t columns_of(std::FILE* stream) {
  CONSOLE_SCREEN_BUFFER_INFO info{};
  GetConsoleScreenBufferInfo(handle_of(stream), &info);
  return static_cast<std::size_t>(info.dwSize.X);
}

bool enable_escapes() {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stdout), &mode) != 0 &&
         SetConsoleMode(handle_of(stdout), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::FILE* create_private_file(const std::filesystem::path& path) {
  const int file = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT,
                          _S_IREAD | _S_IWRITE);
  return file < 0 ? nullptr : _fdopen(file, "wb");
}

bool sync_file(std::FILE* file) { return _commit(_fileno(file)) == 0; }

// Windows has no call for these.
bool sync_names(const std::filesystem::path& /*folder*/) { return true; }
bool copy_access(const std::filesystem::path& /*from*/, std::FILE* /*to*/) { return false; }
void give_usual_access(std::FILE* /*file*/) {}

}  // namespace tablerules::tool

#else

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace tablerules::tool {
namespace {

// Reading it means setting it, so that is done before there are threads.
const mode_t creation_mask = [] {
  const mode_t mask = umask(0);
  umask(mask);
  return mask;
}();

// Some file systems cannot sync, which is no reason not to write to them.
bool sync_descriptor(int file) { return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP; }

}  // namespace

void set_up_streams() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

std::vector<std::string> arguments(int argc, char** argv) {
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

#ifdef __EMSCRIPTEN__

// On Node's own files, Emscripten 4 takes any standard stream for a terminal, and traps on ioctl.
bool is_terminal(std::FILE* stream) {
  struct stat status {};
  return fstat(fileno(stream), &status) == 0 && S_ISCHR(status.st_mode);
}

std::size_t columns_of(std::FILE* /*stream*/) { return 0; }

#else

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

std::size_t columns_of(std::FILE* stream) {
  winsize size{};
  return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

#endif

bool enable_escapes() { return is_terminal(stdout); }

std::FILE* create_private_file(const std::filesystem::path& path) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  return file < 0 ? nullptr : fdopen(file, "wb");
}

bool sync_file(std::FILE* file) { return sync_descriptor(fileno(file)); }

bool sync_names(const std::filesystem::path& folder) {
  const int file = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return errno == EACCES;  // a folder may be for writing only
  const bool synced = sync_descriptor(file);
  close(file);
  return synced;
}

// A disk without modes refuses these calls, which is no failure.
bool copy_access(const std::filesystem::path& from, std::FILE* to) {
  struct stat old {};
  struct stat ours {};
  if (stat(from.c_str(), &old) != 0 || fstat(fileno(to), &ours) != 0) return false;
  const bool same_group =
      ours.st_gid == old.st_gid || fchown(fileno(to), ours.st_uid, old.st_gid) == 0;
  // Another group gets no more than anyone had.
  const unsigned group = same_group ? 070U : (old.st_mode & 07U) << 3;
  fchmod(fileno(to), static_cast<mode_t>(old.st_mode & (0707U | group)));
  return true;
}

void give_usual_access(std::FILE* file) {
  fchmod(fileno(file), static_cast<mode_t>(0666 & ~creation_mask));
}

}  // namespace tablerules::tool

#endif
