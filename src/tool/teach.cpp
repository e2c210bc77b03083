// `rules`, and the help that `play` gives.
#include "tool/teach.hpp"

#include <algorithm>
#include <vector>

#include "tablerules/runtime/json.hpp"
#include "tablerules/text/spelling.hpp"
#include "tool/commands.hpp"
#include "tool/json.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"
#include "tool/system/terminal.hpp"

namespace tablerules::tool {
namespace {

std::string padded(std::string text, std::size_t width) {
  text.resize(std::max(text.size(), width), ' ');
  return text;
}

std::string plain_words(const Json& value) {
  if (value.is_null()) return {};
  if (!value.is_structured()) return value.is_string() ? value.get<std::string>() : value.dump();
  std::string text;
  for (const Json& part : value) text += (text.empty() ? "" : " ") + plain_words(part);
  return text;
}

// "price 4, mutation 3"
std::string figures_of(const Component& row) {
  std::string text;
  const Json figures = Json::parse(to_json(row.figures));
  for (const auto& figure : figures.items()) {
    const std::string value = plain_words(figure.value());
    if (value.empty()) continue;
    text.append(text.empty() ? "" : ", ").append(figure.key()).append(" ").append(value);
  }
  std::replace(text.begin(), text.end(), '_', ' ');
  return text;
}

std::string explain_row(const std::string& lead, const Component& row) {
  const std::string figures = figures_of(row);
  return wrap_text(lead, figures.empty() ? row.help : row.help + " (" + figures + ')');
}

std::string explain_table(const ComponentTable& table) {
  std::size_t width = 0;
  for (const Component& row : table.rows) width = std::max(width, row.name.size());
  std::string text;
  for (const Component& row : table.rows)
    text += explain_row(padded("  " + row.name, width + 4), row);
  return text;
}

// The players' kinds of action whose notation begins with `verb`, or all of them if it is empty.
std::string explain_actions(const AnyGame& game, std::string_view verb) {
  const Lexicon& lexicon = game.lexicon();
  if (game.facts().player_ids == 0) return {};
  const auto last = static_cast<std::size_t>(lexicon.action_row(game.facts().player_ids - 1).kind);
  const auto kinds = std::span(lexicon.actions().kinds()).first(last + 1);
  std::size_t width = 0;
  for (const KindInfo& kind : kinds) width = std::max(width, kind.wording.size());
  std::string text;
  for (std::size_t at = 0; at < kinds.size(); ++at) {
    const std::string_view notation = kinds[at].wording;
    const std::string_view label = game.guide().labels[at];
    if (!verb.empty() && split(notation).front() != verb) continue;
    const std::string lead = "  " + std::string(notation);
    text += label == notation ? lead + '\n' : wrap_text(padded(lead, width + 4), label);
  }
  return text;
}

// The lesson's paragraphs that have a word beginning so.
std::string explain_term(const AnyGame& game, const std::string& term) {
  std::string text;
  for (const std::string_view paragraph : split(game.guide().lesson, '\n')) {
    const bool mentions = (' ' + detail::tidy(paragraph)).find(' ' + term) != std::string::npos;
    if (mentions) text += wrap_text("", paragraph);
  }
  return text;
}

std::string topics(const AnyGame& game) {
  std::string list = "actions";
  for (const ComponentTable& table : game.guide().components) list.append(", ").append(table.name);
  return list;
}

}  // namespace

std::string teach(const AnyGame& game) {
  std::string text = styled(Style::bold, game.title().display) + "\n\n";
  for (const std::string_view line : split(game.guide().lesson, '\n')) {
    text += line.empty() ? "\n" : wrap_text("", line);
  }
  return text + "\nWhat you can type:\n" + explain_actions(game, "") + '\n' +
         wrap_text("", "There is help on these, and on each one by its name: " + topics(game));
}

Result<std::string> explain(const AnyGame& game, const std::string& thing) {
  const std::string typed = detail::tidy(thing);
  if (typed == "actions") return explain_actions(game, "");
  std::string text = typed.empty() ? "" : explain_actions(game, typed);
  std::vector<std::string> known{"actions"};
  for (const ComponentTable& table : game.guide().components) {
    const std::string name(table.name);
    if (typed == name || typed == name + 's') text += explain_table(table);
    known.push_back(name);
  }
  // A card that is in two tables, with the same help, is told once.
  std::vector<std::string_view> told;
  for (const ComponentTable& table : game.guide().components) {
    for (const Component& row : table.rows) {
      const std::string title = std::string(table.name) + ' ' + row.name;
      const bool meant = typed == detail::tidy(row.name) || typed == detail::tidy(row.label) ||
                         typed == detail::tidy(title);
      known.push_back(row.name);
      if (!meant || std::find(told.begin(), told.end(), row.help) != told.end()) continue;
      told.emplace_back(row.help);
      text += explain_row(title + ": ", row);
    }
  }
  if (told.empty() && typed.size() > 1) text += explain_term(game, typed);
  if (!text.empty()) return text;
  const std::string guess = detail::suggestion(typed, known);
  return Error{Cause::bad_argument, "there is no help on " + quote(typed) +
                                        (guess.empty() ? "; try " + topics(game) : guess)};
}

std::string foretell(const AnyView& view, int action) {
  const AnyGame& game = view.game();
  const Preview<Row> preview = must(view.preview(action));
  std::string text = game.action_label(action) + ":\n";
  for (const Row& event : preview.events) {
    text += wrap_text("- ", game.guide().row_label(game.lexicon().events(), event));
  }
  return preview.complete ? text : text + "- the rest is up to chance or a secret\n";
}

void run(const Teach& command) {
  const AnyGame game = load(command.source).start().game();
  std::string thing;
  for (const std::string& word : command.thing) thing += ' ' + word;
  print(command.thing.empty() ? teach(game) : must(explain(game, thing)));
}

}  // namespace tablerules::tool
