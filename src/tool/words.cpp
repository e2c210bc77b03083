// `words`: a game's text as a gettext template.
#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "tablerules/runtime/check.hpp"
#include "tablerules/runtime/messages.hpp"
#include "tool/commands.hpp"
#include "tool/system/files.hpp"

namespace tablerules::tool {
namespace {

std::string po_line(std::string_view keyword, std::string_view text) {
  std::string line = std::string(keyword) + " \"";
  for (const char c : text) {
    if (c == '\n') {
      line += "\\n";
    } else if (c == '"' || c == '\\') {
      line += {'\\', c};
    } else if (static_cast<unsigned char>(c) < ' ') {
      line += fmt::format("\\{:03o}", static_cast<int>(c));
    } else {
      line += c;
    }
  }
  return line + "\"\n";
}

std::string po_entry(const std::string& place, const Message& message) {
  std::string entry = "\n#. " + detail::printable(place) + '\n';
  // The flag has msgfmt refuse a translation that misspells a placeholder.
  if (!message.values.empty()) entry += "#, python-brace-format\n";
  if (!message.context.empty()) entry += po_line("msgctxt", message.context);
  entry += po_line("msgid", message.id);
  if (message.plural.empty()) return entry + po_line("msgstr", "");
  return entry + po_line("msgid_plural", message.plural) + po_line("msgstr[0]", "") +
         po_line("msgstr[1]", "");
}

// It has no date, so that a template changes only when its text does. Its language is that of the
// messages, until msginit or an editor starts a translation from it.
std::string po_header(const Title& title) {
  std::string header = "# " + detail::printable(title.display) + ", by `tablerules words`.\n" +
                       po_line("msgid", "") + po_line("msgstr", "");
  const std::string project = "Project-Id-Version: " + std::string(title.name);
  for (const char* field :
       {project.c_str(), "PO-Revision-Date: ", "Last-Translator: ", "Language-Team: ",
        "Language: en", "MIME-Version: 1.0", "Content-Type: text/plain; charset=UTF-8",
        "Content-Transfer-Encoding: 8bit", "Plural-Forms: nplurals=2; plural=(n != 1);"}) {
    header += po_line("", std::string(field) + '\n').substr(1);
  }
  return header;
}

}  // namespace

void run(const Words& command) {
  const AnyGame given = load(command.source).start().game();
  std::vector<std::pair<std::string, Message>> entries;
  std::map<std::pair<std::string, std::string>, std::size_t> known;
  const auto add = [&](const std::string& place, const Message& message) {
    const auto [at, is_new] = known.try_emplace({message.context, message.id}, entries.size());
    if (is_new) entries.emplace_back(place, message);
    Message& entry = entries[at->second].second;
    if (entry.plural.empty()) entry.plural = message.plural;
  };
  // Other options have other sentences. The given ones come last, so as not to affect the order.
  const std::string_view name = given.title().name;
  for (const AnyGame& around : {must(AnyGame::create(name)), given}) {
    for (const std::vector<Setting>& settings : option_extremes(around)) {
      if (const auto game = AnyGame::create(name, settings)) for_each_message(*game, add);
    }
  }
  std::map<std::string, std::size_t> order;
  for (const auto& entry : entries) order.try_emplace(entry.first, order.size());
  std::stable_sort(entries.begin(), entries.end(),
                   [&](const auto& a, const auto& b) { return order[a.first] < order[b.first]; });
  print(po_header(given.title()));
  for (const auto& [place, message] : entries) print(po_entry(place, message));
}

}  // namespace tablerules::tool
