#include "base/shared_library.hpp"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>

#include "tablerules/core/detail/escape.hpp"

#if defined(TABLERULES_LEAN) || defined(__EMSCRIPTEN__)

tablerules::Result<const void*> tablerules::detail::open_module(std::string_view /*path*/) {
  return Error{Cause::bad_argument, "this build loads no modules; link the game, and register it"};
}

#else

#if defined(_WIN32)
#include <windows.h>
#else
#include <dlfcn.h>
#endif
#if defined(__linux__)
#include <link.h>
#endif

namespace tablerules::detail {
namespace {

namespace fs = std::filesystem;

using ModuleFunction = const void* (*)();

Error no_module(const std::string& why) {
  return {Cause::bad_argument, "this is not a tablerules module: " + why};
}

#if defined(_WIN32)

Result<const void*> open_library(const fs::path& path) {
  const HMODULE library = LoadLibraryExW(path.c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH);
  if (library == nullptr) {
    return no_module("Windows cannot load it, with error " + std::to_string(GetLastError()));
  }
  if (const FARPROC function = GetProcAddress(library, "tbr_module")) {
    return reinterpret_cast<ModuleFunction>(reinterpret_cast<void (*)()>(function))();
  }
  FreeLibrary(library);
  return no_module("tablerules_add_game did not build it");
}

#else

// Linux would map half a download, and then end the process on the first page that is missing.
bool is_cut_short([[maybe_unused]] const fs::path& path) {
#if defined(__linux__)
  ElfW(Ehdr) header{};
  std::ifstream file(path, std::ios::binary);
  file.read(reinterpret_cast<char*>(&header), sizeof(header));
  if (!file || std::string_view(reinterpret_cast<char*>(header.e_ident), SELFMAG) != ELFMAG)
    return false;
  const auto size = static_cast<std::uint64_t>(file.seekg(0, std::ios::end).tellg());
  return header.e_ehsize == sizeof(header) && header.e_shoff > size;
#else
  return false;
#endif
}

Result<const void*> open_library(const fs::path& path) {
  if (is_cut_short(path)) return no_module("the file is cut short");
  void* const library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) {
    std::string_view why = dlerror();
    if (why.starts_with(path.native() + ": ")) why.remove_prefix(path.native().size() + 2);
    return no_module(printable(why, 300));
  }
  if (void* function = dlsym(library, "tbr_module"))
    return reinterpret_cast<ModuleFunction>(function)();
  dlclose(library);
  return no_module("tablerules_add_game did not build it");
}

#endif

}  // namespace

Result<const void*> open_module(std::string_view path) {
  std::error_code failure;
  const fs::path file = fs::absolute(std::u8string(path.begin(), path.end()), failure);
  if (path.find('\0') != std::string_view::npos || failure || !fs::exists(file, failure)) {
    return Error{Cause::bad_argument, "there is no such file"};
  }
  if (!fs::is_regular_file(file, failure)) return no_module("it is not a file");
  return open_library(file);
}

}  // namespace tablerules::detail

#endif
