#include "tool/system/platform.hpp"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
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

}  // namespace tablerules::tool

#else

#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

namespace tablerules::tool {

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

}  // namespace tablerules::tool

#endif
