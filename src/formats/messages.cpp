#include "tablerules/runtime/messages.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "formats/review_words.hpp"

namespace tablerules {
namespace {

Message option_label(const Option& option) {
  std::string name = option.name;
  std::replace(name.begin(), name.end(), '-', ' ');
  return term("option", name);
}

// By name.
std::vector<std::pair<std::string, Message>> option_choices(const Option& option) {
  std::vector<std::pair<std::string, Message>> choices;
  if (option.type != Option::Type::choice) return choices;
  for (const std::string& name : option.domain.names) {
    choices.emplace_back(name, detail::name_message(option.name, name));
  }
  return choices;
}

// An object's text, with members that are JSON already.
class Members {
 public:
  Members& add(std::string_view key, const std::string& json) {
    text_ += (text_.empty() ? "" : ",") + detail::json_string(key) + ':' + json;
    return *this;
  }
  Members& add(std::string_view key, const Message& message) { return add(key, to_json(message)); }
  Members& add(std::string_view key, const Members& object) { return add(key, object.json()); }

  std::string json() const { return '{' + text_ + '}'; }

 private:
  std::string text_;
};

// Rows of a kind that between them have every value that no table of components labels.
std::vector<Row> sample_rows(const Guide& guide, const KindInfo& kind, std::size_t index) {
  Row first{static_cast<std::int16_t>(index)};
  for (std::size_t at = 0; at < kind.parameters.size(); ++at) {
    const Parameter& parameter = kind.parameters[at];
    first.set(at, parameter.is_number() ? 0 : parameter.domain.min);
  }
  std::vector<Row> rows{first};
  for (std::size_t at = 0; at < kind.parameters.size(); ++at) {
    const Parameter& parameter = kind.parameters[at];
    if (parameter.secret) rows.emplace_back(first).set(at, hidden);
    if (parameter.domain.names.empty() || guide.table_of(parameter) != nullptr) continue;
    for (int value = parameter.domain.min; value <= parameter.domain.max; ++value) {
      rows.emplace_back(first).set(at, value);
    }
  }
  return rows;
}

// A wording with any values.
Message sample_of(std::string_view wording) {
  std::vector<NamedValue> values;
  for (const std::string_view name : detail::placeholders(wording)) values.emplace_back(name, 0);
  return say(wording, values);
}

void visit_message(const std::string& place, const Message& message, const UseMessage& use) {
  if (message.context == detail::number_context) {
    for (const std::string_view word : detail::number_words)
      use(place, term(message.context, word));
  }
  if (message.kind == Message::Kind::plain || message.kind == Message::Kind::worded) {
    use(place, message);
  }
  for (const Message& value : message.values) visit_message(place, value, use);
}

}  // namespace

std::string messages_json(const AnyGame& game) {
  std::string seats;
  for (int seat = 0; seat < game.players(); ++seat) {
    seats += (seat == 0 ? "" : ",") + to_json(detail::seat_message(seat));
  }
  Members options;
  for (const Option& option : game.options()) {
    Members choices;
    for (const auto& [name, label] : option_choices(option)) choices.add(name, label);
    options.add(option.name, Members()
                                 .add("label", option_label(option))
                                 .add("help", term("", option.help))
                                 .add("choices", choices));
  }
  Members tables;
  for (const ComponentTable& table : game.guide().components) {
    Members rows;
    for (const Component& row : table.rows) {
      rows.add(row.name, Members().add("label", row.label_message).add("help", row.help_message));
    }
    tables.add(table.name, rows);
  }
  return Members()
      .add("title", term("", game.title().display))
      .add("summary", term("", game.title().summary))
      .add("lesson", game.guide().lesson_message)
      .add("notice", game.guide().notice_message)
      .add("chance", game.guide().chance_message)
      .add("seats", '[' + seats + ']')
      .add("options", options)
      .add("components", tables)
      .json();
}

void for_each_message(const AnyGame& game, const UseMessage& use) {
  const Guide& guide = game.guide();
  const Lexicon& lexicon = game.lexicon();
  const auto visit = [&](std::string_view what, std::string_view name, const Message& message) {
    visit_message(std::string(what).append(name.empty() ? "" : " ").append(name), message, use);
  };
  visit("title", "", term("", game.title().display));
  visit("summary", "", term("", game.title().summary));
  visit("lesson", "", guide.lesson_message);
  visit("notice", "", guide.notice_message);
  visit("seat", "", detail::seat_message(0));
  visit("seat", "", guide.chance_message);
  for (const Option& option : game.options()) {
    visit("option", option.name, option_label(option));
    visit("option", option.name, term("", option.help));
    for (const auto& choice : option_choices(option)) visit("option", option.name, choice.second);
  }
  for (const ComponentTable& table : guide.components) {
    for (const Component& row : table.rows) {
      visit("label in the table", table.name, row.label_message);
      visit("help in the table", table.name, row.help_message);
    }
  }
  for (int action = 0; action < lexicon.action_ids(); ++action) {
    const KindInfo& kind = lexicon.actions().kind_of(lexicon.action_row(action));
    visit("action", kind.code, guide.action_message(lexicon, action));
  }
  for (const auto& [what, words] :
       {std::pair{"event", &lexicon.events()}, std::pair{"refusal", &lexicon.refusals()},
        std::pair{"prompt", &lexicon.prompts()}}) {
    for (std::size_t index = 0; index < words->kinds().size(); ++index) {
      const KindInfo& kind = words->kinds()[index];
      for (const Row& row : sample_rows(guide, kind, index)) {
        visit(what, kind.code, guide.row_message(*words, row));
      }
    }
  }
  for (const std::string_view wording :
       {detail::own_seat, detail::other_seat, detail::score_unit}) {
    visit("drawing", "", sample_of(wording));
  }
  for (const std::string_view wording : guide.captions) visit("drawing", "", sample_of(wording));
  for (const std::string_view wording : detail::teaching::wordings) {
    visit("hint or review", "", sample_of(wording));
  }
}

}  // namespace tablerules
