// Files and standard output. Paths are UTF-8 on every platform, and no failure passes in silence.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "tablerules/runtime/any_state.hpp"

namespace tablerules::tool {

std::filesystem::path to_path(std::string_view utf8);
std::string to_utf8(const std::filesystem::path& path);

// "-" is standard input.
std::string read_file(const std::string& name);

// Who may read a new file. One that is replaced keeps its mode, and a draft is always the owner's.
enum class Readers : std::uint8_t { anyone, owner };

// For a file that tells all about a game as far as this state.
Readers readers_of(const AnyState& state);

// The file is replaced whole or not at all, and is on the disk when this returns.
void write_file(const std::string& name, std::string_view text, Readers readers);

// The same, but it gives false and writes nothing if the name is taken. The name is on the disk
// only after sync_folder, which can serve many files.
bool add_file(const std::string& name, std::string_view text, Readers readers);
void sync_folder(const std::filesystem::path& folder);

// Calls fill(write), which may call write(text) many times. The file is replaced as by write_file,
// unless there has been an interrupt. A pipe gets each piece at once.
using Write = std::function<void(std::string_view)>;
void stream_to_file(const std::string& name, Readers readers,
                    const std::function<void(const Write&)>& fill);

// A pipe or a device, which is to be written to and never replaced.
bool is_stream(const std::string& name);

// Fails now as write_file would later, as far as can be told.
void check_writable(const std::string& name);

void make_folder(const std::string& name);

void print(std::string_view text);
void flush_output();

// A line on standard error.
void warn(const std::string& message);

}  // namespace tablerules::tool
