// What a game tells a person, as data that knows no game's types: its lesson, its components, and
// the labels of its actions. client.hpp makes one from a game's declarations.
#pragma once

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
};

// A row for each value of one type, in rising order.
struct ComponentTable {
  std::string_view name;
  detail::TypeTag type = nullptr;
  std::vector<Component> rows;
};

// By seat. A seat with an empty name, or with none, is "player 2".
using SeatNames = std::span<const std::string>;

struct Guide {
  std::string lesson;  // paragraphs, with a blank line between them
  std::vector<ComponentTable> components;
  std::vector<std::string_view> labels;  // a wording for each kind of action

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
    const ComponentTable* table = table_of(parameter);
    if (table == nullptr) return parameter.domain.text(value);
    return table->rows[static_cast<std::size_t>(value - parameter.domain.min)].label;
  }

  // What to put on an action's button. Needs an id of the game.
  std::string action_label(const Lexicon& lexicon, int action, SeatNames names = {}) const {
    const Row& row = lexicon.action_row(action);
    return fill(labels[static_cast<std::size_t>(row.kind)], lexicon.actions(), row, names);
  }

  // An event, a refusal or a prompt, with components by their labels and seats by their names.
  std::string row_label(const Vocabulary& vocabulary, const Row& row, SeatNames names = {}) const {
    return fill(vocabulary.kind_of(row).wording, vocabulary, row, names);
  }

 private:
  std::string fill(std::string_view wording, const Vocabulary& vocabulary, const Row& row,
                   SeatNames names) const {
    const auto word = [&](std::string& text, const Parameter& parameter, int value) {
      const auto seat = static_cast<std::size_t>(value);
      const bool is_seat = parameter.domain.seats && table_of(parameter) == nullptr;
      if (is_seat && seat < names.size() && !names[seat].empty()) {
        constexpr std::string_view title = "player ";
        if (text.ends_with(title)) text.resize(text.size() - title.size());
        text += names[seat];
      } else {
        text += label_of(parameter, value);
      }
    };
    return vocabulary.fill(wording, row, word);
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
