// What a game tells a person, as data that knows no game's types: its lesson, its components, and
// the labels of its actions. client.hpp makes one from a game's declarations.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/text/figures.hpp"
#include "tablerules/text/lexicon.hpp"

namespace tablerules {

// One gene, space or card.
struct Component {
  std::string name;   // as in the notation: "112"
  int value = 0;      // as in a row of integers
  std::string label;  // for people: "two blue and one yellow"
  std::string help;
  Figures figures;
  Message label_message{};  // these two are what the label and the help are made from
  Message help_message{};
};

// A row for each value of one type, in rising order.
struct ComponentTable {
  std::string_view name;
  detail::TypeTag type = nullptr;
  std::vector<Component> rows;
};

// By seat. A seat with an empty name, or with none, is "player 2".
using SeatNames = std::span<const std::string>;

namespace detail {

// What the kit of drawing.hpp says, for any game.
inline constexpr std::string_view own_seat = "You";
inline constexpr std::string_view other_seat = "Player {number}";
inline constexpr std::string_view score_unit = "point{score:s}";

inline Message seat_message(int seat) { return say("player {number}", {{"number", seat}}); }

// A value that its game gives no label. "north" is a word to translate, but "c4" and "a" are not.
inline Message name_message(std::string_view context, std::string name) {
  const bool is_word = name.size() > 1 && name.find_first_of("0123456789") == std::string::npos;
  return is_word ? term(context, name) : verbatim(std::move(name));
}

}  // namespace detail

struct Guide {
  std::string lesson;  // paragraphs, with a blank line between them
  std::vector<ComponentTable> components;
  std::vector<std::string_view> labels;  // a wording for each kind of action
  Message lesson_message{};
  std::vector<std::string_view> captions{};  // the wordings in its drawings
  std::string chance{};                      // the name of chance's seat
  std::string notice{};                      // for set-up: what is not the printed game's
  Message chance_message{};
  Message notice_message{};

  // The table that holds a parameter's values, or null. Seats have a table only where a game gives
  // them another meaning, such as a colour, and it serves the parameters of its own name.
  const ComponentTable* table_of(const Parameter& parameter) const {
    for (const ComponentTable& table : components) {
      if (table.type != parameter.type) continue;
      if (!parameter.domain.seats || table.name == parameter.name) return &table;
    }
    return nullptr;
  }

  // A parameter's value for people. It must be in the parameter's domain.
  std::string label_of(const Parameter& parameter, int value) const {
    return english(message_of(parameter, value));
  }

  // What to put on an action's button. Needs an id of the game.
  std::string action_label(const Lexicon& lexicon, int action, SeatNames names = {}) const {
    return english(action_message(lexicon, action, names));
  }
  Message action_message(const Lexicon& lexicon, int action, SeatNames names = {}) const {
    const Row& row = lexicon.action_row(action);
    return worded(labels[static_cast<std::size_t>(row.kind)], lexicon.actions(), row, names);
  }

  // An event, a refusal or a prompt, with components by their labels and seats by their names.
  std::string row_label(const Vocabulary& vocabulary, const Row& row, SeatNames names = {}) const {
    return english(row_message(vocabulary, row, names));
  }
  Message row_message(const Vocabulary& vocabulary, const Row& row, SeatNames names = {}) const {
    return worded(vocabulary.kind_of(row).wording, vocabulary, row, names);
  }

 private:
  Message message_of(const Parameter& parameter, int value) const {
    if (value == hidden && parameter.secret) return {};
    const ComponentTable* table = table_of(parameter);
    if (table == nullptr) return detail::name_message(parameter.name, parameter.domain.text(value));
    return table->rows[static_cast<std::size_t>(value - parameter.domain.min)].label_message;
  }

  // A seat's name stands for both words of "player {host}", so the first moves into the value.
  static Message seat_in(std::string& wording, std::string_view parameter, int seat,
                         SeatNames names) {
    constexpr std::string_view title = "player ";
    const std::string titled = std::string(title) + '{' + std::string(parameter) + '}';
    const std::size_t first = wording.find(titled);
    for (auto at = first; at != std::string::npos; at = wording.find(titled, at)) {
      wording.erase(at, title.size());
    }
    const auto index = static_cast<std::size_t>(seat);
    if (index < names.size() && !names[index].empty()) return verbatim(names[index]);
    return first == std::string::npos ? verbatim(std::to_string(seat)) : detail::seat_message(seat);
  }

  Message worded(std::string_view form, const Vocabulary& vocabulary, const Row& row,
                 SeatNames names) const {
    const std::vector<std::string_view> used = detail::placeholders(form);
    std::string wording(form);
    std::vector<NamedValue> values;
    std::optional<int> count;  // the first plain number
    std::size_t index = 0;
    for (const Parameter& parameter : vocabulary.kind_of(row).parameters) {
      const int value = row.value(index++);
      if (std::find(used.begin(), used.end(), parameter.name) == used.end()) continue;
      const bool is_seat = parameter.domain.seats && table_of(parameter) == nullptr;
      values.push_back(
          parameter.named_value(value, is_seat ? seat_in(wording, parameter.name, value, names)
                                               : message_of(parameter, value)));
      if (parameter.is_number() && !count) count = values.back().number.value_or(0);
    }
    return count ? counted(*count, say(wording, values)) : say(wording, values);
  }
};

// What a move would do, as far as the mover can know. `Event` is a game's own type, or Row.
template <class Event>
struct Preview {
  std::vector<Event> events;  // the first of those that the step will have
  int cost = 0;               // what the mover pays in them, in a game that has a currency
  bool complete = false;      // they are all, and neither chance nor a secret has a say next
};

// By seat, and empty where the viewer may not know it.
using SeenScores = List<std::optional<int>, max_players>;

}  // namespace tablerules
