#include "tool/system/terminal.hpp"

#include <algorithm>
#include <cstdlib>

#include "tablerules/core/words.hpp"
#include "tool/system/files.hpp"
#include "tool/system/interrupt.hpp"
#include "tool/system/platform.hpp"

namespace tablerules::tool {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any
  return value == nullptr ? "" : value;
}

bool takes_escapes() {
  static const bool takes = environment("TERM") != "dumb" && enable_escapes();
  return takes;
}

}  // namespace

std::size_t line_width(std::FILE* stream) {
  const std::size_t columns = is_terminal(stream) ? columns_of(stream) : 0;
  return columns == 0 ? 80 : std::clamp<std::size_t>(columns, 20, 100);
}

void wipe_screen() {
  if (takes_escapes()) return print("\x1b[H\x1b[2J\x1b[3J");
  print(std::string(is_terminal(stdout) ? 200 : 1, '\n'));
}

std::string styled(Style style, std::string_view text) {
  if (!takes_escapes() || !environment("NO_COLOR").empty()) return std::string(text);
  return "\x1b[" + std::to_string(static_cast<int>(style)) + 'm' + std::string(text) + "\x1b[0m";
}

std::string wrap(const std::string& lead, const std::vector<std::string>& words) {
  const std::size_t width = line_width();
  std::string text;
  std::string line = lead;
  for (const std::string& word : words) {
    if (line.size() > lead.size() && line.size() + 1 + word.size() > width) {
      text += line + '\n';
      line.assign(lead.size(), ' ');
    }
    line += line.size() > lead.size() ? ' ' + word : word;
  }
  return text + line + '\n';
}

std::string wrap_text(const std::string& lead, std::string_view text) {
  const std::vector<std::string_view> words = split(text);
  return wrap(lead, {words.begin(), words.end()});
}

std::optional<std::string> ask(std::string_view prompt) {
  constexpr std::size_t longest = 1 << 16;  // no action or file name comes near
  print(prompt);
  flush_output();
  std::string line;
  int next = EOF;
  while (!interrupted() && (next = std::getchar()) != EOF && next != '\n') {
    if (line.size() < longest && next != '\r') line += static_cast<char>(next);
  }
  if (interrupted() || (next == EOF && line.empty())) {
    print("\n");
    return std::nullopt;
  }
  if (!is_terminal(stdin)) print(detail::printable(line, 200) + '\n');  // as a terminal would echo
  return line;
}

}  // namespace tablerules::tool
