// What it takes for the tool to behave alike on every system.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

namespace tablerules::tool {

// The standard streams carry bytes as they are, and a closed pipe is a failed write like any other.
void set_up_streams();

// The arguments after the program's name, in UTF-8.
std::vector<std::string> arguments(int argc, char** argv);

bool is_terminal(std::FILE* stream);

// A terminal's width, or 0 if it does not say.
std::size_t columns_of(std::FILE* stream);

// Whether standard output is a terminal that now acts on escape sequences.
bool enable_escapes();

// A new file that only its owner may read; on Windows, whoever its folder allows. These three set
// errno when they fail.
std::FILE* create_private_file(const std::filesystem::path& path);
bool sync_file(std::FILE* file);
bool sync_names(const std::filesystem::path& folder);

// Gives a file the mode and group of another, if there is one; or the mode of any new file.
bool copy_access(const std::filesystem::path& from, std::FILE* to);
void give_usual_access(std::FILE* file);

}  // namespace tablerules::tool
