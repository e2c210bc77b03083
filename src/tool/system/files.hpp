// Files and standard output. Paths are UTF-8 on every platform, and no failure passes in silence.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace tablerules::tool {

std::filesystem::path to_path(std::string_view utf8);
std::string to_utf8(const std::filesystem::path& path);

// "-" is standard input.
std::string read_file(const std::string& name);

// The file is replaced whole or not at all.
void write_file(const std::string& name, std::string_view text);

// The same, but it gives false and writes nothing if the name is taken.
bool create_file(const std::string& name, std::string_view text);

// Calls fill(write), which may call write(text) many times. The file is replaced as by write_file,
// unless there has been an interrupt. A pipe gets each piece at once.
using Write = std::function<void(std::string_view)>;
void stream_to_file(const std::string& name, const std::function<void(const Write&)>& fill);

// A pipe or a device, which is to be written to and never replaced.
bool is_stream(const std::string& name);

// Fails now as write_file would later, as far as can be told.
void check_writable(const std::string& name);

void make_folder(const std::string& name);

void print(std::string_view text);
void flush_output();

}  // namespace tablerules::tool
